import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";

export const browserStatus = defineTool({
  name: "browser_status",
  group: "browser",
  scope: "browser",
  effect: "read",
  summary: "Show which browser is in use and why, who else is using it, and what it can do.",
  docs: "Never blocks, and never opens a browser.",
  keywords: ["connected", "version", "profile", "logged in", "agents"],
  input: z.object({}),
  output: z.object({
    browser: z
      .object({
        product: z.string(),
        transport: z.string(),
        reason: z.string(),
        launched: z.boolean(),
        headless: z.boolean(),
      })
      .optional(),
    you: z.string(),
    callers: z.array(z.object({ name: z.string(), face: z.string(), pages: z.array(z.string()) })),
    capabilities: z.array(z.string()),
  }),
  standalone: true,
  examples: [{}],
});

export const releaseBrowser = defineTool({
  name: "release_browser",
  group: "browser",
  scope: "browser",
  effect: "write",
  policyScope: "own",
  summary: "Release all your tabs, leases and overrides.",
  docs: "Closes the tabs that you opened, except labelled ones, those that the user has used, and those with unsaved input. `kept` lists the tabs that stay open, and `closing` those that will close with the browser or connection.",
  keywords: ["done", "finish", "clean up", "disconnect"],
  input: z.object({}),
  output: z.object({ closed: z.array(z.string()), kept: z.array(z.string()), closing: z.array(z.string()) }),
  standalone: true,
  examples: [{}],
  recordInFlow: false,
});
