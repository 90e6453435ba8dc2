// Accessible names, computed over the flat tree so that closed shadow roots and their slots count.
import { stripIconGlyphs } from "./icon-names.ts";
import { isPersonalField, isSecretField } from "../forms/sensitive-fields.ts";
import { CELL_ROLES, NAME_FROM_CONTENT_ROLES, getRole } from "./roles.ts";
import { getStyle } from "../dom/form-clobbering.ts";
import { normalizeWhitespace } from "../../isomorphic/strings.ts";
import { forEachChild, isElement, isText, getReferencedElements, getShadowRoot } from "../dom/flat-tree.ts";
import { isBlock, UNRENDERED_TAGS } from "../dom/visibility.ts";

const LABELABLE_TAGS = new Set(["input", "select", "textarea", "button", "meter", "progress", "output"]);
const CAPTION_TAGS = new Map([
  ["fieldset", "legend"],
  ["table", "caption"],
  ["svg", "title"],
]);
const DEFAULT_BUTTON_NAMES: Record<string, string> = { submit: "Submit", image: "Submit", reset: "Reset" };
const ROLES_EXCLUDED_FROM_NAME = new Set(["group", "menu", "tree", "listbox", "dialog", "tabpanel"]);

/** `labels` searches the whole document for each control, so a long walk builds one index instead. */
const MAX_DIRECT_LOOKUPS = 8;
let lookupCount = 0;
let labelIndex = new Map<Node, Map<Element, Element[]>>();

export function clearLabelCache(): void {
  lookupCount = 0;
  labelIndex = new Map();
}

export function getLabels(element: Element): Element[] {
  if (!LABELABLE_TAGS.has(element.localName)) return [];
  if (++lookupCount <= MAX_DIRECT_LOOKUPS) return [...((element as HTMLInputElement).labels ?? [])];
  const root = element.getRootNode() as ParentNode;
  let index = labelIndex.get(root);
  if (!index) {
    labelIndex.set(root, (index = new Map()));
    for (const label of root.querySelectorAll("label")) {
      if (label.control) index.set(label.control, [...(index.get(label.control) ?? []), label]);
    }
  }
  return index.get(element) ?? [];
}

/** A name that is only an icon-font glyph is returned, because it distinguishes buttons, but is not printed. */
export function getAccessibleName(element: Element, role: string): string {
  const name = computeName(element, role);
  return stripIconGlyphs(name) || name;
}

function computeName(element: Element, role: string): string {
  const ariaName = getAriaName(element);
  if (ariaName) return ariaName;
  const labels = getLabels(element);
  const labelText =
    labels.length > 0 &&
    normalizeWhitespace(labels.map((label) => getNameFromContent(label, element, false)).join(" "));
  if (labelText) return labelText;
  const hostName = getNativeName(element);
  if (hostName) return hostName;
  if (NAME_FROM_CONTENT_ROLES.has(role) || role === "heading" || CELL_ROLES.has(role)) {
    // Reading generated content is slow, and a page can have thousands of links.
    const plain = role === "link" ? normalizeWhitespace(getNameFromContent(element, element, false, false)) : "";
    const content = plain || normalizeWhitespace(getNameFromContent(element, element, false));
    if (content && (stripIconGlyphs(content) || !element.hasAttribute("title"))) return content;
  }
  const readAttribute = (name: string): string | undefined => element.getAttribute(name)?.trim() || undefined;
  const getIconTitle = (): string | null | undefined =>
    NAME_FROM_CONTENT_ROLES.has(role) ? element.querySelector("[title]")?.getAttribute("title") : undefined;
  return normalizeWhitespace(
    readAttribute("title") ?? readAttribute("placeholder") ?? readAttribute("aria-placeholder") ?? getIconTitle() ?? "",
  );
}

