import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";

const extension = z.object({ id: z.string(), name: z.string(), version: z.string(), path: z.string() });
const idInput = z.object({ id: z.string().min(1).describe("The extension's id or name, from list_extensions.") });
const common = { group: "extensions", scope: "browser", needs: "browserCommands" } as const;

export const installExtension = defineTool({
  ...common,
  name: "install_extension",
  effect: "script",
  policyScope: "unchecked",
  summary: "Install an unpacked extension in a browser that tabwire launched.",
  docs: "It stays until the browser closes. In Chromium its service worker is the target worker:<id>.",
  keywords: ["add-on", "load unpacked", "manifest"],
  input: z.object({ path: z.string().min(1).describe("The directory of manifest.json.") }),
  output: extension,
  positional: ["path"],
  examples: [{ path: "dist/extension" }],
});

export const listExtensions = defineTool({
  ...common,
  name: "list_extensions",
  effect: "read",
  summary: "List the extensions from install_extension and --load-extension.",
  input: z.object({}),
  output: z.object({ extensions: z.array(extension) }),
});

export const reloadExtension = defineTool({
  ...common,
  name: "reload_extension",
  effect: "script",
  policyScope: "unchecked",
  summary: "Load an unpacked extension's files again after a change.",
  docs: "Open pages keep its old content scripts until they are reloaded.",
  input: idInput,
  output: extension,
  positional: ["id"],
});

export const uninstallExtension = defineTool({
  ...common,
  name: "uninstall_extension",
  effect: "write",
  summary: "Remove an unpacked extension.",
  input: idInput,
  output: extension,
  positional: ["id"],
});
