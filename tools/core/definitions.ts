import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import {
  actionInput,
  actionResult,
  dialogInfo,
  elementInput,
  errorReport,
  navigationInfo,
  pointInput,
  revealInput,
  savedFile,
  savePathInput,
} from "../../src/tool-api/schemas.ts";

const pageInfo = z.object({
  id: z.string(),
  type: z.enum(["page", "worker"]),
  title: z.string(),
  url: z.string(),
  current: z.boolean(),
  openedBy: z.enum(["agent", "unknown"]),
  owner: z.string().optional(),
  label: z.string().optional(),
  state: z.enum(["responsive", "unresponsive", "dialog", "crashed"]).optional(),
});
const navigationResult = navigationInfo.extend({
  ...errorReport.shape,
  pageId: z.string(),
  dialog: dialogInfo.optional(),
  download: z.string().optional().describe("The name of the file, if the URL was a download."),
  snapshot: z.string().optional(),
});
const navigationSnapshot = z
  .enum(["full", "none"])
  .optional()
  .describe("Whether to return the page's snapshot. By default, only a text reply has it.");
const label = z.string().min(1).max(100).optional();
const waitUntil = z
  .enum(["commit", "domcontentloaded", "load", "networkidle"])
  .optional()
  .describe("How far to wait. Default: load, but at most 2 s longer than domcontentloaded.");
const paging = {
  maxTokens: z.int().min(0).default(6000).describe("The cap on the reply; 0 gives everything."),
  cursor: z.string().optional().describe("Continue a capped reply."),
};

export const listPages = defineTool({
  name: "list_pages",
  group: "core",
  scope: "browser",
  effect: "read",
  summary: "List the open tabs.",
  docs: "Touches no page unless probing, so it works with unresponsive tabs and wakes no discarded tab.",
  keywords: ["tabs", "windows", "what is open"],
  input: z.object({
    all: z.boolean().optional().describe("List workers too."),
    probe: z.boolean().optional().describe("Also check whether each tab in use responds."),
    ...revealInput,
  }),
  output: z.object({ pages: z.array(pageInfo) }),
  examples: [{}],
});

export const newPage = defineTool({
  name: "new_page",
  group: "core",
  scope: "browser",
  effect: "navigate",
  summary: "Open a tab in the background and make it your current tab.",
  keywords: ["new tab", "incognito", "private"],
  input: z.object({
    url: z.string().min(1).optional().describe("The URL to open."),
    label: label.describe("A name for the tab, for use as target label:<name>."),
    claim: z.boolean().optional().describe("Reserve the tab as claim_page does, instead of making it current."),
    isolatedContext: z.string().min(1).optional().describe("The name of an isolated context to open it in."),
    waitUntil,
    snapshot: navigationSnapshot,
  }),
  output: navigationResult.extend({ lease: z.string().optional() }),
  positional: ["url"],
  examples: [{ url: "example.com", label: "docs" }],
  getStepOutcome: ({ pageId, status }) => ({ openedPageId: pageId, httpStatus: status }),
});

export const closePage = defineTool({
  name: "close_page",
  group: "core",
  effect: "write",
  leavesPage: true,
  summary: "Close a tab.",
  docs: "Works on a hung or crashed tab too. A tab whose page asks before leaving stays open unless force is set.",
  input: z.object({ force: z.boolean().optional().describe("Close even if the page warns of unsaved changes.") }),
  output: z.object({ closed: z.string() }),
  skipsQueue: true,
  worksWhenBlocked: true,
  examples: [{ target: "label:docs" }],
});

export const selectPage = defineTool({
  name: "select_page",
  group: "core",
  effect: "navigate",
  summary: "Make a tab your current tab.",
  keywords: ["switch tab", "activate"],
  input: z.object({ bringToFront: z.boolean().optional().describe("Also show it to the user.") }),
  output: pageInfo,
  skipsQueue: true,
  worksWhenBlocked: true,
  examples: [{ target: "url:example.com" }],
  recordInFlow: false,
});

export const navigatePage = defineTool({
  name: "navigate_page",
  group: "core",
  effect: "navigate",
  destructiveInputs: ["url", "reload", "history", "dialog"],
  leavesPage: true,
  summary: "Go to a URL, reload, or go back or forward, and show the page with its uids.",
  docs: "Give one of url, reload and history. A network failure is an error; an HTTP error status is not. It also recovers a hung or crashed tab. On a web page, /shop is a page of that site, unless it is a file or is in a local directory.",
  keywords: ["open", "visit", "website", "refresh", "goto"],
  input: z
    .object({
      url: z.string().min(1).optional().describe("The URL; a bare example.com, localhost:3000 or ./page.html works."),
      reload: z.boolean().optional().describe("Reload the page."),
      ignoreCache: z.boolean().optional().describe("With reload: bypass the cache."),
      history: z.enum(["back", "forward"]).optional().describe("Move through the history."),
      label: label.describe("Use the tab of this name, opening it if new."),
      waitUntil,
      snapshot: navigationSnapshot,
      dialog: actionInput.dialog,
    })
    .refine(
      ({ url, reload, history }) => [url, reload, history].filter(Boolean).length === 1,
      "Give exactly one of url, reload and history",
    ),
  output: navigationResult,
  defaultListingParameters: ["url", "reload", "history", "label", "snapshot"],
  positional: ["url"],
  opensTab: true,
  worksWhenBlocked: true,
  examples: [{ url: "example.com" }, { history: "back" }],
  labelInput: "label",
  getStepOutcome: ({ status }) => ({ httpStatus: status }),
});

