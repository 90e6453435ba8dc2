import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { elementInput, savedFile, savePathInput } from "../../src/tool-api/schemas.ts";

export const extractPage = defineTool({
  name: "extract_page",
  group: "extraction",
  effect: "read",
  summary: "Turn a page into JSON that fits your schema, by the model that the user has set up.",
  docs: "The HTML goes to the endpoint in the user's settings, not into your context. Every property of the schema needs a description: that is all the model is told.",
  keywords: ["scrape", "structured data", "llm", "parse"],
  input: z.object({
    schema: z.record(z.string(), z.unknown()).describe("A JSON Schema for an object."),
    ...elementInput,
    clean: z.boolean().default(true).describe("Leave out scripts, styles, graphics and most attributes."),
    maxChars: z.int().min(1).max(10_000_000).default(300_000).describe("Refuse HTML that is longer."),
    prompt: z
      .enum(["html", "schematron"])
      .default("html")
      .describe("Both put the schema in the message; html also sends it as response_format."),
    ...savePathInput,
  }),
  output: z.object({
    data: z.record(z.string(), z.unknown()).optional(),
    saved: savedFile.optional(),
    model: z.string(),
    htmlChars: z.int(),
    usage: z.object({ inputTokens: z.number(), outputTokens: z.number() }).optional(),
  }),
  paths: { savePath: "write" },
  // Does not hold the tab's queue while it waits for the model.
  skipsQueue: true,
  timeoutMs: 120_000,
  examples: [
    {
      schema: {
        type: "object",
        properties: { price: { type: "number", description: "The price in euros, with tax." } },
        required: ["price"],
      },
    },
  ],
  recordInFlow: true,
  unrepeatableInputs: ["uid"],
  // The output is for a third party, so a program's call is masked too.
  revealByDefault: false,
});
