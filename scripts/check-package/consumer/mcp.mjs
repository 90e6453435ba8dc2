import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const { tabwire } = JSON.parse(readFileSync(".mcp.json", "utf8")).mcpServers;
const client = new Client({ name: "check", version: "1" });
await client.connect(new StdioClientTransport(tabwire));
try {
  await client.callTool({ name: "navigate_page", arguments: { url: "data:text/html,<button>Go</button>" } });
  const { content } = await client.callTool({ name: "take_snapshot", arguments: {} });
  assert.match(content[0].text, /button "Go"/);
} finally {
  await client.close();
}
