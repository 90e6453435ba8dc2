// Reads the text of an editable element, with one line for each rendered line.
import { isEditingHost } from "../aria/roles.ts";
import { getStyle } from "../dom/form-clobbering.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { forEachChild, isElement, isText } from "../dom/flat-tree.ts";
import { UNRENDERED_TAGS } from "../dom/visibility.ts";

/** Replaces text that a virtualized editor has not rendered. */
const UNRENDERED_TEXT_MARKER = "…";
/** Larger than a divider or a caret widget. */
const MIN_SPACER_PX = 100;

/** A virtualized editor renders the text near the viewport, and replaces the rest with empty spacer elements. */
function isSpacer(element: Element): boolean {
  if (element.firstChild || element.localName !== "div") return false;
  const { width, height } = (element as HTMLElement).style;
  return parseFloat(width) > MIN_SPACER_PX || parseFloat(height) > MIN_SPACER_PX;
}

export function isVirtualized(editor: Element): boolean {
  return [...editor.querySelectorAll("div[style]:empty")].some(isSpacer);
}

/** In a code editor, empty lines and indentation are significant, and there is no other markup. */
export function isCodeEditor(element: Element): boolean {
  const preservesWhitespace = isEditingHost(element) && /^(pre|break)/.test(getStyle(element).whiteSpace);
  return preservesWhitespace && !element.querySelector(":not(div,span,br,img:not([src]))");
}

/** Returns the leading whitespace of a line of code, if it is rendered. Editors use spaces or no-break spaces. */
export function getIndentation(text: string, style: CSSStyleDeclaration): string {
  const spaces = /^(?:\t|[ \u00a0]{2})[ \t\u00a0]*/.exec(text)?.[0];
  const isRendered = spaces && (spaces.startsWith("\u00a0") || /^(pre|break)/.test(style.whiteSpace));
  return isRendered && /monospace/.test(style.fontFamily) ? spaces.replaceAll("\u00a0", " ") : "";
}

/**
 * `innerText` doubles the line break between paragraphs and in empty lines, so its result does not round-trip through
 * `fill`.
 */
export function getEditorText(editor: Element): string {
  const lines: string[] = [];
  let line: string | undefined;
  const endLine = (): void => {
    if (line !== undefined) lines.push(line);
    line = undefined;
  };
  const visitElement = (element: Element): void => {
    const { display, visibility, whiteSpace } = getStyle(element);
    if (display === "none" || UNRENDERED_TAGS.has(element.localName) || element.matches("textarea,select")) return;
    if (element.localName === "br") {
      line ??= "";
      return endLine();
    }
    const isOwnLine = !/^(inline|contents|ruby|table-cell)/.test(display);
    if (isOwnLine) endLine();
    if (isSpacer(element)) line = (line ?? "") + UNRENDERED_TEXT_MARKER;
    if (display === "table-cell" && line !== undefined) line += "\t";
    forEachChild(element, (child) => {
      if (isElement(child)) return visitElement(child);
      if (!isText(child) || visibility !== "visible") return;
      const collapses = !/^(pre|break)/.test(whiteSpace);
      const text = collapses ? child.data.replace(/[ \t\r\n]+/g, " ") : child.data;
      const added = collapses && (line ?? " ").endsWith(" ") ? text.replace(/^ /, "") : text;
      if (added) line = (line ?? "") + added;
    });
    if (isOwnLine) endLine();
  };
  visitElement(editor);
  endLine();
  const text = lines.join("\n");
  // Editors render their placeholder as a non-editable child.
  const placeholder = editor.querySelector("[contenteditable=false]")?.textContent ?? "";
  return normalizeWhitespace(text) === normalizeWhitespace(placeholder) ? "" : text;
}
