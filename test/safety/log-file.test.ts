import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { inspect } from "node:util";
import fc from "fast-check";
import { selectInputFields, selectProtocolFields } from "../../src/engine/diagnostics/log-fields.ts";
import { runWithCallLog } from "../../src/engine/diagnostics/call-log.ts";
import { formatErrorChain, redactError } from "../../src/engine/redaction/error-redaction.ts";
import { ignoreError } from "../../src/utils/async.ts";
import { diagnostics } from "../../src/utils/diagnostics.ts";
import { appendLogLines, formatLogLine, MAX_LOG_FILE_BYTES } from "../../src/utils/log-file.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { useSandbox, waitUntil } from "../support/index.ts";
import { launch } from "../support/sdk.ts";

const readEntries = (path: string) =>
  fs
    .readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describeEachBrowser(
  "--log-file",
  (fixture) => {
    test("records one caller's traffic through a shared hub, and no secret", async () => {
      const { sandbox, site, client: otherClient } = fixture;
      const otherSite = await sandbox.startServer({ routes: { "/": "<title>planted-other-title</title>" } });
      site.routes["/reset/planted-path"] = (_, response) => {
        response.writeHead(200, { "content-type": "text/html", "set-cookie": "sid=planted-cookie" });
        response.end(`<input type="password" id="password"><input id="code"><p>planted-page-text</p>
          <button onclick="fetch('/api?access_token=planted-query', { method: 'POST', body: password.value })">Go</button>`);
      };
      site.routes["/api"] = '{"token":"planted-response"}';
      const secrets = { login: { value: "planted-named", origins: [site.url] } };
      fs.writeFileSync(join(sandbox.home, "settings.json"), JSON.stringify({ version: 1, secrets }), { mode: 0o600 });
      const path = join(sandbox.cwd, "logs", "tabwire.log");
      const client = await sandbox.startMcp({ args: ["--log-file", path] });

      await client.callOk("navigate_page", { url: `${site.url}/reset/planted-path?t=planted-token#planted-hash` });
      await Promise.all([
        otherClient.callOk("navigate_page", { url: otherSite.url }),
        client.callOk("evaluate_script", { expression: "fetch('/api').then((response) => response.text())" }),
      ]);
      await client.callOk("list_pages");
      await client.callOk("emulate", { headers: { Authorization: "Bearer planted-header" } });
      await client.callOk("fill", { selector: "#password", value: "planted-password" });
      await client.callOk("type_text", { selector: "#password", text: "Ж§" });
      await client.callOk("press_key", { key: "~" });
      await client.callOk("fill", { selector: "#code", secret: "login" });
      await client.callOk("click", { selector: "button" });
      await client.callOk("take_snapshot", { reveal: true });
      assert.match(await client.callOk("list_cookies", { reveal: true }), /planted-cookie/);
      await client.callOk("evaluate_script", {
        expression: "({ id: document.cookie.slice(4), type: password.value })",
      });
      await client.callExpectingError("evaluate_script", { expression: "throw new Error(document.cookie)" });
      await client.callExpectingError("click", { selector: "text=planted-selector", timeoutMs: 200 });

      const text = fs.readFileSync(path, "utf8");
      assert.deepEqual(text.match(/.{0,200}(planted|Ж|§|"~"|Backquote|KeyCode).{0,50}/g), null);
      assert.ok(!text.includes(otherSite.url), "the log names another caller's site");
      const entries = readEntries(path);
      const getEntries = (kind: string) => entries.filter(({ tabwire }) => tabwire === kind);
      assert.equal(getEntries("call").filter(({ tool }) => tool === "navigate_page").length, 1);
      assert.ok(getEntries("command").some(({ message }) => message.params?.url === `${site.url}/<redacted>`));
      assert.ok(getEntries("command").some(({ injected }) => injected === "takeSnapshot"));
      assert.ok(getEntries("response").length > 10);
      assert.ok(getEntries("event").some(({ message }) => /^network\./i.test(message.method)));
      assert.equal(getEntries("error")[0].code, "script_error");
      assert.match(getEntries("error")[1].stack, /\n {4}at /);
      if (process.platform !== "win32") assert.equal(fs.statSync(path).mode & 0o777, 0o600);

      const { stdout } = await sandbox.runCli(["list_pages"], { env: { TABWIRE_LOG_FILE: "cli.log" } });
      assert.match(stdout, /planted-other-title/);
      assert.equal(readEntries(join(sandbox.cwd, "cli.log"))[0].frontend, "cli");
      assert.doesNotMatch(fs.readFileSync(join(sandbox.cwd, "cli.log"), "utf8"), /planted|127\.0\.0\.1/);
    });
  },
  { shared: true },
);

