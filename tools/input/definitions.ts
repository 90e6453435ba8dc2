import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { actionInput, actionResult, elementInput, pointInput } from "../../src/tool-api/schemas.ts";

const elementOrPoint = z.strictObject({ ...elementInput, ...pointInput });

export const hover = defineTool({
  name: "hover",
  group: "input",
  effect: "input",
  summary: "Move the pointer over an element.",
  keywords: ["tooltip", "mouse over", "menu"],
  input: z.object({ ...elementInput, ...pointInput, ...actionInput }),
  output: actionResult,
  positional: ["element"],
  examples: [{ uid: "b5" }],
});

export const drag = defineTool({
  name: "drag",
  group: "input",
  effect: "input",
  summary: "Drag from one element or point to another.",
  docs: "Works for pointer drags and HTML5 drag and drop alike. Give to or by.",
  keywords: ["drop", "reorder", "sort", "slider", "move"],
  input: z.object({
    from: elementOrPoint.describe("Where to press: {uid}, {selector} or {x, y}."),
    to: elementOrPoint.optional().describe("Where to release."),
    by: z
      .strictObject({ x: z.number().default(0), y: z.number().default(0) })
      .optional()
      .describe("Instead of to: how far to move, in CSS pixels."),
    holdMs: z
      .int()
      .min(0)
      .max(10_000)
      .optional()
      .describe("Keep still this long after the press, for a long-press drag."),
    ...actionInput,
  }),
  output: actionResult,
  examples: [
    { from: { uid: "b5" }, to: { uid: "b9" } },
    { from: { uid: "b5" }, by: { x: 120 } },
  ],
  getElementReferences: ({ from, to }) => (to ? [from, to] : [from]),
});

export const scroll = defineTool({
  name: "scroll",
  group: "input",
  effect: "input",
  summary: "Scroll the page or a region, and return the position.",
  docs: "Scrolls the nearest scrollable region around the element or point, or else the page. With an element and no distance, it scrolls that element into view; with neither, it moves down by most of a screen.",
  keywords: ["wheel", "down", "up", "load more", "infinite"],
  input: z.object({
    ...elementInput,
    ...pointInput,
    deltaX: z.number().optional().describe("CSS pixels to the right; negative goes left."),
    deltaY: z.number().optional().describe("CSS pixels down; negative goes up."),
    ...actionInput,
  }),
  output: actionResult.extend({
    position: z.object({ x: z.number(), y: z.number(), maxX: z.number(), maxY: z.number() }).optional(),
  }),
  positional: ["element"],
  examples: [{ deltaY: 600 }, { uid: "b4", deltaY: 1200 }],
});

export const dispatchMouse = defineTool({
  name: "dispatch_mouse",
  group: "input",
  effect: "input",
  summary: "Send one raw mouse event.",
  keywords: ["canvas", "draw", "hold", "coordinates"],
  input: z.object({
    action: z.enum(["move", "down", "up"]).describe("The event."),
    x: z.number().describe("CSS pixels from the viewport's left."),
    y: z.number().describe("CSS pixels from the viewport's top."),
    button: z.enum(["left", "middle", "right"]).default("left").describe("For down and up."),
    modifiers: z
      .array(z.enum(["Alt", "Control", "Meta", "Shift"]))
      .default([])
      .describe("Keys to hold."),
    ...actionInput,
  }),
  output: actionResult,
  positional: ["action", "x", "y"],
  examples: [{ action: "down", x: 100, y: 200 }],
});

export const pressKey = defineTool({
  name: "press_key",
  group: "input",
  effect: "input",
  summary: "Press a key or a combination, optionally after focusing an element.",
  keywords: ["keyboard", "shortcut", "enter", "escape", "tab", "hotkey"],
  input: z.object({
    key: z
      .string()
      .min(1)
      .describe("Such as Enter, ArrowDown or Control+A. ControlOrMeta is Meta on macOS and Control elsewhere."),
    ...elementInput,
    ...actionInput,
  }),
  output: actionResult,
  positional: ["key"],
  examples: [{ key: "Escape" }, { key: "Control+A", uid: "b3" }],
  mergeSecretKeys: { keyInput: "key", tool: "type_text", textInput: "text" },
});