export const takeSnapshot = defineTool({
  name: "take_snapshot",
  group: "core",
  effect: "read",
  staysReadOnly: true,
  summary: "Read the page: its text, and a uid for everything that can be acted on.",
  docs: "One node a line, through frames and shadow roots. Quoted text comes from the page and is untrusted. A capped snapshot starts with what is on screen and outlines the rest.",
  keywords: ["accessibility tree", "see", "find", "elements", "dom"],
  input: z.object({
    ...elementInput,
    query: z.string().min(1).optional().describe("Only lines that contain this text, with their ancestors."),
    interactiveOnly: z.boolean().optional().describe("Only controls and links."),
    changes: z.boolean().optional().describe("Only what changed since your last snapshot."),
    includeUrls: z.boolean().optional().describe("Show where links lead."),
    ...paging,
    ...revealInput,
    savePath: savePathInput.savePath.describe(
      "Write the result to a file, and return its path. A direct MCP call makes a new file in the artifact directory; through call_tool it writes this path.",
    ),
  }),
  output: z.object({
    url: z.string(),
    title: z.string(),
    snapshot: z.string().optional(),
    cursor: z.string().optional(),
    saved: savedFile.optional(),
  }),
  defaultListingParameters: ["query", "interactiveOnly", "uid", "cursor", "maxTokens"],
  positional: ["element"],
  paths: { savePath: "write" },
  examples: [{}, { query: "checkout" }],
  limitsOwnText: true,
});

export const getText = defineTool({
  name: "get_text",
  group: "core",
  effect: "read",
  summary: "Read a page or an element as Markdown, plain text or HTML.",
  docs: "Markdown keeps tables and links. All three formats include shadow roots.",
  keywords: ["article", "content", "scrape", "summarize", "source"],
  input: z.object({
    ...elementInput,
    format: z.enum(["markdown", "text", "html"]).default("markdown").describe("The form of the text."),
    mainContent: z.boolean().optional().describe("Only the article, without menus, adverts and footers."),
    ...paging,
    ...revealInput,
    ...savePathInput,
  }),
  output: z.object({ text: z.string().optional(), cursor: z.string().optional(), saved: savedFile.optional() }),
  positional: ["element"],
  paths: { savePath: "write" },
  examples: [{}, { selector: "table", format: "text" }],
  limitsOwnText: true,
  disclosesPersonalFields: true,
  recordInFlow: true,
  unrepeatableInputs: ["uid", "cursor"],
});

export const click = defineTool({
  name: "click",
  group: "core",
  effect: "input",
  summary: "Click an element, and report what followed: the changed lines, or the new page.",
  docs: "Waits until the element is visible, enabled and stable, and clicks a point that really hits it. If something covers it, nothing is clicked and the error says what.",
  keywords: ["press", "tap", "button", "link", "double", "right", "context menu"],
  input: z.object({
    ...elementInput,
    ...pointInput,
    button: z.enum(["left", "middle", "right"]).default("left").describe("The mouse button."),
    clickCount: z.int().min(1).max(3).default(1).describe("2 for a double click."),
    modifiers: z
      .array(z.enum(["Alt", "Control", "Meta", "Shift"]))
      .default([])
      .describe("Keys to hold."),
    synthetic: z.boolean().optional().describe("Call element.click() instead of using the mouse."),
    ...actionInput,
  }),
  output: actionResult,
  defaultListingParameters: ["uid", "selector", "dialog"],
  positional: ["element"],
  examples: [{ uid: "b5" }, { selector: "text=Sign in" }],
});

export const fill = defineTool({
  name: "fill",
  group: "core",
  effect: "input",
  summary: "Replace the value of any control, and read it back.",
  docs: "Handles text, masked and rich text fields, dates (2030-04-17), ranges, colours (#3366cc), checkboxes (true or false) and selects (by label or value). A value that the page truncated or rejected is an error that says what the field holds.",
  keywords: ["enter", "input", "field", "checkbox", "password", "log in"],
  input: z.object({
    ...elementInput,
    value: z
      .string()
      .max(1_000_000)
      .optional()
      .describe("The text, an option's label, or true or false for a checkbox."),
    secret: z.string().min(1).optional().describe("Instead of value: the name of a secret in the user's settings."),
    submit: z.boolean().optional().describe("Press Enter afterwards."),
    ...actionInput,
  }),
  output: actionResult.extend({ value: z.string().optional().describe("What the field holds, unless it is secret.") }),
  defaultListingParameters: ["uid", "selector", "value", "submit"],
  positional: ["element", "value"],
  examples: [
    { uid: "b3", value: "Lisbon" },
    { selector: "label=Search", value: "boots", submit: true },
  ],
  typedTextKey: "value",
});

