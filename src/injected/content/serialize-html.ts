// Serializes an element with its shadow roots, and redacts sensitive values.
import { getAccessibleName } from "../aria/accessible-name.ts";
import { areCredentialsDisclosed, shouldMaskField } from "../forms/sensitive-fields.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { isElement, isText, getShadowRoot, collectSubtree } from "../dom/flat-tree.ts";
import { REDACTED } from "../../isomorphic/strings.ts";

export const VOID_TAGS = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const HTML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const MAX_COMPONENT_ELEMENTS = 300;
/** Angular's development builds copy a field's value into `ng-reflect-model`. */
const VALUE_ATTRIBUTE = /value|^content$|reflect-model/;
const ESCAPED_REDACTED = escapeHtml(REDACTED, /[<>]/g);

export function escapeHtml(text: string, special: RegExp): string {
  return text.replace(special, (character) => HTML_ESCAPES[character]!);
}

export function hasSensitiveValue(element: Element, tag: string): boolean {
  if (tag === "meta") return !areCredentialsDisclosed() && /csrf|token/i.test(element.getAttribute("name") ?? "");
  return (tag === "input" || tag === "textarea") && shouldMaskField(element, getAccessibleName(element, ""));
}

/**
 * A component that wraps a sensitive field often reflects its value in an attribute. One that is too large to search is
 * assumed to.
 */
export function reflectsSensitiveValue(element: Element, attribute: string): boolean {
  if (!VALUE_ATTRIBUTE.test(attribute) || !(element.localName.includes("-") || getShadowRoot(element))) return false;
  const isSensitive = (descendant: Element): boolean =>
    descendant.getAttribute("type") === "password" || hasSensitiveValue(descendant, descendant.localName);
  return collectSubtree(element, MAX_COMPONENT_ELEMENTS)?.some(isSensitive) ?? true;
}

function serializeChildren(parent: Node, raw: boolean): string {
  let html = "";
  for (let child = wrapForm(parent.firstChild); child; child = wrapForm(child.nextSibling)) {
    if (isElement(child)) html += serializeHtml(child);
    else if (isText(child)) html += raw ? child.data : escapeHtml(child.data, /[&<>]/g);
  }
  return html;
}

export function serializeHtml(element: Element): string {
  const tag = element.localName;
  const isSensitive = hasSensitiveValue(element, tag);
  let html = `<${tag}`;
  for (const name of element.getAttributeNames()) {
    const value = element.getAttribute(name) ?? "";
    const isHidden = value && (isSensitive ? VALUE_ATTRIBUTE.test(name) : reflectsSensitiveValue(element, name));
    html += ` ${name}="${isHidden ? ESCAPED_REDACTED : escapeHtml(value, /[&"<>]/g)}"`;
  }
  if (VOID_TAGS.test(tag)) return `${html}>`;
  const shadow = getShadowRoot(element);
  const template = shadow
    ? `<template shadowrootmode="${shadow.mode}">${serializeChildren(shadow, false)}</template>`
    : "";
  const source = element instanceof HTMLTemplateElement ? element.content : element;
  const body =
    isSensitive && element.firstChild
      ? ESCAPED_REDACTED
      : serializeChildren(source, tag === "script" || tag === "style");
  return `${html}>${template}${body}</${tag}>`;
}
