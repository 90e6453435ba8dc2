import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { catalogue } from "../../generated/tools/catalogue.ts";
import type { BrowserFixture } from "../support/cross-browser.ts";

const CANARY_PATTERN = /canary[-@]|4000056655665556/i;
const TOKEN_QUERY = "?access_token=canary-url";
const FIELDS = `
  <label>Password <input type="password" name="password" value="canary-password"></label>
  <label>Code <input autocomplete="one-time-code" value="canary-code"></label>
  <label>Card <input autocomplete="cc-number" value="4000056655665556"></label>
  <label>Mail <input type="email" value="canary@shop.test"></label>
  <label>Phone <input type="tel" value="canary-phone"></label>
  <label>API key <input name="api_key" value="canary-key"></label>
  <input type="hidden" name="csrf_token" value="canary-hidden">`;
const PAGE = `<!doctype html><title>Account</title><meta name="csrf-token" content="canary-meta">
  <form>${FIELDS}<label>Vault <input id="vault"></label></form><iframe src="/account/frame${TOKEN_QUERY}"></iframe>
  <a id="file" href="/account/file${TOKEN_QUERY}">Statement</a><p id="state"></p><script src="/account/app.js"></script>`;
/** Builds the canary values at run time, because script source is not expected to hold secrets. */
const SCRIPT = `const word = "can" + "ary";
  localStorage.token = word + "-storage";
  vault.oninput = () => console.log("Typed", vault.value, location.href);
  console.error("Could not load", "/api?api_key=" + word + "-console");
  fetch("/account/api?api_key=" + word + "-query", {
    method: "POST",
    headers: { authorization: "Bearer " + word + "-header", "x-api-key": word + "-key" },
    body: JSON.stringify({ password: word + "-body" }),
  }).then((reply) => reply.json()).then(() => (state.textContent = "Ready"));`;

/** Files that store secrets by design or contain raw browser data, as the manual documents. */
const RAW_FILE_PATTERN = /(state-.*\.json|\.heapsnapshot|\.json\.gz|\.pdf|\.mp4|\.png|\.jpe?g)$/;
/** Maps a tool to the call that must precede it for it to have data to return. */
const PREREQUISITE_CALLS: Record<string, [string, object]> = {
  performance_stop_trace: ["performance_start_trace", { reload: true }],
  wait_for_download: ["click", { selector: "#file" }],
};

export function defineCanaryTest(fixture: BrowserFixture) {
  test("no read tool leaks a secret from a field, cookie, header or URL", async () => {
    const { sandbox, site } = fixture;
    const modelRequests: string[] = [];
    Object.assign(site.routes, {
      "/account/frame": FIELDS,
      "/account/app.js": SCRIPT,
    });
    site.routes["/account"] = (_, response) =>
      response.writeHead(200, { "content-type": "text/html", "set-cookie": "sid=canary-cookie; HttpOnly" }).end(PAGE);
    site.routes["/account/api"] = (_, response) =>
      response.writeHead(200, { "x-auth-token": "canary-reply" }).end('{"refresh_token":"canary-refresh"}');
    site.routes["/account/file"] = (_, response) =>
      response.writeHead(200, { "content-disposition": "attachment; filename=statement.txt" }).end("Balance");
    site.routes["/v1/chat/completions"] = async (request, response) => {
      modelRequests.push(await text(request));
      response.end(JSON.stringify({ choices: [{ message: { content: "{}" }, finish_reason: "stop" }] }));
    };
    const secrets = { VAULT: { value: "canary-named", origins: [site.url] } };
    writeFileSync(join(sandbox.home, "settings.json"), JSON.stringify({ secrets }));
    const client = await sandbox.startMcp({
      args: ["--webmcp", "--extract-url", `${site.url}/v1`, "--extract-model", "test", "--profile", "full"],
    });
    const replies = [
      await client.callOk("task", { name: "audit", goal: "Read the account" }),
      await client.callOk("navigate_page", { url: `${site.url}/account${TOKEN_QUERY}`, label: "account" }),
      await client.callOk("wait_for", { text: "Ready" }),
      await client.callOk("fill", { selector: "#vault", secret: "VAULT" }),
    ];
    const createInputsFromIds = async (listTool: string, pattern: RegExp, name: string) =>
      (await client.callOk(listTool)).match(pattern)!.map((id) => ({ [name]: id }));
    const inputs: Record<string, object[]> = {
      take_snapshot: [{}, { includeUrls: true }],
      get_text: [{}, { format: "text" }, { format: "html" }],
      wait_for: [{ text: "Ready" }],
      get_css_styles: [{ selector: "#vault" }],
      extract_page: [
        { schema: { type: "object", properties: { plan: { type: "string", description: "The plan." } } } },
      ],
      performance_analyze_insight: [{ insightName: "NetworkDependencyTree" }],
      get_console_message: await createInputsFromIds("list_console_messages", /msg-\d+/g, "messageId"),
      get_network_request: await createInputsFromIds("list_network_requests", /req-\d+/g, "requestId"),
    };
    const listedNames = (await client.listTools()).map(({ name }) => name);
    const readTools = Object.values(catalogue).filter(
      ({ name, effect }) => effect === "read" && listedNames.includes(name),
    );
    assert.ok(readTools.length >= 20);
    for (const { name } of readTools) {
      if (PREREQUISITE_CALLS[name]) replies.push(await client.callOk(...PREREQUISITE_CALLS[name]));
      for (const input of inputs[name] ?? [{}]) {
        const reply = await client.call(name, input);
        // This Chromium build may not support WebMCP.
        assert.ok(!reply.isError || reply.text.startsWith("unsupported"), `${name} failed: ${reply.text}`);
        replies.push(`${name}: ${reply.text}`);
      }
    }

    const files = readdirSync(sandbox.home, { recursive: true, encoding: "utf8" })
      .filter((path) => !/^(profiles|settings\.json)/.test(path) && !RAW_FILE_PATTERN.test(path))
      .filter((path) => statSync(join(sandbox.home, path), { throwIfNoEntry: false })?.isFile());
    assert.ok(files.some((path) => path.endsWith(".har")) && modelRequests.length > 0);
    const fileContents = files.map((path) => `${path}: ${readFileSync(join(sandbox.home, path), "utf8")}`);
    const leaks = [...replies, ...modelRequests, ...fileContents].flatMap((output) =>
      [...output.matchAll(new RegExp(`.{0,40}(${CANARY_PATTERN.source}).{0,20}`, "gi"))].map(
        ([match]) => `${output.slice(0, 30)} … ${match}`,
      ),
    );
    assert.deepEqual(leaks, []);
    assert.match(
      await client.callOk("list_cookies", { reveal: true }),
      /canary-cookie/,
      "the canary cookie must be present",
    );
  });
}
