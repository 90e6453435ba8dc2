// Derives a name for an unlabelled icon from its markup.
import { truncate, normalizeWhitespace } from "../../isomorphic/strings.ts";

/** Icon fonts use private-use code points. */
const ICON_GLYPH_PATTERN = /\p{Co}/gu;
const ICON_CLASS = /(?:^|\s)(?:[\w-]*icons?|fa|bi|mdi|lucide|ti|ph|pi|ri|bx)[-_]+([\w-]+)/g;
/** Size and style classes, which share a prefix with the class that names the icon. */
const MODIFIER_CLASS =
  /^(fw|xs|sm|md|lg|xl|\d+x?|small|large|solid|regular|light|brands|outlined?|spin|only|button|btn|wrapper|container)$/;
const ICON_SELECTOR = "svg,i,img,span[class]:empty";

export function stripIconGlyphs(name: string): string {
  return name.search(ICON_GLYPH_PATTERN) < 0 ? name : normalizeWhitespace(name.replace(ICON_GLYPH_PATTERN, ""));
}

function readIconName(element: Element): string | undefined {
  const classes = [...(element.getAttribute("class") ?? "").matchAll(ICON_CLASS)].map((match) => match[1]!);
  return (
    element.getAttribute("data-icon") ??
    /^(\w+)Icon$/.exec(element.getAttribute("data-testid") ?? "")?.[1] ??
    classes.findLast((name) => !MODIFIER_CLASS.test(name)) ??
    element.querySelector(":scope > use")?.getAttribute("href")?.split("#").at(-1)
  );
}

/** Returns the name of the first icon inside the element, else the element's own, else "". */
export function getIconName(element: Element): string {
  const icons = element.firstElementChild ? [...element.querySelectorAll(ICON_SELECTOR)].slice(0, 4) : [];
  const names = [...icons.filter((icon) => icon.checkVisibility()), element].map(readIconName);
  return truncate(normalizeWhitespace(names.find(Boolean) ?? ""), 40);
}

/** Falls back to the class or id, which may be the only distinguishing feature. */
export function getIconHint(element: Element): string {
  return (
    getIconName(element) ||
    truncate(normalizeWhitespace(element.getAttribute("class") ?? element.getAttribute("id") ?? ""), 40)
  );
}
