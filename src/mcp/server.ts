import { type jsonSchemaValidator, Server, type Tool } from "@modelcontextprotocol/server";
import { VERSION } from "../version.ts";
import { INSTRUCTIONS } from "../catalogue/instructions.ts";
import type { McpCaller } from "./caller.ts";

/** The listing is fixed while the server runs, but depends on its user's settings. */
const CACHE_HINT = { ttlMs: 3_600_000, cacheScope: "private" } as const;

/** The SDK would check only the fields of an elicited form, and ours has none. */
const acceptAll: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

/**
 * Serves both protocol versions. The SDK's low-level server leaves validation to the engine, so that it happens once.
 */
export function createServer(tools: Tool[], caller: McpCaller): Server {
  const server = new Server(
    { name: "tabwire", version: VERSION },
    {
      capabilities: { tools: {} },
      instructions: `${INSTRUCTIONS} call_tool runs the unlisted tools: its description has the common ones, and search_tools finds the rest.`,
      cacheHints: { "tools/list": CACHE_HINT, "server/discover": CACHE_HINT },
      jsonSchemaValidator: acceptAll,
    },
  );
  server.setRequestHandler("tools/list", () => ({ tools }));
  server.setRequestHandler("tools/call", ({ params }, context) =>
    caller.call(params.name, params.arguments ?? {}, server, context),
  );
  server.setNotificationHandler("notifications/roots/list_changed", () => caller.invalidateRoots());
  return server;
}
