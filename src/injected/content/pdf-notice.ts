export const PDF_NOTICE =
  "This is a PDF, whose text cannot be read here. Use take_screenshot, or save it with download_url.";
/** Chromium shows a PDF in a viewer of its own, which leaves the document empty. */
export function getPdfNotice(): string | undefined {
  if (document.contentType !== "application/pdf" || document.body?.innerText.trim()) return undefined;
  return `… ${PDF_NOTICE}`;
}
