import { once } from "node:events";
import { createServer as createHttpServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import {
  hostHeaderValidation,
  type NodeMcpRequestHandler,
  originValidation,
  toNodeHandler,
} from "@modelcontextprotocol/node";
import { createMcpHandler, localhostAllowedHostnames, type Tool } from "@modelcontextprotocol/server";
import { computeSha256 } from "../utils/hash.ts";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import type { Settings } from "../settings/resolve.ts";
import { loadBearerTokens } from "./bearer-tokens.ts";
import { McpCaller } from "./caller.ts";
import { buildListing } from "./listing.ts";
import { createServer } from "./server.ts";
import { isLoopbackHost } from "../utils/origin-patterns.ts";

const MCP_PATH = "/mcp";

interface HttpAddress {
  host: string;
  port: number;
  allowedHosts: string[];
}

/**
 * Serves Streamable HTTP for the 2025 and 2026 protocol versions. There is no session id: the bearer token identifies
 * the caller.
 */
export async function serveOverHttp(
  settings: Settings,
  address: HttpAddress,
  report: (line: string) => void,
): Promise<void> {
  const tools = buildListing(settings);
  const { tokens, file } = loadBearerTokens(settings);
  // Keyed by digest, so that lookup timing reveals nothing about a token.
  const handlers = new Map(tokens.map((token) => [computeSha256(token), createTokenHandler(tools, settings)]));
  const host = isIPv6(address.host) ? `[${address.host}]` : address.host;
  const boundHostnames = ["0.0.0.0", "[::]"].includes(host) ? [] : [host];
  const names = [...localhostAllowedHostnames(), ...boundHostnames, ...address.allowedHosts].map((name) =>
    name.toLowerCase(),
  );
  const validators = [hostHeaderValidation(names), originValidation(names)];

  const server = createHttpServer((request, response) => {
    if (!validators.every((validate) => validate(request, response))) return;
    if (request.url?.split("?")[0] !== MCP_PATH) return sendError(response, 404, `The MCP endpoint is ${MCP_PATH}.`);
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const handle = token && handlers.get(computeSha256(token));
    if (handle) return void handle(request, response).catch(() => response.destroy());
    response.setHeader("www-authenticate", 'Bearer realm="tabwire"');
    sendError(response, 401, "Send the server's token in the header Authorization: Bearer <token>.");
  });
  await once(server.listen(address.port, address.host), "listening").catch((error: unknown) => {
    throw new TabwireError(
      "launch_failed",
      `Cannot serve HTTP (${getErrorMessage(error)}). Choose another --port or --host.`,
      false,
      { cause: error },
    );
  });

  report(`tabwire is serving MCP at http://${host}:${(server.address() as AddressInfo).port}${MCP_PATH}`);
  if (file) report(`Clients must send "Authorization: Bearer <token>". The token is in ${file}`);
  if (!isLoopbackHost(host))
    report("Other machines can reach this address, and HTTP is not encrypted. Put TLS in front of it.");
}

function createTokenHandler(tools: Tool[], settings: Settings): NodeMcpRequestHandler {
  // A client's roots name directories on the client's machine, and would let it access any file on this one.
  const caller = new McpCaller(settings, { usesRoots: false });
  return toNodeHandler(
    createMcpHandler(({ era }) => {
      const server = createServer(tools, caller);
      // A 2025 client cancels in a separate request, which a different server instance handles.
      if (era === "legacy")
        server.setNotificationHandler("notifications/cancelled", ({ params }) => caller.cancel(params.requestId));
      return server;
    }),
  );
}

function sendError(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32_000, message } }));
}
