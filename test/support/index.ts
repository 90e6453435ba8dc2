export type { StartedBrowser } from "./browser.ts";
export type { CliResult } from "./cli.ts";
export * from "./mcp.ts";
export * from "./processes.ts";
export { type Sandbox, useSandbox } from "./sandbox.ts";
export type { FixtureServer, Routes } from "./server.ts";
