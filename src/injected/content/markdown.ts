// Renders an element's visible content as Markdown or plain text.
import { getEditorText, getIndentation, isCodeEditor } from "../forms/contenteditable.ts";
import { getFrameId, isFrame } from "../dom/frame-owners.ts";
import { hasSensitiveValue } from "./serialize-html.ts";
import { CELL_ROLES, getRole } from "../aria/roles.ts";
import { isDecorative } from "../dom/decorative.ts";
import { getCellColumns } from "../snapshot/table-spans.ts";
import { getStyle } from "../dom/form-clobbering.ts";
import { isChecked, getValue } from "../aria/states.ts";
import { REDACTED, isSuperscriptNumber, normalizeWhitespace } from "../../isomorphic/strings.ts";
import { sortByAriaIndex, isLayoutTable, getOrderAttribute, describeCellIcon } from "../snapshot/tables.ts";
import { forEachChild, isElement, isText } from "../dom/flat-tree.ts";
import { isBlock, isDisplayed, isInClosedDetails, isVisible, UNRENDERED_TAGS } from "../dom/visibility.ts";

/** The HTML parser never produces this character, so it can mark positions in the text. */
export const FRAME_MARKER = "\0";
/** Protects significant whitespace, such as indentation, from collapsing. */
const PRESERVED_SPACE = "\uFDD0";
const PRESERVED_BREAK = "\uFDD1";
const CELL_SELECTOR = "td,[role=cell],[role=gridcell]";
const PAGE_CHROME_ROLES = /^(navigation|banner|contentinfo|complementary|search)$/;
const INLINE_DELIMITERS: Record<string, string> = {
  b: "**",
  strong: "**",
  i: "*",
  em: "*",
  code: "`",
  del: "~~",
  s: "~~",
};

interface TextOptions {
  markdown: boolean;
  mainContent: boolean;
}

export function extractText(root: Element, options: TextOptions): string {
  return collapseWhitespace(renderElement(root, options))
    .replaceAll(PRESERVED_SPACE, " ")
    .replaceAll(PRESERVED_BREAK, "");
}

