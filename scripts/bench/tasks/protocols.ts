// Each tool's calls and reply format, in its best documented mode.
import type { ToolCall, ToolProtocol } from "./agent.ts";
import type { PageNode } from "./page-view.ts";

const QUOTED_STRING = /"((?:[^"\\]|\\.)*)"/;
const TABWIRE_NODE = /^\s*(?:([-+~]) +)?(?:([a-z]+\d+) )?(?:([a-z]+)(?: |$)|(?="))(.*)$/;
const ARIA_NODE = /^\s*- '?(\w+)(?: "((?:[^"\\]|\\.)*)")?(.*)$/;

function createCall(name: string, input: ToolCall["arguments"] = {}): ToolCall {
  return { name, arguments: input };
}

function unescapeText(text = ""): string {
  return text.replace(/\\(.)/g, (_, character: string) => (character === "n" ? " " : character));
}

/** Parses `"name" state value="text"`, the part of a line that follows the role. */
function createNode(ref: string | undefined, role: string, attributes: string): PageNode {
  const name = attributes.startsWith('"') ? unescapeText(QUOTED_STRING.exec(attributes)?.[1]) : "";
  const value = unescapeText(/\bvalue="((?:[^"\\]|\\.)*)"/.exec(attributes)?.[1]);
  return { ref, role, name, text: `${name} ${value}`.trim() };
}

/** Parses the YAML-like ARIA snapshots of Playwright MCP and agent-browser. */
function parseAriaSnapshot(text: string): PageNode[] {
  const lines = text.split("\n");
  const nodes = lines.map((line) => {
    const [, role, quotedName, rest = ""] = ARIA_NODE.exec(line) ?? [];
    if (!role) return undefined;
    const name = unescapeText(quotedName);
    const content = unescapeText(/:\s+(.*)$/.exec(rest)?.[1]?.replace(/^"(.*)"$/, "$1"));
    return { ref: /\bref=(\w+)/.exec(rest)?.[1], role, name, text: `${name} ${content}`.trim() };
  });
  // Playwright omits a name that the node's descendants already show.
  return nodes.flatMap((node, index) => {
    if (!node || node.name || !/^(button|link|option|tab|menuitem)$/.test(node.role)) return node ?? [];
    let endIndex = index + 1;
    while ((lines[endIndex]?.search(/\S/) ?? 0) > lines[index]!.search(/\S/)) endIndex++;
    const texts = nodes.slice(index, endIndex).flatMap((descendant) => descendant?.text || []);
    return { ...node, name: texts.join(" ") };
  });
}

/** Playwright MCP gives no reference to a button that is disabled until its form is filled, but accepts a selector. */
function addButtonSelector(node: PageNode): PageNode {
  if (node.ref || node.role !== "button" || !node.name) return node;
  return { ...node, ref: `role=button[name=${JSON.stringify(node.name)}]` };
}

/** Default options, and only the tools that are listed by default. */
export const tabwireProtocol: ToolProtocol = {
  buildNavigation: (url) => createCall("navigate_page", { url }),
  buildAction: ({ type, value, submit }, uid) => [
    type === "click" ? createCall("click", { uid }) : createCall("fill", { uid, value, submit }),
  ],
  buildSnapshot: (detail) => createCall("take_snapshot", detail === "complete" ? { maxTokens: 0 } : {}),
  buildSearch: (query) => createCall("take_snapshot", { query }),
  parseReply(text, call) {
    const nodes: PageNode[] = [];
    const removedRefs: string[] = [];
    for (const line of text.split("\n")) {
      const match = TABWIRE_NODE.exec(line);
      if (!match) continue;
      const [, changeMarker, ref, role = "text", attributes = ""] = match;
      if (changeMarker !== "-") nodes.push(createNode(ref, role, attributes));
      else if (ref) removedRefs.push(ref);
    }
    const showsSnapshot = nodes.length > 0 && /^(page "|navigated\b)/im.test(text) && !/^[-+~] /m.test(text);
    const replacesView = call.name === "navigate_page" || (!call.arguments.query && showsSnapshot);
    return { nodes, removedRefs, replacesView, isTruncated: replacesView && /^\s*….*\bcursor\b/m.test(text) };
  },
};

/** `includeSnapshot` on the last action of each turn, which saves the turn of a separate snapshot. */
export function createChromeDevtoolsProtocol(pageId: number): ToolProtocol {
  return {
    buildNavigation: (url) => createCall("navigate_page", { pageId, type: "url", url }),
    buildAction({ type, value, submit }, uid, includeSnapshot) {
      if (type === "click") return [createCall("click", { pageId, uid, includeSnapshot })];
      if (!submit) return [createCall("fill", { pageId, uid, value, includeSnapshot })];
      return [
        createCall("fill", { pageId, uid, value }),
        createCall("press_key", { pageId, key: "Enter", includeSnapshot }),
      ];
    },
    buildSnapshot: () => createCall("take_snapshot", { pageId }),
    parseReply(text) {
      // Names contain unescaped line breaks and quotation marks.
      const nodes = text
        .split(/^\s*uid=/m)
        .slice(1)
        .map((entry) => {
          const [, ref, role = "text", attributes = ""] = /^(\S+) (\w+)? ?(.*)$/s.exec(entry.trim()) ?? [];
          const node = createNode(ref, role, attributes);
          return role === "text" ? { ...node, text: attributes.slice(1, attributes.lastIndexOf('"')) } : node;
        });
      return { nodes, replacesView: nodes.length > 0 };
    },
  };
}

/**
 * An action's reply links to a snapshot file. Reading it costs the same turn and tokens as `browser_snapshot`, which is
 * more recent, so the agent calls that, or `browser_find` when the task gives a search term.
 */
export const playwrightProtocol: ToolProtocol = {
  buildNavigation: (url) => createCall("browser_navigate", { url }),
  buildAction({ type, value, submit }, target) {
    if (type === "click") return [createCall("browser_click", { target })];
    if (type === "select") return [createCall("browser_select_option", { target, values: [value] })];
    return [createCall("browser_type", { target, text: value, submit })];
  },
  buildSnapshot: () => createCall("browser_snapshot"),
  buildSearch: (text) => createCall("browser_find", { text }),
  parseReply: (text, { name }) => ({
    nodes: name === "browser_find" || text.includes("```yaml") ? parseAriaSnapshot(text).map(addButtonSelector) : [],
    replacesView: text.includes("```yaml"),
  }),
};

/**
 * Compact snapshots, interactive-only unless the step needs static text. `delta` is not used: its full state, which
 * follows every URL change, is about four times the size of a plain snapshot.
 */
export const agentBrowserProtocol: ToolProtocol = {
  buildNavigation: (url) => createCall("agent_browser_open", { url }),
  buildAction({ type, value, submit }, ref) {
    const selector = `@${ref}`;
    if (type === "click") return [createCall("agent_browser_click", { selector })];
    if (type === "select") return [createCall("agent_browser_select", { selector, values: [value] })];
    const fillCall = createCall("agent_browser_fill", { selector, text: value });
    return submit ? [fillCall, createCall("agent_browser_press", { key: "Enter" })] : [fillCall];
  },
  buildSnapshot: (detail) =>
    createCall("agent_browser_snapshot", { interactive: detail === "controls", compact: true }),
  parseReply: (text, { name }) =>
    name === "agent_browser_snapshot" ? { nodes: parseAriaSnapshot(text), replacesView: true } : { nodes: [] },
};