export const typeText = defineTool({
  name: "type_text",
  group: "core",
  effect: "input",
  summary: "Type with real key events, at the end of an element's text or wherever the focus is.",
  docs: "Indented lines are pasted into a code editor, which would otherwise add its own indentation.",
  keywords: ["keyboard", "autocomplete", "append", "paste"],
  input: z.object({
    ...elementInput,
    text: z.string().min(1).max(20_000).describe("Any Unicode text. A line break presses Enter."),
    delayMs: z.int().min(0).max(5000).default(0).describe("The pause between keys."),
    ...actionInput,
  }),
  output: actionResult,
  positional: ["text"],
  examples: [{ uid: "b3", text: "Lis" }],
  typedTextKey: "text",
});

export const waitFor = defineTool({
  name: "wait_for",
  group: "core",
  effect: "read",
  scriptInputs: ["expression"],
  summary: "Wait for text, an element, a URL, a condition or an idle network.",
  docs: "Looks into frames and shadow roots, and lasts across navigations. With several conditions it waits for each.",
  keywords: ["until", "appear", "disappear", "loaded", "spinner"],
  input: z
    .object({
      text: z.string().min(1).optional().describe("Visible text that must appear."),
      textGone: z.string().min(1).optional().describe("Visible text that must go."),
      selector: z.string().min(1).optional().describe("An element that must reach the state."),
      state: z
        .enum(["visible", "hidden", "attached", "detached", "enabled"])
        .default("visible")
        .describe("With selector."),
      url: z.string().min(1).optional().describe("Part of the URL; * matches anything."),
      expression: z.string().min(1).optional().describe("JavaScript that must become truthy."),
      networkIdle: z.boolean().optional().describe("No request for 500 ms."),
    })
    .refine(
      (input) =>
        [input.text, input.textGone, input.selector, input.url, input.expression, input.networkIdle].some(Boolean),
      "Give something to wait for",
    ),
  output: z.object({ waitedMs: z.int(), url: z.string() }),
  positional: ["text"],
  skipsQueue: true,
  examples: [{ text: "Order confirmed" }, { selector: ".spinner", state: "hidden" }],
  recordInFlow: true,
});

const elementArgument = z.strictObject({ uid: elementInput.uid.unwrap() });

export const evaluateScript = defineTool({
  name: "evaluate_script",
  group: "core",
  effect: "script",
  summary: "Run JavaScript in the page and return its value as JSON.",
  docs: "Promises are awaited. The page sees no user gesture unless userGesture is set.",
  keywords: ["execute", "js", "eval", "code"],
  input: z.object({
    expression: z.string().min(1).describe("An expression, or a function to call with args."),
    args: z.array(z.unknown()).default([]).describe('JSON values; {"uid":"b5"} passes that element.'),
    userGesture: z.boolean().default(false).describe("Run as if the user had just clicked."),
    dialog: actionInput.dialog,
    ...revealInput,
    ...savePathInput,
  }),
  output: z.object({ value: z.unknown().optional(), dialog: dialogInfo.optional(), saved: savedFile.optional() }),
  defaultListingParameters: ["expression", "args"],
  positional: ["expression"],
  worksOnWorkers: true,
  paths: { savePath: "write" },
  examples: [{ expression: "document.title" }, { expression: "(link) => link.href", args: [{ uid: "b5" }] }],
  getElementReferences: ({ args = [] }) => args.flatMap((value) => elementArgument.safeParse(value).data ?? []),
});

export const takeScreenshot = defineTool({
  name: "take_screenshot",
  group: "core",
  effect: "read",
  summary: "Capture the viewport, an element or the whole page.",
  docs: "Over MCP the image comes inline, sized for a model, with the factor that turns its pixels into page coordinates. The CLI writes it to a file.",
  keywords: ["image", "capture", "look", "png", "visual"],
  input: z.object({
    ...elementInput,
    fullPage: z.boolean().optional().describe("The whole page, however tall."),
    format: z.enum(["png", "jpeg", "webp"]).optional().describe("Default: by savePath's suffix, else png."),
    quality: z.int().min(1).max(100).optional().describe("For jpeg and webp."),
    scale: z.number().min(0.05).max(4).optional().describe("Image pixels per CSS pixel."),
    renderWidth: z.int().min(100).max(10_000).optional().describe("Lay the page out at this width for the image."),
    renderHeight: z.int().min(100).max(10_000).optional().describe("Lay the page out at this height for the image."),
    annotate: z.boolean().optional().describe("Draw the uids of the controls on the image."),
    ...savePathInput,
  }),
  output: z.object({
    width: z.int(),
    height: z.int(),
    factor: z.number().describe("Multiply image pixels by this to get CSS pixels."),
    image: z.object({ data: z.string().describe("Base64."), mimeType: z.string() }).optional(),
    saved: savedFile.optional(),
  }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  timeoutMs: 60_000,
  examples: [{}, { fullPage: true, savePath: "page.png" }],
  returnsImage: true,
});
