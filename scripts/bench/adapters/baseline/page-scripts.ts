// Page expressions for adapters that have no tool for an operation.

export function buildWaitForTextExpression(text: string): string {
  return `new Promise((resolve) => {
    const check = () => document.body.innerText.includes(${JSON.stringify(text)}) && resolve(true);
    new MutationObserver(check).observe(document.body, { subtree: true, childList: true });
    check();
  })`;
}

/** Evaluates to the plain text of a document, its open shadow roots and its same-origin frames. */
export const PAGE_TEXT_EXPRESSION = `(function read(page) {
  let text = page.body.innerText;
  for (const element of page.querySelectorAll("*")) if (element.shadowRoot) text += element.shadowRoot.textContent;
  for (const { contentDocument } of page.querySelectorAll("iframe")) if (contentDocument) text += read(contentDocument);
  return text;
})(document)`;

export function buildElementExpression(id: string): string {
  return `document.getElementById(${JSON.stringify(id)})`;
}

export function buildSelectFieldExpression(id: string): string {
  return `{ const field = ${buildElementExpression(id)}; field.focus(); field.select(); }`;
}

/** The expression evaluates to the element's center as "x,y". */
export function buildCenterExpression(id: string): string {
  return `{
    const box = ${buildElementExpression(id)}.getBoundingClientRect();
    [box.x + box.width / 2, box.y + box.height / 2].map(Math.round).join();
  }`;
}