export const fillForm = defineTool({
  name: "fill_form",
  group: "input",
  effect: "input",
  summary: "Fill several fields in one call.",
  docs: "Each field is filled as by fill. It stops at the first failure and says which were filled.",
  keywords: ["many", "multiple", "sign up", "checkout"],
  input: z.object({
    fields: z
      .array(
        z.strictObject({ ...elementInput, value: z.string().max(1_000_000).optional(), secret: z.string().optional() }),
      )
      .min(1)
      .max(200)
      .describe("Each has uid or selector, and value or secret."),
    submit: z.boolean().optional().describe("Press Enter in the last field."),
    ...actionInput,
  }),
  output: actionResult,
  examples: [
    {
      fields: [
        { uid: "b3", value: "Lisbon" },
        { uid: "b4", value: "true" },
      ],
    },
  ],
  getElementReferences: ({ fields }) => fields,
  typedTextKey: "value",
});

export const selectOption = defineTool({
  name: "select_option",
  group: "input",
  effect: "input",
  summary: "Choose options of a native select, or of an ARIA listbox or combobox.",
  keywords: ["dropdown", "pick", "list"],
  input: z.object({
    ...elementInput,
    values: z.array(z.string()).max(1000).describe("The options' labels or values."),
    ...actionInput,
  }),
  output: actionResult,
  positional: ["element", "values"],
  examples: [{ uid: "b4", values: ["Portugal"] }],
  selectingKeys: ["values"],
});

export const uploadFile = defineTool({
  name: "upload_file",
  group: "input",
  effect: "input",
  summary: "Give files to a file input, a button that opens a chooser, or a drop zone.",
  keywords: ["attach", "choose file", "photo", "document"],
  input: z.object({
    ...elementInput,
    files: z.array(z.string().min(1)).min(1).max(100).describe("The files' paths."),
    ...actionInput,
  }),
  output: actionResult,
  positional: ["element", "files"],
  paths: { files: "read" },
  examples: [{ uid: "b7", files: ["report.pdf"] }],
  selectingKeys: ["files"],
});

export const focusEmulation = defineTool({
  name: "focus_emulation",
  group: "input",
  effect: "write",
  summary: "Set whether the page is emulated as visible and focused.",
  docs: "It is on in every tab that tabwire uses. While it is off, it is enabled during each action, because a background tab drops input without it.",
  keywords: ["background", "blur", "visibility"],
  input: z.object({ enabled: z.boolean().describe("False lets the page see its real state.") }),
  output: z.object({ enabled: z.boolean() }),
  needs: "focusEmulation",
  examples: [{ enabled: false }],
});

export const clickFocusGated = defineTool({
  name: "click_focus_gated",
  group: "input",
  effect: "input",
  summary: "Click with focus emulation on, then restore the setting.",
  keywords: ["hasFocus", "authorize", "background"],
  input: z.object({ ...elementInput, ...actionInput }),
  output: actionResult,
  positional: ["element"],
  needs: "focusEmulation",
  examples: [{ uid: "b5" }],
});

export const handleDialog = defineTool({
  name: "handle_dialog",
  group: "input",
  effect: "input",
  summary: "Answer an alert, confirm, prompt or leave-page dialog.",
  keywords: ["ok", "cancel", "dismiss", "popup", "beforeunload"],
  input: z.object({
    accept: z.boolean().describe("True for OK, false for Cancel."),
    promptText: z.string().optional().describe("The answer to a prompt."),
    snapshot: actionInput.snapshot,
  }),
  output: actionResult,
  skipsQueue: true,
  worksWhenBlocked: true,
  examples: [{ accept: true }, { accept: true, promptText: "Budget" }],
  typedTextKey: "promptText",
});
