// Selector syntax that the page and the flow reader both need.

/** Quotes the text of a `text=`, `label=` or `role=` selector, so that it must match whole. */
export function quoteSelectorText(selector: string): string {
  const [, base = "", qualifiers = ""] = /^(.*?)((?:\[within=(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\])*)$/s.exec(
    selector.trim(),
  )!;
  const [, prefix, text = "", suffix = ""] =
    /^(text=|label=)(.+)$/s.exec(base) ?? /^(role=\w+\[\s*name\s*=\s*)(.+?)(\s*\])$/is.exec(base) ?? [];
  if (prefix === undefined || /^(["']).*\1$/s.test(text)) return selector;
  return `${prefix}"${text.replace(/["\\]/g, "\\$&")}"${suffix}${qualifiers}`;
}
