import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Settings } from "../settings/resolve.ts";
import { McpCaller } from "./caller.ts";
import { buildListing } from "./listing.ts";
import { createServer } from "./server.ts";

/** A longer line closes the connection. This exceeds the downstream limits, which reject only the one call. */
const MAX_REQUEST_BYTES = 320 * 2 ** 20;

/** Serves until the client closes standard input. The hub detects the process exit, and removes its caller. */
export function serveOverStdio(settings: Settings): void {
  const tools = buildListing(settings);
  const caller = new McpCaller(settings, { usesRoots: true });
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_REQUEST_BYTES });
  serveStdio(() => createServer(tools, caller), {
    transport,
    onerror: ({ message }) => console.error(`tabwire: ${message}`),
  });
  const { onclose } = transport;
  transport.onclose = () => {
    onclose?.();
    void caller.close().finally(() => process.exit());
  };
  if (process.stdin.isTTY)
    console.error("tabwire is waiting for an MCP client on standard input. `tabwire install` sets one up.");
}
