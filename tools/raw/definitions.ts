import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { savedFile, savePathInput } from "../../src/tool-api/schemas.ts";

export const sendCommand = defineTool({
  name: "send_command",
  group: "raw",
  worksOnWorkers: true,
  effect: "script",
  policyScope: "unchecked",
  summary: "Send a raw Chrome DevTools Protocol command, or in Firefox a WebDriver BiDi one.",
  docs: 'For what no other tool does. A parameter whose value is "$tab" gets the tab\'s target id (CDP) or context id (BiDi). Nothing that it changes is undone for you.',
  keywords: ["cdp", "bidi", "protocol", "low level"],
  input: z.object({
    method: z.string().min(1).max(100).describe("Such as Page.getLayoutMetrics, or browsingContext.getTree."),
    params: z.record(z.string(), z.unknown()).optional().describe("The command's parameters."),
    level: z.enum(["page", "browser"]).default("page").describe("Whose session gets it."),
    ...savePathInput,
  }),
  output: z.object({ result: z.unknown().optional(), saved: savedFile.optional() }),
  positional: ["method", "params"],
  paths: { savePath: "write" },
  skipsQueue: true,
  worksWhenBlocked: true,
  opensTab: true,
  examples: [
    { method: "Page.getLayoutMetrics" },
    { method: "browsingContext.reload", params: { context: "$tab", wait: "complete" } },
  ],
});
