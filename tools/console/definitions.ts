import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { listingOutput, listingInput, revealInput, savedFile, savePathInput } from "../../src/tool-api/schemas.ts";

const level = z.enum(["debug", "info", "warn", "error"]);

const message = z.object({
  id: z.string(),
  level,
  kind: z.string().describe("console, exception, or the browser component's name, such as network."),
  text: z.string(),
  time: z.number().describe("In ms since 1970."),
  from: z.string().optional().describe("The frame or worker, unless it is the top frame."),
  location: z.string().optional().describe("The URL and line, source-mapped if the script has a map."),
});

const stack = z.array(
  z.object({
    name: z.string(),
    url: z.string(),
    line: z.int(),
    column: z.int(),
    generated: z.string().optional().describe("The location in the served script, if a source map was applied."),
    code: z.string().optional().describe("That line of the original source."),
  }),
);

export const listConsoleMessages = defineTool({
  name: "list_console_messages",
  group: "console",
  effect: "read",
  destructiveInputs: ["reload"],
  summary: "List what the page, its frames and its workers logged, and their uncaught errors.",
  docs: "A tab is recorded from its first use, so no reload is needed. Returns the latest matches, oldest first. console.log has the level info.",
  keywords: ["logs", "errors", "warnings", "exceptions", "javascript", "debug"],
  input: z.object({
    levels: z
      .array(z.enum([...level.options, "log", "warning"]))
      .optional()
      .describe("Only these levels. log means info, and warning means warn."),
    text: z.string().min(1).optional().describe("Only messages containing this, ignoring case; * matches anything."),
    ...listingInput,
    ...revealInput,
  }),
  output: z.object({ messages: z.array(message), ...listingOutput }),
  positional: ["text"],
  skipsQueue: true,
  worksWhenBlocked: true,
  worksOnWorkers: true,
  showsTraffic: true,
  examples: [{ levels: ["error", "warn"] }, { text: "checkout", all: true }],
});

export const getConsoleMessage = defineTool({
  name: "get_console_message",
  group: "console",
  effect: "read",
  summary: "Show one console message in full, with its arguments and its source-mapped stack.",
  docs: "Source maps are read if they are inline, or on the script's own origin.",
  keywords: ["stack trace", "sourcemap", "error", "exception", "log"],
  input: z.object({
    messageId: z.string().min(1).describe("From list_console_messages, such as msg-7."),
    ...revealInput,
    ...savePathInput,
  }),
  output: z.object({
    message: message
      .extend({
        args: z.array(z.unknown()),
        stack,
        errorStack: stack.optional().describe("Where an error among the arguments was made."),
      })
      .optional(),
    saved: savedFile.optional(),
  }),
  positional: ["messageId"],
  paths: { savePath: "write" },
  skipsQueue: true,
  worksWhenBlocked: true,
  worksOnWorkers: true,
  showsTraffic: true,
  examples: [{ messageId: "msg-7" }],
});
