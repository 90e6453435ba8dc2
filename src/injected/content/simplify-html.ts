// Reduces HTML to content and structure, as input for a model.
import { escapeHtml, hasSensitiveValue, reflectsSensitiveValue, VOID_TAGS } from "./serialize-html.ts";
import { forEachChild, isElement, isText } from "../dom/flat-tree.ts";

const DROPPED_TAGS = /^(script|style|noscript|template|link|svg|canvas|object|embed)$/;
const RETAINED_ATTRIBUTES =
  /^(href|src|alt|title|name|property|content|value|type|for|datetime|colspan|rowspan|role|aria-label|itemprop|id|class|checked|selected|disabled)$/;
const MAX_ATTRIBUTE_LENGTH = 2000;

export function simplifyHtml(element: Element, preservesWhitespace: boolean = false): string {
  const tag = element.localName;
  const isStructuredData = tag === "script" && element.getAttribute("type") === "application/ld+json";
  const isHiddenInput = element instanceof HTMLInputElement && element.type === "hidden";
  if ((DROPPED_TAGS.test(tag) && !isStructuredData) || isHiddenInput || hasSensitiveValue(element, tag)) return "";
  let attributes = "";
  for (const name of element.getAttributeNames()) {
    const value = element.getAttribute(name) ?? "";
    if (
      RETAINED_ATTRIBUTES.test(name) &&
      value.length <= MAX_ATTRIBUTE_LENGTH &&
      !value.startsWith("data:") &&
      !reflectsSensitiveValue(element, name)
    )
      attributes += ` ${name}="${escapeHtml(value, /[&"<>]/g)}"`;
  }
  if (VOID_TAGS.test(tag)) return `<${tag}${attributes}>`;
  const isVerbatim = preservesWhitespace || tag === "pre";
  let body = "";
  forEachChild(element, (child) => {
    if (isElement(child)) body += simplifyHtml(child, isVerbatim);
    else if (isText(child)) body += escapeHtml(isVerbatim ? child.data : child.data.replace(/\s+/g, " "), /[&<>]/g);
  });
  // An empty cell keeps the following cells in their columns.
  return attributes || body.trim() || /^t[dh]$/.test(tag) ? `<${tag}${attributes}>${body}</${tag}>` : body;
}
