import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";

export const grantPermissions = defineTool({
  name: "grant_permissions",
  group: "permissions",
  effect: "write",
  summary: "Grant or deny a site permissions such as geolocation, so that it shows no prompt.",
  docs: "It holds for every tab of that origin, until you reset it or release the browser.",
  keywords: ["allow", "camera", "microphone", "clipboard", "notifications", "location"],
  input: z
    .object({
      permissions: z
        .array(z.string().regex(/^[a-zA-Z-]{1,60}$/, "a permission looks like clipboard-read"))
        .max(50)
        .default([])
        .describe("Web names: geolocation, notifications, camera, microphone, clipboard-read, clipboard-write, midi…"),
      origin: z.string().min(1).optional().describe("Such as https://maps.example. Default: the tab's."),
      state: z.enum(["granted", "denied"]).default("granted").describe("The answer that the site gets."),
      reset: z.boolean().optional().describe("First undo what you have set: for origin if given, else everywhere."),
    })
    .refine(({ permissions, reset }) => permissions.length > 0 || reset, "Give permissions, or reset: true"),
  output: z.object({
    permissions: z
      .array(z.object({ origin: z.string(), name: z.string(), state: z.enum(["granted", "denied"]) }))
      .describe("All that you have set and not undone."),
  }),
  positional: ["permissions"],
  needs: "browserCommands",
  opensTab: true,
  examples: [{ permissions: ["geolocation", "notifications"] }, { reset: true }],
});