describe("the log file", () => {
  const sandbox = useSandbox();
  const resolvePath = (name: string) => join(sandbox.cwd, name);

  test("the SDK logs, and an error's cause contains no secret", async () => {
    const browser = await sandbox.closeOnTeardown(launch({ env: sandbox.env, cwd: sandbox.cwd, logFile: "sdk.log" }));
    const page = await browser.newPage();
    const error = await page.evaluateScript({ expression: "throw new Error('planted')" }).catch((reason) => reason);
    assert.match(inspect(error.cause, { depth: 10 }), /script_error/);
    assert.doesNotMatch(inspect(error.cause, { depth: 10 }), /planted/);
    assert.equal(
      readEntries(resolvePath("sdk.log")).findLast(({ tabwire }) => tabwire === "error").code,
      "script_error",
    );
  });

  test("an internal error's stack reaches hub.log and the log file", async () => {
    // The task store expects a directory here.
    fs.writeFileSync(join(sandbox.home, "tasks"), "");
    const { stderr } = await sandbox.runCli(["task", "--name", "a", "--goal", "b", "--log-file", "internal.log"]);
    assert.match(stderr, /^internal: /);
    assert.match(fs.readFileSync(join(sandbox.home, "hub.log"), "utf8"), /Error: E[A-Z]+.*\n {4}at /);
    assert.match(readEntries(resolvePath("internal.log")).at(-1).stack, /Error: E[A-Z]+.*\n {4}at /);
  });

  test("another file is refused and unchanged", async () => {
    fs.writeFileSync(resolvePath("notes.txt"), "mine");
    const { stderr } = await sandbox.runCli(["list_pages", "--log-file", "notes.txt"]);
    assert.match(stderr, /^invalid_input: --log-file .*not a tabwire log/);
    assert.equal(fs.readFileSync(resolvePath("notes.txt"), "utf8"), "mine");
  });

  test("ignored errors are recorded, and the observer is removed afterwards", async () => {
    const path = resolvePath("ignored.log");
    const call = { path, name: "click", input: {}, frontend: "sdk", maskSecrets: String, getTabDrivers: () => [] };
    await runWithCallLog({ ...call, getBrowserInfo: () => undefined }, () =>
      Promise.reject(new RangeError('No "planted" here')).catch(ignoreError),
    );
    assert.match(readEntries(path)[1].stack, /^RangeError: No "<redacted>" here\n {4}at /);
    await waitUntil("the observer's removal", () => diagnostics.observer === undefined);
  });

  test("its size is bounded, and it keeps the newest whole lines", () => {
    const path = resolvePath("large.log");
    for (let index = 0; index < 100; index++) {
      appendLogLines(path, formatLogLine("event", { index, padding: "é".repeat(100_000) }));
      assert.ok(fs.statSync(path).size <= MAX_LOG_FILE_BYTES);
    }
    assert.equal(readEntries(path).at(-1).index, 99);
  });

  test("no string reaches it through a payload, quoted text, a URL or a cause", () => {
    const property = fc.property(fc.string(), fc.jsonValue(), (suffix, json) => {
      const secret = `planted${suffix}`;
      const payload = { [secret]: json, id: secret, type: secret };
      const url = `https://user:planted@example.com/${encodeURIComponent(secret)}`;
      const message = { params: { text: secret, url, headers: payload }, result: { result: { value: payload } } };
      const cause = Object.assign(new Error(`At ${url}\n    at ${JSON.stringify(secret)}`), { secret });
      const output = [
        JSON.stringify(selectProtocolFields(message, true)),
        JSON.stringify(selectInputFields({ url, value: secret, fields: [{ value: secret }], args: [payload] })),
        formatErrorChain(redactError(new Error(`No ${JSON.stringify(secret)}`, { cause }))),
      ];
      assert.doesNotMatch(output.join(), /planted/);
    });
    fc.assert(property, { seed: 1 });
  });
});
