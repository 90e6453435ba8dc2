// Runs the scenarios that apply to any tools server. The others need the suite's own test tools, or prompts, resources,
// completions or logging, which tabwire does not declare.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { promisify } from "node:util";

const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];
const token = crypto.randomUUID();
const server = spawn("node_modules/.bin/tabwire", [
  "mcp",
  "--transport",
  "http",
  "--port",
  "0",
  "--http-tokens",
  token,
]);
const [url] = /http:\S+/.exec(String(await once(server.stderr, "data")));

// The suite cannot send a bearer token, so this proxy adds it and changes nothing else.
const relay = createServer((incoming, outgoing) => {
  const headers = { ...incoming.headers, authorization: `Bearer ${token}` };
  const forwarded = request(url, { method: incoming.method, headers }, (response) =>
    response.pipe(outgoing.writeHead(response.statusCode, response.headers)),
  );
  incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
});
await once(relay.listen(0, "127.0.0.1"), "listening");
try {
  const relayUrl = `http://127.0.0.1:${relay.address().port}/mcp`;
  for (const name of SCENARIOS)
    await promisify(execFile)(process.argv[2], ["server", "--url", relayUrl, "--scenario", name]);
} finally {
  server.kill();
  relay.close().closeAllConnections();
}
