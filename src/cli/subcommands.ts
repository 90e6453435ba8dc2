// The commands that are not tools. Each module exports `command`, made with `defineCommand`.
import type { SubcommandEntry } from "./command.ts";

export const SUBCOMMANDS: Record<string, SubcommandEntry> = {
  install: { summary: "Add tabwire to your agents and editors.", load: () => import("./commands/install.ts") },
  doctor: {
    summary: "Check the set-up, and say how to fix what is wrong.",
    load: () => import("./commands/doctor.ts"),
  },
  mcp: { summary: "Run the MCP server.", load: () => import("./commands/mcp.ts") },
  run: { summary: "Replay a flow, once or for each row of a file.", load: () => import("./commands/run.ts") },
  status: { summary: "Show the browsers in use, and who uses them.", load: () => import("./commands/status.ts") },
  stop: {
    summary: "Release a browser, closing it if tabwire launched it.",
    load: () => import("./commands/stop.ts"),
  },
  completion: { summary: "Print a shell's completion script.", load: () => import("./commands/completion.ts") },
  extension: {
    summary: "Print the browser extension's directory and pairing token.",
    load: () => import("./commands/extension.ts"),
  },
  proxy: {
    summary: "Share the browser's connection with Playwright or Puppeteer.",
    load: () => import("./commands/proxy.ts"),
  },
  "--list": { summary: "List the tools.", load: () => import("./commands/list.ts") },
  "--capabilities": {
    summary: "Show what the chosen browser can do.",
    load: () => import("./commands/capabilities.ts"),
  },
};
