import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { before, test } from "node:test";
import { CLI_PATH } from "../support/cli.ts";
import { waitUntil, useSandbox } from "../support/index.ts";
import { startScriptedHub } from "../support/scripted-hub.ts";

const sandbox = useSandbox();
const TOKENS = ["first-token-0123456789", "second-token-0123456789"] as const;
let scriptedHub: Awaited<ReturnType<typeof startScriptedHub>>;
let url: string;

async function startHttpServer(env: NodeJS.ProcessEnv) {
  const args = [CLI_PATH, "mcp", "--transport", "http", "--port", "0", "--allowed-hosts", "tabwire.example"];
  const child = spawn(process.execPath, args, { cwd: sandbox.cwd, env: { ...sandbox.env, ...env } });
  await sandbox.closeOnTeardown(Promise.resolve({ close: async () => child.kill() }));
  let stderrText = "";
  child.stderr.on("data", (chunk) => (stderrText += chunk));
  return (await waitUntil("the server's URL", () => /http:\/\/127\.0\.0\.1:\d+\/mcp/.exec(stderrText)))[0];
}

async function getResponseStatus(headers: Record<string, string>, serverUrl = url) {
  const defaultHeaders = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const httpRequest = request(serverUrl, { method: "POST", headers: { ...defaultHeaders, ...headers }, agent: false });
  const [response] = await once(httpRequest.end('{"jsonrpc":"2.0","id":1,"method":"tools/list"}'), "response");
  return response.resume().statusCode;
}

before(async () => {
  scriptedHub = await startScriptedHub(sandbox);
  url = await startHttpServer({ TABWIRE_HTTP_TOKENS: TOKENS.join() });
});

test("the HTTP server requires a valid token and an allowed Host and Origin", async () => {
  const authorization = `Bearer ${TOKENS[0]}`;
  const cases: [Record<string, string>, number][] = [
    [{ authorization }, 200],
    [{ authorization, host: "tabwire.example", origin: "http://localhost:3000" }, 200],
    [{}, 401],
    [{ authorization: `${authorization}x` }, 401],
    [{ authorization, host: "other.example" }, 403],
    [{ authorization, origin: "https://other.example" }, 403],
    [{ authorization, origin: "null" }, 403],
  ];
  for (const [headers, expectedStatus] of cases)
    assert.equal(await getResponseStatus(headers), expectedStatus, JSON.stringify(headers));
});

test("each token maps to one caller across protocol versions, and client roots are ignored", async () => {
  for (const [era, token] of [
    ["2025", TOKENS[0]],
    ["2026", TOKENS[0]],
    ["2026", TOKENS[1]],
  ] as const) {
    const mcp = await sandbox.startMcp({ era, http: { url, token }, roots: [sandbox.userHome] });
    assert.equal(await mcp.callOk("click", { uid: "b1" }), '{"uid":"b1"}');
  }
  const [first, second, third] = scriptedHub.calls.map(({ caller }) => caller);
  assert.ok(first === second && second !== third);
  assert.equal(third?.roots, undefined);
});

for (const era of ["2025", "2026"] as const) {
  test(`progress and cancellation work with the ${era} protocol`, async () => {
    scriptedHub.handleCall = async ({ signal, onProgress }) => (
      onProgress?.("waiting"),
      await once(signal!, "abort"),
      {}
    );
    const controller = new AbortController();
    const mcp = await sandbox.startMcp({ era, http: { url, token: TOKENS[0] } });
    await assert.rejects(mcp.call("wait_for", {}, { signal: controller.signal, onProgress: () => controller.abort() }));
    await waitUntil("the engine's signal", () => scriptedHub.calls.at(-1)?.signal?.aborted);
  });
}

test("a confirmation request reaches a client of the 2026 protocol", async () => {
  scriptedHub.handleCall = async ({ confirm }) => ({ text: String(await confirm?.("Sure?")) });
  assert.equal(
    await (await sandbox.startMcp({ http: { url, token: TOKENS[1] }, confirm: () => true })).callOk("click"),
    "true",
  );
});

test("the HTTP server generates a private token file by default, and rejects a short token or a port in use", async () => {
  const serverUrl = await startHttpServer({});
  const file = join(sandbox.home, "http-token");
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.equal(
    await getResponseStatus({ authorization: `Bearer ${readFileSync(file, "utf8").trim()}` }, serverUrl),
    200,
  );
  assert.match((await sandbox.runCli(["mcp", "--transport", "http", "--http-tokens", "short"])).stderr, /16 or more/);
  assert.match(
    (await sandbox.runCli(["mcp", "--transport", "http", "--port", new URL(url).port])).stderr,
    /another --port/,
  );
});
