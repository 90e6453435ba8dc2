import { flattenNodes } from "../snapshot/snapshot-node.ts";
import { createElementNode, formatLabel, describeElement, registerElement } from "../snapshot/render.ts";
import {
  computeContext,
  computeIdentityKey,
  isInSameContext,
  formatContext,
  TextCache,
} from "../snapshot/element-fingerprint.ts";
import { getLabels } from "../aria/accessible-name.ts";
import type { ElementInfo, Locator } from "../protocol.ts";
import { InjectedScriptError } from "../errors.ts";
import { querySelectorAll } from "./selector-engine.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { getDocumentElement } from "../dom/flat-tree.ts";
import type { RegistryEntry, ElementRegistry } from "../snapshot/element-registry.ts";
import { isVisible } from "../dom/visibility.ts";
import { walkDom } from "../snapshot/dom-walker.ts";

const MAX_LISTED_MATCHES = 8;

export interface LocatedElement {
  element: Element;
  info: ElementInfo;
}

export function resolveLocator(locator: Locator, registry: ElementRegistry): LocatedElement {
  if ("selector" in locator) {
    const element = resolveSelector(locator.selector, registry);
    return { element, info: registerElement(element, registry) };
  }
  const uid = "uid" in locator ? locator.uid : locator.resolvedUid;
  const entry = registry.getEntryByUid(uid);
  if (!entry) {
    const cause =
      uid.replace(/\d+$/, "") === registry.prefix ? "is not in this page" : "is from a page that has since been left";
    throw new InjectedScriptError("stale_uid", `${uid} ${cause}. Take a new snapshot.`);
  }
  const element = entry.element.deref();
  const info = { uid, role: entry.fingerprint.role, label: formatLabel(entry.fingerprint) };
  if (element && "resolvedUid" in locator) return { element, info };
  if (!element?.isConnected) return resolveReplacement(entry, registry);
  const { role, name, identityKey } = entry.fingerprint;
  if (computeIdentityKey(element, role, name) !== identityKey) {
    throw createStaleUidError(entry, `is now ${formatLabel(createElementNode(element, registry))}`, registry);
  }
  if (!isInSameContext(element, entry.fingerprint, registry.recentTargets))
    throw createStaleUidError(entry, `is now in another row${formatRowSuffix(element, entry)}`, registry);
  return { element, info };
}

/** Whether the element or, for a hidden checkbox, radio or file input, its label is visible. */
export function isVisibleOrLabelled(element: Element): boolean {
  return (
    isVisible(element) ||
    (element.matches("[type=checkbox],[type=radio],[type=file]") && getLabels(element).some(isVisible))
  );
}

function resolveSelector(selector: string, registry: ElementRegistry): Element {
  const matches = querySelectorAll(selector);
  const visible = matches.filter(isVisibleOrLabelled);
  const candidates = visible.length > 0 ? visible : matches;
  if (candidates.length === 1) return candidates[0]!;
  if (
    matches.length === 0 &&
    /^\p{Lu}\p{Ll}[\p{L}\p{N} ]*$/u.test(selector) &&
    querySelectorAll(`text=${selector}`).some(isVisible)
  ) {
    throw new InjectedScriptError(
      "invalid_input",
      `${quoteString(selector)} was read as CSS, and matches nothing. For the words, write text=${selector}.`,
    );
  }
  if (matches.length === 0) {
    const partialMatches = findPartialMatches(selector).map((element) => describeElement(element, registry));
    const hint =
      partialMatches.length > 0
        ? `Quoted text must match whole. Near it: ${partialMatches.join(", ")}.`
        : "Take a snapshot to see what is there.";
    throw new InjectedScriptError("not_found", `Nothing matches ${quoteString(selector)}. ${hint}`);
  }
  if (visible.length === 0)
    throw new InjectedScriptError(
      "not_visible",
      `${quoteString(selector)} matches ${matches.length} elements, none of them visible.`,
    );
  const listed = visible
    .slice(0, MAX_LISTED_MATCHES)
    .map((element) => `\n${describeElementWithRow(element, registry)}`);
  throw new InjectedScriptError(
    "ambiguous",
    `${quoteString(selector)} matches ${visible.length} elements. Use one's uid:${listed.join("")}`,
  );
}

/** Returns what the selector would match with its text unquoted. */
function findPartialMatches(selector: string): Element[] {
  const unquoted = selector.replace(/^(text=|label=|role=\w+\[name=)"([^"\\]+)"(\]?)$/, "$1$2$3");
  return unquoted === selector ? [] : querySelectorAll(unquoted).filter(isVisibleOrLabelled).slice(0, 3);
}

export function describeElementWithRow(element: Element, registry: ElementRegistry): string {
  const line = describeElement(element, registry);
  return line + formatRowSuffix(element, registry.getEntry(element)!);
}

function formatRowSuffix(element: Element, entry: RegistryEntry): string {
  const text = formatContext(element, entry.fingerprint.role);
  return text ? ` (in ${quoteString(truncate(text, 80))})` : "";
}

/** Returns the elements whose fingerprint now equals that of the entry. */
function findEquivalentElements({ fingerprint }: RegistryEntry, registry: ElementRegistry): Element[] {
  const cache = new TextCache();
  return flattenNodes(walkDom(getDocumentElement(), registry.getWalkOptions()))
    .filter((node) => node.actionable && node.role === fingerprint.role && node.name === fingerprint.name)
    .map((node) => node.element)
    .filter(
      (element) =>
        fingerprint.context === undefined ||
        computeContext(element, fingerprint.role, fingerprint.repeated, cache) === fingerprint.context,
    );
}

function resolveReplacement(entry: RegistryEntry, registry: ElementRegistry): LocatedElement {
  const { fingerprint } = entry;
  const candidates = findEquivalentElements(entry, registry);
  const element = candidates.length === 1 ? candidates[0]! : undefined;
  // An element that coexisted with the original is a duplicate and not a replacement. Without a row, duplicates are
  // indistinguishable.
  const isNew = element && (registry.getEntry(element)?.firstPass ?? Infinity) > entry.lastPass;
  if (!isNew || fingerprint.url !== location.href || (fingerprint.repeated && fingerprint.context === undefined)) {
    throw createStaleUidError(entry, "is no longer in the page", registry, candidates);
  }
  const info = registerElement(element, registry);
  return { element, info: { ...info, note: `${entry.uid} was replaced by an equivalent element, ${info.uid}.` } };
}

function createStaleUidError(
  entry: RegistryEntry,
  reason: string,
  registry: ElementRegistry,
  candidates: Element[] = findEquivalentElements(entry, registry),
): InjectedScriptError {
  const suggestions = candidates.slice(0, MAX_LISTED_MATCHES).map((element) => {
    // The suggestion shows the uid's current fingerprint, so the caller can use it immediately.
    registry.register([createElementNode(element, registry)], false);
    registry.acknowledge(registry.getEntry(element)!.uid);
    return describeElementWithRow(element, registry);
  });
  const hint = suggestions.length > 0 ? `It may now be ${suggestions.join(" or ")}.` : "Take a new snapshot.";
  return new InjectedScriptError(
    "stale_uid",
    `${entry.uid} ${formatLabel(entry.fingerprint)} ${reason}. Nothing was done. ${hint}`,
  );
}
