import { isFrame } from "../dom/frame-owners.ts";
import { findClosest, getParentElement } from "../dom/flat-tree.ts";

const toWordSet = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** Controls whose accessible name comes from their content. */
export const NAME_FROM_CONTENT_ROLES = toWordSet(
  "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem",
);
export const VALUE_ROLES = toWordSet("textbox searchbox combobox spinbutton slider");
/** Roles that get a snapshot line if they have content. */
export const CONTAINER_ROLES = toWordSet(
  "main navigation banner contentinfo complementary search dialog alertdialog alert status log tooltip tabpanel " +
    "listbox menu menubar tablist tree radiogroup toolbar table grid treegrid application progressbar meter",
);
/** Roles that get a snapshot line only if they have a name. */
export const NAMED_CONTAINER_ROLES = toWordSet("region form group list article figure img separator");
export const CELL_ROLES = toWordSet("cell gridcell columnheader rowheader");
const OTHER_ROLES = toWordSet("heading row rowgroup listitem presentation none generic");
const KNOWN_ROLES = new Set(
  [NAME_FROM_CONTENT_ROLES, VALUE_ROLES, CONTAINER_ROLES, NAMED_CONTAINER_ROLES, CELL_ROLES, OTHER_ROLES].flatMap(
    (set) => [...set],
  ),
);

const ROLE_BY_TAG: Record<string, string> = {
  article: "article",
  aside: "complementary",
  button: "button",
  dialog: "dialog",
  fieldset: "group",
  figure: "figure",
  form: "form",
  frame: "iframe",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  iframe: "iframe",
  img: "img",
  main: "main",
  meter: "meter",
  nav: "navigation",
  ol: "list",
  option: "option",
  output: "status",
  progress: "progressbar",
  search: "search",
  section: "region",
  summary: "button",
  svg: "img",
  table: "table",
  td: "cell",
  textarea: "textbox",
  th: "columnheader",
  tr: "row",
  ul: "list",
  audio: "audio",
  canvas: "canvas",
  video: "video",
};
const TAG_ROLES = new Map(Object.entries(ROLE_BY_TAG));
const INPUT_ROLES = new Map(
  Object.entries({
    button: "button",
    checkbox: "checkbox",
    file: "button",
    image: "button",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button",
  }),
);

export function isControlRole(role: string): boolean {
  return NAME_FROM_CONTENT_ROLES.has(role) || VALUE_ROLES.has(role);
}

export function isEditingHost(element: Element): boolean {
  const isEditable = (candidate: Element | undefined): boolean =>
    (candidate as HTMLElement | undefined)?.isContentEditable === true;
  return isEditable(element) && (element === document.body || !isEditable(getParentElement(element)));
}

/** Returns the ARIA role, or "" for a generic element. */
export function getRole(element: Element, tag: string = element.localName, hasAttributes: boolean = true): string {
  const explicit = hasAttributes ? getExplicitRole(element) : undefined;
  const implicit = getImplicitRole(element, tag);
  if (explicit === "presentation" || explicit === "none" || explicit === "generic")
    return isControlRole(implicit) ? implicit : "";
  // An input contains no options, even with `role=listbox`.
  if (explicit) return explicit === "listbox" && tag === "input" ? "combobox" : explicit;
  const mayEdit = (hasAttributes && element.hasAttribute("contenteditable")) || tag === "body";
  return mayEdit && tag !== "html" && isEditingHost(element) ? "textbox" : implicit;
}

function getExplicitRole(element: Element): string | undefined {
  const names = element.getAttribute("role")?.toLowerCase().replace("image", "img").split(/\s+/);
  return names?.find((name) => KNOWN_ROLES.has(name));
}

function getImplicitRole(element: Element, tag: string): string {
  switch (tag) {
    case "a":
    case "area":
      return element.hasAttribute("href") || element.hasAttribute("xlink:href") ? "link" : "";
    case "input": {
      const role = INPUT_ROLES.get((element as HTMLInputElement).type) ?? "textbox";
      return (role === "textbox" || role === "searchbox") && (element as HTMLInputElement).list ? "combobox" : role;
    }
    case "select":
      return (element as HTMLSelectElement).multiple || (element as HTMLSelectElement).size > 1
        ? "listbox"
        : "combobox";
    case "object":
    case "embed":
      return isFrame(element) ? "iframe" : "";
    case "header":
    case "footer":
      if (findClosest(element, (candidate) => candidate.matches("article,aside,main,nav,section,dialog,[role=dialog]")))
        return "";
      return tag === "header" ? "banner" : "contentinfo";
    default:
      return TAG_ROLES.get(tag) ?? "";
  }
}

export function isControl(element: Element): boolean {
  return element.localName === "select" || isControlRole(getRole(element));
}

export function isDisabled(element: Element): boolean {
  return (
    element.matches(":disabled") ||
    findClosest(
      element,
      (candidate) => candidate.getAttribute("aria-disabled") === "true" || candidate.matches("button:disabled"),
    ) !== undefined
  );
}
