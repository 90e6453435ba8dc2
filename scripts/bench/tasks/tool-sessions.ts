import { execFile } from "node:child_process";
import { chmodSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { startBrowser } from "../../../test/support/browser.ts";
import { resolvePackageFile } from "../install-dependencies.ts";
import type { ToolCall, ToolProtocol, ToolReply } from "./agent.ts";
import {
  agentBrowserProtocol,
  createChromeDevtoolsProtocol,
  playwrightProtocol,
  tabwireProtocol,
} from "./protocols.ts";

const CALL_TIMEOUT_MS = 120_000;
const MAX_REPLY_BYTES = 64 * 2 ** 20;

export const TOOL_NAMES = ["tabwire", "chrome-devtools-mcp", "playwright-mcp", "agent-browser"] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export interface ToolSession {
  protocol: ToolProtocol;
  callTool(call: ToolCall): Promise<ToolReply>;
  close(): Promise<void>;
}

interface ServerConfig {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** The arguments of `command` that stop the server's daemon. */
  stopArgs?: string[];
  createProtocol(callTool: ToolSession["callTool"]): ToolProtocol | Promise<ToolProtocol>;
}

function getServerConfig(tool: ToolName, browserUrl: string, directory: string): ServerConfig {
  const command = process.execPath;
  switch (tool) {
    case "tabwire": {
      const script = fileURLToPath(new URL("../../../dist/cli.cjs", import.meta.url));
      const env = { TABWIRE_HOME: join(directory, "tabwire"), TABWIRE_BROWSER_URL: browserUrl };
      const stopArgs = [script, "stop", "--all"];
      return { command, args: [script, "mcp"], env, stopArgs, createProtocol: () => tabwireProtocol };
    }
    case "chrome-devtools-mcp": {
      const script = resolvePackageFile("chrome-devtools-mcp", "out/Default/gen/src/bin/chrome-devtools-mcp.js");
      return {
        command,
        args: [script, "--browser-url", browserUrl, "--no-usage-statistics", "--no-performance-crux"],
        env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" },
        async createProtocol(callTool) {
          const { text } = await callTool({ name: "list_pages", arguments: {} });
          return createChromeDevtoolsProtocol(Number(/^(\d+): /m.exec(text)?.[1]));
        },
      };
    }
    case "playwright-mcp": {
      const args = [resolvePackageFile("@playwright/mcp", "cli.js"), "--cdp-endpoint", browserUrl];
      return { command, args, env: {}, createProtocol: () => playwrightProtocol };
    }
    case "agent-browser": {
      const extension = process.platform === "win32" ? ".exe" : "";
      const binary = resolvePackageFile(
        "agent-browser",
        `bin/agent-browser-${process.platform}-${process.arch}${extension}`,
      );
      // The package's install script, which is not run, would set this mode.
      chmodSync(binary, 0o755);
      const env = {
        AGENT_BROWSER_CDP: new URL(browserUrl).port,
        AGENT_BROWSER_SOCKET_DIR: directory,
        AGENT_BROWSER_IDLE_TIMEOUT_MS: "600000",
      };
      return { command: binary, args: ["mcp"], env, stopArgs: ["close"], createProtocol: () => agentBrowserProtocol };
    }
  }
}

/** Starts a browser and an MCP server attached to it, with a private home directory inside `parentDirectory`. */
export async function startToolSession(tool: ToolName, parentDirectory: string): Promise<ToolSession> {
  const cwd = mkdtempSync(join(parentDirectory, "tool-"));
  const baseEnv = { PATH: process.env.PATH ?? "", HOME: cwd };
  const browser = await startBrowser(cwd, { env: baseEnv, args: ["--window-size=1280,800"] });
  const config = getServerConfig(tool, browser.browserUrl, cwd);
  const { command, args, stopArgs } = config;
  const env = { ...baseEnv, ...config.env };
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({ command, args, env, cwd, stderr: "ignore", maxBufferSize: MAX_REPLY_BYTES }),
  );

  async function callTool(call: ToolCall): Promise<ToolReply> {
    const startTime = performance.now();
    const result = (await client.callTool(call, undefined, { timeout: CALL_TIMEOUT_MS })) as CallToolResult;
    const durationMs = performance.now() - startTime;
    const text = result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
    return { text, isError: result.isError === true, durationMs };
  }

  return {
    protocol: await config.createProtocol(callTool),
    callTool,
    async close() {
      try {
        await client.close();
        if (stopArgs) await promisify(execFile)(command, stopArgs, { env, cwd, timeout: CALL_TIMEOUT_MS });
      } finally {
        await browser.close();
      }
    },
  };
}
