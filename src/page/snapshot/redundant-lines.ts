// Removes the lines that tell a reader nothing: wrappers around one control, and separators between links.
import { hasStates, type SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { findSubtreeEnd, type IndexedLine } from "./indexed-lines.ts";

const SEPARATOR = /^[|»«›‹·•/.,;:]$/;
const WRAPPED_ROLES: ReadonlySet<string> = new Set(["button", "link", "checkbox", "radio", "switch"]);

function isSeparator(entries: IndexedLine[], position: number): boolean {
  const { role, name } = entries[position]!.line;
  return role === "" && SEPARATOR.test(name) && [-1, 1].some((step) => entries[position + step]?.line.role === "link");
}

/** A clickable group whose first child is the button that expands it, as in an accordion. */
function isDisclosureHeader({ role, name, states }: SnapshotLine, firstChild: SnapshotLine): boolean {
  const isDisclosureButton =
    firstChild.role === "button" && (firstChild.states.expanded ?? firstChild.states.collapsed);
  return role === "group" && name === "" && states.clickable === true && isDisclosureButton === true;
}

/** Returns the one line that stands for `wrapper` and its only child, or `undefined` if both are needed. */
function mergeWrapper(wrapper: SnapshotLine, child: SnapshotLine): SnapshotLine | undefined {
  if (!/^(group|columnheader)$/.test(wrapper.role) || !WRAPPED_ROLES.has(child.role)) return undefined;
  if (wrapper.name && child.name && wrapper.name !== child.name) return undefined;
  const { clickable: _clickable, ...wrapperStates } = wrapper.states;
  const states = hasStates(wrapperStates) ? { ...child.states, ...wrapperStates } : child.states;
  return { ...child, name: child.name || wrapper.name, states };
}

export function removeRedundantLines(source: IndexedLine[]): IndexedLine[] {
  const entries = [...source];
  const result: IndexedLine[] = [];
  /** The depths of the removed ancestors of the current line. */
  const removedDepths: number[] = [];
  for (let position = 0; position < entries.length; position++) {
    const { line, index } = entries[position]!;
    while ((removedDepths.at(-1) ?? -1) >= line.depth) removedDepths.pop();
    const next = entries[position + 1];
    const child = next && next.line.depth > line.depth ? next : undefined;
    if (!child && isSeparator(entries, position)) continue;
    const isOnlyChild = child && (entries[findSubtreeEnd(entries, position + 1)]?.line.depth ?? 0) <= line.depth;
    const merged = isOnlyChild ? mergeWrapper(line, child.line) : undefined;
    if (child && merged) entries[position + 1] = { ...child, line: merged };
    const isBareMain = line.role === "main" && line.uid === "" && line.name === "";
    if (child && (merged || isBareMain || isDisclosureHeader(line, child.line))) removedDepths.push(line.depth);
    else
      result.push({
        index,
        line: removedDepths.length > 0 ? { ...line, depth: line.depth - removedDepths.length } : line,
      });
  }
  return result;
}