function collapseWhitespace(text: string): string {
  return text
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function preserveWhitespace(text: string): string {
  return text.replace(/[ \u00a0]/g, PRESERVED_SPACE).replaceAll("\n", `\n${PRESERVED_BREAK}`);
}

function renderChildren(element: Element, style: CSSStyleDeclaration, options: TextOptions): string {
  let text = "";
  const isShown = style.visibility === "visible";
  const appendChild = (child: Node): void => {
    if (element instanceof HTMLDetailsElement && isInClosedDetails(child, element)) return;
    if (isElement(child)) {
      const inner = renderElement(child, options);
      text += inner && child.localName === "sup" && isSuperscriptNumber(text, child) ? `^${inner}` : inner;
    } else if (isText(child) && isShown) {
      const data = child.data.replaceAll(FRAME_MARKER, "");
      const preservesWhitespace =
        /\n|\s\s/.test(data) && (/^(pre|break)/.test(style.whiteSpace) || getIndentation(data, style) !== "");
      text += preservesWhitespace ? preserveWhitespace(data) : data.replace(/\s+/g, " ");
    }
  };
  const role = element.getAttribute("role") ?? "";
  if (role && getOrderAttribute(element)) {
    const children: Node[] = [];
    forEachChild(element, (child) => children.push(child));
    sortByAriaIndex(element, children, (child) => child).forEach(appendChild);
  } else forEachChild(element, appendChild);
  return (CELL_ROLES.has(role) || element.localName === "td") && text.trim() === "" ? describeCellIcon(element) : text;
}

function renderElement(element: Element, options: TextOptions): string {
  const tag = element.localName;
  if (/^(input|textarea|select)$/.test(tag)) return renderField(element);
  if (UNRENDERED_TAGS.has(tag) || tag === "video" || tag === "audio") return "";
  if (tag === "br") return "\n";
  const style = getStyle(element);
  if (style.display === "none" || style.contentVisibility === "hidden" || isDecorative(element, style)) return "";
  if (options.mainContent && PAGE_CHROME_ROLES.test(getRole(element))) return "";
  if (isFrame(element))
    return isVisible(element) ? `\n\n${FRAME_MARKER}${getFrameId(element) ?? ""}${FRAME_MARKER}\n\n` : "";
  if (element instanceof HTMLTableElement && !isLayoutTable(element)) return `\n\n${renderTable(element, options)}\n\n`;
  if (tag === "pre" && options.markdown) {
    const code = preserveWhitespace(extractText(element, { ...options, markdown: false }));
    const fence = code.includes("```") ? "~~~~" : "```";
    return `\n\n${fence}\n${code}\n${fence}\n\n`;
  }
  if (element.hasAttribute("contenteditable") && isCodeEditor(element))
    return `\n${preserveWhitespace(getEditorText(element).replaceAll(FRAME_MARKER, ""))}\n`;
  const inner = renderChildren(element, style, tag === "code" ? { ...options, markdown: false } : options);
  const text = options.markdown ? applyMarkdown(element, tag, inner) : inner;
  if (tag === "li") return `\n${collapseWhitespace(text).replace(/\n+/g, "\n")}`;
  if (/^(p|h[1-6]|ul|ol|blockquote|pre|hr)$/.test(tag)) return `\n\n${text}\n\n`;
  if (style.display.startsWith("inline-")) return ` ${text} `;
  return isBlock(style.display) ? `\n${text}\n` : text;
}

/** Without its field's value, a table cell would appear empty and a task unchecked. */
function renderField(field: Element): string {
  const role = getRole(field);
  const isToggle = role === "checkbox" || role === "radio";
  if (role === "button" || !field.closest(isToggle ? `${CELL_SELECTOR},li` : CELL_SELECTOR) || !isVisible(field))
    return "";
  if (isToggle) return isChecked(field) ? " [x] " : " [ ] ";
  const value = normalizeWhitespace(getValue(field)).replaceAll(FRAME_MARKER, "");
  return value && ` ${hasSensitiveValue(field, field.localName) ? REDACTED : value} `;
}

function applyMarkdown(element: Element, tag: string, inner: string): string {
  if (element instanceof HTMLImageElement) {
    return element.alt
      ? `![${normalizeWhitespace(element.alt)}](${element.src.startsWith("data:") ? "" : element.src})`
      : "";
  }
  if (tag === "hr") return "---";
  if (inner.trim() === "") return inner;
  const wrapInline = (before: string, after: string): string =>
    `${inner.startsWith(" ") ? " " : ""}${before}${normalizeWhitespace(inner)}${after}${inner.endsWith(" ") ? " " : ""}`;
  if (element instanceof HTMLAnchorElement && /^(https?|mailto|tel|file):/.test(element.href)) {
    return wrapInline("[", `](${element.href.replaceAll(")", "%29")})`);
  }
  if (Object.hasOwn(INLINE_DELIMITERS, tag) && !inner.includes("\n"))
    return wrapInline(INLINE_DELIMITERS[tag]!, INLINE_DELIMITERS[tag]!);
  if (/^h[1-6]$/.test(tag)) return `${"#".repeat(Number(tag[1]))} ${normalizeWhitespace(inner)}`;
  if (tag === "blockquote") return collapseWhitespace(inner).replace(/^/gm, "> ");
  if (tag !== "li") return inner;
  const bullet =
    element.parentElement instanceof HTMLOListElement ? `${getListOrdinal(element, element.parentElement)}. ` : "- ";
  return bullet + collapseWhitespace(inner).replace(/\n+/g, `\n${PRESERVED_SPACE.repeat(bullet.length)}`);
}

/** Counting from the list's start for each item would be quadratic. */
const ordinals = new WeakMap<Element, number>();

function getListOrdinal(item: Element, list: HTMLOListElement): number {
  const previous = item.previousElementSibling && ordinals.get(item.previousElementSibling);
  const ordinal = previous ? previous + 1 : list.start;
  ordinals.set(item, ordinal);
  return ordinal;
}

function renderTable(element: HTMLTableElement, options: TextOptions): string {
  const rows = sortByAriaIndex(element, [...element.rows], (row) => row)
    .filter(isDisplayed)
    .map((row) => {
      const columns = getCellColumns(row);
      const texts: string[] = [];
      for (const cell of sortByAriaIndex(row, [...row.cells], (cell) => cell)) {
        const style = getStyle(cell);
        if (style.display === "none") continue;
        while (texts.length < (columns?.get(cell) ?? 0)) texts.push("");
        const text = normalizeWhitespace(renderChildren(cell, style, options).replaceAll(PRESERVED_BREAK, ""));
        texts.push(options.markdown ? text.replaceAll("|", "\\|") : text);
      }
      return texts;
    });
  const caption = element.caption ? `${normalizeWhitespace(renderElement(element.caption, options))}\n\n` : "";
  if (!options.markdown) return caption + rows.map((row) => row.join("\t")).join("\n");
  const columns = rows.reduce((maxLength, row) => Math.max(maxLength, row.length), 0);
  const header = Array.from({ length: columns }, (_, column) => rows[0]?.[column] ?? "");
  return (
    caption + [header, header.map(() => "---"), ...rows.slice(1)].map((row) => `| ${row.join(" | ")} |`).join("\n")
  );
}
