import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { ORDINARY_LABELS, ORDINARY_PARAMETERS } from "./ordinary-data.ts";

const PRIVATE_FIELDS = `<table><tr><th>Field<th>Value
  <tr><td>Word<td><input type="password" aria-label="Password" value="never-shown">
  <tr><td>Key<td><input aria-label="API key" value="key-value">
  <tr><td>Mail<td><input type="email" aria-label="Mail" value="ann@a.test"></table>
  <a href="/file?signature=signed-value">File</a><button>Noop</button>`;
const LOGIN = `<form action="/signed-in"><input id="user" name="u"><input id="word" type="password" name="w"></form>
  <button id="send" onclick="send()">Send</button><script>
    const send = () => fetch("/api?x=" + encodeURIComponent(word.value), {
      method: "POST", body: JSON.stringify({ y: word.value, total: "1" + word.value }),
    }).then(() => document.body.append("Sent"));</script>`;

describeEachBrowser(
  "masking",
  (fixture) => {
    const callTool = (name: string, input?: object) => fixture.client.callOk(name, input);
    const readFile = (name: string) => readFileSync(join(fixture.sandbox.cwd, name), "utf8");

    test("no ordinary identifier or label is masked", async () => {
      assert.ok(ORDINARY_LABELS.length + ORDINARY_PARAMETERS.length >= 100);
      const urls = ORDINARY_PARAMETERS.map(([name, value]) => `/x?${name}=${value}`);
      const fields = ORDINARY_LABELS.map((label, index) => `<label>${label} <input value="value-${index}"></label>`);
      await fixture.loadHtml(`${fields.join("")}${urls.map((url) => `<a href="${url}">Link</a>`).join("")}
        <label>PIN code <input value="400050"></label><input type="hidden" name="order_id" value="88123">`);
      const snapshot = await callTool("take_snapshot", { includeUrls: true, maxTokens: 0 });
      const html = await callTool("get_text", { format: "html", maxTokens: 0 });
      const markdown = await callTool("get_text", { maxTokens: 0 });
      assert.deepEqual([snapshot, html, markdown].join("\n").match(/.{0,60}redacted/g), null);
      for (const url of urls) for (const reply of [snapshot, html, markdown]) assert.ok(reply.includes(url), url);
      assert.equal(snapshot.match(/value="value-\d+"/g)?.length, ORDINARY_LABELS.length);
    });

    test("reveal shows every field but a password, for that call only", async () => {
      assert.doesNotMatch(await fixture.loadHtml(PRIVATE_FIELDS), /never-shown|key-value|ann@/);
      for (const [name, input] of [["get_text"], ["get_text", { format: "html" }], ["take_snapshot"]] as const) {
        const reply = await callTool(name, { ...input, reveal: true });
        assert.match(reply, /redacted[^]*key-value[^]*ann@a\.test/);
        assert.doesNotMatch(reply, /never-shown/);
      }
      assert.doesNotMatch(await callTool("take_snapshot", { changes: true }), /key-value|ann@|redacted/);
      assert.doesNotMatch(await callTool("get_text"), /key-value|ann@|signed-value/);
    });

    test("no input tool writes a mask marker into a page", async () => {
      await fixture.loadHtml(`<input id="first" value="one"><textarea id="second">two</textarea>`);
      const value = "see /a?token=<redacted>";
      const fields = [
        { selector: "#first", value: "changed" },
        { selector: "#second", value },
      ];
      for (const [name, input] of [
        ["fill", { selector: "#second", value }],
        ["fill_form", { fields }],
        ["type_text", { selector: "#second", text: encodeURIComponent(value) }],
        ["set_cookie", { name: "sid", value: "<redacted>", url: fixture.site.url }],
      ] as const)
        assert.match(await fixture.client.callExpectingError(name, input), /^invalid_input: .*mask marker/);
      assert.equal(await fixture.evaluate("first.value + second.value"), "onetwo");
    });

    const entryMethods: Record<string, (password: string) => Promise<unknown>> = {
      fill: (value) => callTool("fill", { selector: "#word", value }),
      fill_form: (value) => callTool("fill_form", { fields: [{ selector: "#word", value }] }),
      type_text: (password) => callTool("type_text", { selector: "#user", text: `ann\t${password}` }),
      press_key: async (password) => {
        for (const key of password) await callTool("press_key", { selector: "#word", key });
      },
      evaluate_script: (password) => fixture.evaluate(`void (word.value = ${JSON.stringify(password)})`),
    };
    const passwords = ["qz", "qz7&é x", "Qz-long-enough", "qzq", "zqz"];
    for (const [index, [method, enterPassword]] of Object.entries(entryMethods).entries())
      test(`a password entered with ${method} reaches no URL or HAR`, async () => {
        const password = passwords[index]!;
        Object.assign(fixture.site.routes, { "/api": "ok", "/signed-in": "<h1>Welcome</h1>" });
        await fixture.loadHtml(LOGIN);
        await enterPassword(password);
        await fixture.evaluate("send()");
        await fixture.evaluate("document.forms[0].submit()");
        const replies = [await callTool("wait_for", { text: "Welcome" })];
        for (const reveal of [false, true]) {
          await callTool("export_har", { savePath: "login.har", bodies: true, reveal });
          const { entries } = JSON.parse(readFile("login.har")).log;
          const { request } = entries.findLast((entry: any) => entry.request.url.includes("/api"));
          assert.equal(JSON.parse(request.postData.text).y, "<redacted>");
          replies.push(JSON.stringify([request, entries.at(-1).request]));
          replies.push(await callTool("list_network_requests", { all: true, reveal }));
          replies.push(await callTool("take_snapshot", { reveal }));
          assert.match(replies.at(-1)!, /w=<redacted>/);
        }
        // `total` only contains a short password, and is other data.
        assert.deepEqual(replies.join("\n").match(/.{0,40}(?<!1)\b(qz|zq).{0,10}/gi), null);
      });

    test("a results file holds exact URLs and email addresses, and no password", async () => {
      fixture.site.routes["/private"] = PRIVATE_FIELDS;
      const steps = [
        { tool: "navigate_page", arguments: { url: `${fixture.site.url}/private?n={{n}}` } },
        { tool: "get_text", as: "text" },
      ];
      writeFileSync(
        join(fixture.sandbox.cwd, "flow.json"),
        JSON.stringify({ version: 1, variables: { n: {} }, steps }),
      );
      writeFileSync(join(fixture.sandbox.cwd, "rows.csv"), "n\n1\n");
      const { stderr } = await fixture.sandbox.runCli([
        "run",
        "flow.json",
        "--each",
        "rows.csv",
        "--results",
        "out.jsonl",
      ]);
      assert.match(readFile("out.jsonl"), /ann@a\.test.*signature=signed-value/, stderr);
      assert.doesNotMatch(readFile("out.jsonl"), /never-shown|key-value/);
    });

    test("a named secret is masked on its site although this hub never typed it", async () => {
      const secrets = { SHOP: { value: "typed-earlier-7", origins: [fixture.site.url] } };
      writeFileSync(join(fixture.sandbox.home, "settings.json"), JSON.stringify({ secrets }));
      fixture.site.routes["/echo"] = "<title>Key typed-earlier-7</title>";
      const client = await fixture.sandbox.startMcp();
      assert.match(await client.callOk("navigate_page", { url: `${fixture.site.url}/echo` }), /"Key <redacted>"/);
    });

    test("a task keeps its state and its tab's URL after a common password was typed", async () => {
      fixture.site.routes["/admin/orders"] = `<input type="password">`;
      const url = `${fixture.site.url}/admin/orders?id=${ORDINARY_PARAMETERS[0]![1]}&role=admin`;
      await callTool("navigate_page", { url, label: "orders" });
      for (const value of ["admin", "4821"]) await callTool("fill", { selector: "input", value });
      const state = { url, total: "4821.50", next: "https://a.test/?token=cursor-7" };
      await callTool("task", { name: "orders", goal: "Check the orders", state, note: "Signed in with 4821" });
      const reply = await callTool("task", { name: "orders" });
      for (const expected of [`"label:orders" "${url}"`, JSON.stringify(state), "Signed in with <redacted>"])
        assert.ok(reply.includes(expected), reply);
    });
  },
  { shared: true },
);
