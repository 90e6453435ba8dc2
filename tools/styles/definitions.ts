import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { elementInput } from "../../src/tool-api/schemas.ts";

const declaration = z.object({
  name: z.string(),
  value: z.string(),
  important: z.boolean(),
  state: z.enum(["applied", "overridden", "invalid", "unknown"]),
});

export const getCssStyles = defineTool({
  name: "get_css_styles",
  group: "styles",
  effect: "read",
  summary: "Show an element's computed styles, and the CSS rules that match it with their sources.",
  docs: "Rules come strongest first, then those it inherits from, and declarations that lose are marked. Firefox reports no line numbers or browser defaults, and cannot read another origin's stylesheet.",
  keywords: ["cascade", "specificity", "color", "font", "layout", "why", "inspect"],
  input: z.object({
    ...elementInput,
    properties: z
      .array(z.string().min(1))
      .max(100)
      .optional()
      .describe("Only these, with their longhands and shorthands. Default: what the page's rules set."),
    pseudo: z.enum(["before", "after", "marker", "placeholder"]).optional().describe("Its pseudo-element instead."),
    allComputed: z.boolean().optional().describe("Give every computed value."),
  }),
  output: z.object({
    element: z.string(),
    computed: z.record(z.string(), z.string()),
    rules: z.array(
      z.object({
        selector: z.string(),
        source: z.string().optional().describe("A stylesheet's URL, or `browser`."),
        line: z.int().optional(),
        conditions: z.array(z.string()).describe("The at-rules and selectors around it."),
        inheritedFrom: z.string().optional(),
        declarations: z.array(declaration),
      }),
    ),
    unreadable: z.array(z.string()).describe("Stylesheets that could not be searched."),
  }),
  positional: ["element"],
  examples: [{ uid: "b5" }, { selector: "h1", properties: ["color", "margin"] }],
});
