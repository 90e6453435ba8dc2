// Reads Chromium's accessibility tree, as a reference for snapshots.
import type { Page } from "../../src/sdk/index.ts";

const INTERACTIVE_ROLE_PATTERN =
  /^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|treeitem|textbox|searchbox|combobox|listbox|spinbutton|slider)$/;
/** Maps Chromium's internal role names to ARIA roles. */
const ARIA_ROLES: Record<string, string> = {
  DisclosureTriangle: "button",
  Date: "textbox",
  DateTime: "textbox",
  InputTime: "textbox",
  ColorWell: "textbox",
};

const normalizeWhitespace = (text: string) => text.replace(/\s+/g, " ").trim();

/**
 * Returns `role "name"` for each control in the main frame, excluding descendants of native selects and date inputs.
 */
export async function getAccessibilityControls(page: Page) {
  const { nodes } = await page.cdp.Accessibility.getFullAXTree({}, { timeoutMs: 120_000 });
  const nodesById = new Map(nodes.map((node) => [node.nodeId, node]));
  const isInsideNativeControl = (node: (typeof nodes)[number]): boolean => {
    const parent = nodesById.get(node.parentId ?? "");
    return (
      parent !== undefined &&
      (/^(MenuListPopup|Date|DateTime|InputTime)$/.test(parent.role?.value) || isInsideNativeControl(parent))
    );
  };
  return nodes
    .map((node) => ({ node, role: ARIA_ROLES[node.role?.value] ?? node.role?.value ?? "" }))
    .filter(({ node, role }) => !node.ignored && INTERACTIVE_ROLE_PATTERN.test(role) && !isInsideNativeControl(node))
    .map(({ node, role }) => `${role} ${JSON.stringify(normalizeWhitespace(node.name?.value ?? ""))}`);
}

/** Returns the entries of `controls` that have no matching line in `snapshot`. */
export function findMissingControls(snapshot: string, controls: string[]) {
  const lineCounts = new Map<string, number>();
  for (const [, role, name = '""'] of snapshot.matchAll(/^ *[a-z]+\d+ (\w+)(?: ("(?:[^"\\]|\\.)*"))?/gm)) {
    const line = `${role} ${JSON.stringify(JSON.parse(name))}`;
    lineCounts.set(line, (lineCounts.get(line) ?? 0) + 1);
  }
  return controls.filter((control) => lineCounts.set(control, (lineCounts.get(control) ?? 0) - 1).get(control)! < 0);
}