export function getAriaName(element: Element): string {
  if (element.hasAttribute("aria-labelledby")) {
    const parts = getReferencedElements(element, "aria-labelledby").map((source) => {
      const hidden = !source.checkVisibility({ visibilityProperty: true }) || source.ariaHidden === "true";
      const controlValue = source === element ? undefined : getEmbeddedControlValue(source);
      return (
        controlValue ??
        (source.getAttribute("aria-label") || getNativeName(source) || getNameFromContent(source, element, hidden))
      );
    });
    const name = normalizeWhitespace(parts.join(" "));
    if (name) return name;
  }
  return normalizeWhitespace(element.getAttribute("aria-label") ?? "");
}

function getNativeName(element: Element): string {
  const tag = element.localName;
  if (tag === "img" || tag === "area") return normalizeWhitespace(element.getAttribute("alt") ?? "");
  if (element instanceof HTMLInputElement) {
    if (element.type === "file") return "Choose File";
    if (!/^(button|submit|reset|image)$/.test(element.type)) return "";
    return (
      normalizeWhitespace(element.alt || element.value) ||
      (element.title ? "" : (DEFAULT_BUTTON_NAMES[element.type] ?? ""))
    );
  }
  const captionTag = CAPTION_TAGS.get(tag) ?? (tag !== "a" && element instanceof SVGElement ? "title" : undefined);
  const caption = captionTag && [...element.children].find((child) => child.localName === captionTag);
  if (!caption) return "";
  return normalizeWhitespace(
    captionTag === "title" ? caption.textContent : getNameFromContent(caption, element, false),
  );
}

function getEmbeddedControlValue(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? "";
  const isField =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && !NAME_FROM_CONTENT_ROLES.has(getRole(element)));
  return isField ? (isSecretField(element) || isPersonalField(element, "") ? "" : element.value) : undefined;
}

function getNameFromContent(
  root: Element,
  namedElement: Element,
  withHidden: boolean,
  withGenerated: boolean = true,
): string {
  const onlyChild = root.firstChild;
  if (!withGenerated && onlyChild && isText(onlyChild) && !onlyChild.nextSibling && !getShadowRoot(root))
    return onlyChild.data;
  let text = withGenerated ? getGeneratedContent(root, "::before") : "";
  forEachChild(root, (child) => {
    if (isText(child)) text += child.data;
    else if (isElement(child) && child !== namedElement)
      text += getDescendantName(child, namedElement, withHidden, withGenerated);
  });
  return withGenerated ? text + getGeneratedContent(root, "::after") : text;
}

function getDescendantName(
  element: Element,
  namedElement: Element,
  withHidden: boolean,
  withGenerated: boolean,
): string {
  const tag = element.localName;
  if (UNRENDERED_TAGS.has(tag)) return "";
  if (tag === "br") return " ";
  const style = getStyle(element);
  const display = style.display;
  if (!withHidden && (display === "none" || style.visibility !== "visible" || element.ariaHidden === "true")) return "";
  if (ROLES_EXCLUDED_FROM_NAME.has(element.getAttribute("role") ?? "")) return "";
  const replacement =
    getEmbeddedControlValue(element) ??
    (normalizeWhitespace(element.getAttribute("aria-label") ?? "") || getNativeName(element));
  if (replacement || tag === "textarea") return ` ${replacement} `;
  const content =
    getNameFromContent(element, namedElement, withHidden, withGenerated) ||
    (tag === "img" ? (element.getAttribute("title") ?? "") : "");
  return isBlock(display) ? ` ${content} ` : content;
}

function getGeneratedContent(element: Element, pseudo: string): string {
  const { content, display } = getStyle(element, pseudo);
  if (!content.includes('"') || display === "none") return "";
  // What follows a slash is the alternative text.
  const altText = content
    .replace(/url\(".*?"\)/g, "")
    .split(/(?:^|\s)\/ (?=")/)
    .at(-1)!;
  const text = [...altText.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
    .map((match) => match[1]!.replace(/\\a ?/g, " ").replace(/\\(.)/g, "$1"))
    .join("");
  return isBlock(display) ? ` ${text} ` : text;
}
