import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { useSandbox } from "../support/index.ts";
import { type McpClient, findUid } from "../support/mcp.ts";
import type { FixtureServer } from "../support/server.ts";

const BUTTON = '<button class="target">Delete</button>';
const OTHER_BUTTON = "<button>Delete</button>";
const formatRow = (...cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}`).join("")}`;
const LOGIN_FORM = `<input aria-label="User"><input type="password" aria-label="Password"><input aria-label="Note">`;

for (const browser of ["chrome", "firefox"] as const) {
  describe(browser, () => {
    const sandbox = useSandbox({ browser });
    let client: McpClient;
    let site: FixtureServer;
    let flowCount = 0;
    before(async () => {
      site = await sandbox.startServer({ routes: {} });
      client = await sandbox.startMcp();
    });

    async function openPage(html: string, path = "/page") {
      site.routes[path.split("?")[0]!] = `<!doctype html><meta charset="utf-8">${html}`;
      await client.callOk("save_flow", { restart: true });
      await client.callOk("navigate_page", { url: site.url + path });
    }
    async function saveFlow(variables = {}) {
      const path = `flow-${++flowCount}.json`;
      const reply = await client.callOk("save_flow", { savePath: path, variables });
      const text = readFileSync(join(sandbox.cwd, path), "utf8");
      const flow = JSON.parse(text);
      return { path, reply, text, variables: flow.variables, inputs: flow.steps.map((step: any) => step.arguments) };
    }

    test("an element is recorded with its record's identity, never with a status, a time or a row number", async () => {
      const cases: [string, string[]][] = [
        [`<table>${formatRow("Order 17", BUTTON)}</table>`, ["Order 17"]],
        [`<table>${formatRow("Pending", "1017", BUTTON)}${formatRow("Paid", "1018", OTHER_BUTTON)}</table>`, ["1017"]],
        [`<table>${formatRow("1", "Ann Lee", "3 minutes ago", "$5.00", BUTTON)}</table>`, ["Ann Lee"]],
        [`<table><tr><th>State<th>Name<th>Ref<th>${formatRow("Offen", "Ann", "52", BUTTON)}</table>`, ["Ann", "52"]],
        [`<ul><li><span class="badge">Neu</span> <a href="#">Edit</a> <b>Buy milk</b> ${BUTTON}</ul>`, ["Buy milk"]],
        [`<div class="card"><h3>Team plan</h3><p>For growing teams</p>${BUTTON}</div>`, ["Team plan"]],
        [`<div><h3>Team plan</h3><div>${BUTTON}<button>Share</button></div></div>`, ["Team plan"]],
        [`<section><span>Order 17</span><form>${BUTTON}</form></section>`, ["Order 17"]],
        [`<div><span>2 selected</span>${BUTTON}</div>`, []],
        [`<div><h1>Settings</h1><p>Welcome, Ann</p>${BUTTON}</div>`, []],
        [`<nav><ul><li><span>Inbox</span>${BUTTON}</ul></nav>`, []],
        [`<main><p>Welcome, Ann</p>${BUTTON}</main>`, []],
      ];
      for (const [html, captions] of cases) {
        await openPage(html);
        await client.callOk("click", { selector: ".target" });
        const qualifiers = captions.map((caption) => `[within="${caption}"]`).join("");
        assert.equal((await saveFlow()).inputs[1].selector, `role=button[name="Delete"]${qualifiers}`, html);
      }
    });

    test("a replay fails if only another record is left, and follows a variable that names the row", async () => {
      await openPage(`<table>${formatRow("Ann", "1017", BUTTON)}</table>`);
      await client.callOk("click", { selector: "text=Delete" });
      const [fixed, variable] = [await saveFlow(), await saveFlow({ customer: "Ann" })];
      site.routes["/page"] = `<table>${formatRow("Ann", "1099", BUTTON)}</table>`;
      const { code, stderr } = await sandbox.runCli(["run", fixed.path, "--step-timeout-ms", "1500"]);
      assert.equal(code, 1);
      assert.match(stderr, /not_found: Step 2/);
      assert.equal(variable.inputs[1].selector, 'text="Delete"[within="{{customer}}"]');
    });

    test("a record action in a lone unmarked card is stale when the card shows another record", async () => {
      await openPage(
        `<div><p id="title">Order 1001</p><p id="age">2 minutes ago</p>${BUTTON}<button>Next</button></div>`,
      );
      const snapshot = await client.callOk("take_snapshot");
      const [deleteUid, nextUid] = ["Delete", "Next"].map((name) => findUid(snapshot, `button "${name}"`));
      const setText = (id: string, text: string) =>
        client.callOk("evaluate_script", {
          expression: `() => { document.getElementById("${id}").textContent = "${text}" }`,
        });
      await setText("age", "3 minutes ago");
      await client.callOk("hover", { uid: deleteUid, snapshot: "none" });
      await setText("title", "Order 1003");
      assert.match(await client.callExpectingError("click", { uid: deleteUid }), /^stale_uid/);
      await client.callOk("click", { uid: nextUid });
    });

    test("a short password is redacted where it is a whole flow output or task value", async () => {
      await openPage(LOGIN_FORM);
      await client.callOk("fill", { selector: "label=Password", value: "q7" });
      await client.callOk("task", { name: "short", goal: "Log in", note: "q7", state: { login: "q7", seat: "q71" } });
      const task = await client.callOk("task", { name: "short" });
      await client.callOk("task", { name: "short", action: "finish" });
      assert.doesNotMatch(task, /q7\b/);
      assert.match(task, /q71/);

      const values = { password: "q7", cvc: "737", month: "12" };
      const variables = Object.fromEntries(Object.keys(values).map((name) => [name, { secret: true }]));
      const echo = { expression: "(...texts) => texts", args: ["{{password}}", "{{cvc}}", "{{month}}", "737 items"] };
      const steps = [{ tool: "evaluate_script", arguments: echo, as: "texts" }];
      writeFileSync(join(sandbox.cwd, "short.json"), JSON.stringify({ version: 1, variables, steps }));
      const flags = Object.entries(values).flatMap(([name, value]) => ["--var", `${name}=${value}`]);
      const { stdout, stderr } = await sandbox.runCli(["run", "short.json", "--output", "json", ...flags]);
      assert.ok(
        stdout.replace(/\s*\n\s*/g, "").includes('["<redacted>","<redacted>","12","737 items"]'),
        stdout + stderr,
      );
    });

    test("a variable replaces only the field that it names", async () => {
      await openPage(
        ["Quantity", "Floor", "Street"].map((name) => `<input aria-label="${name}">`).join(""),
        "/v/2?page=2",
      );
      const fields = Object.entries({ Quantity: "2", Floor: "2", Street: "2 High Street" });
      await client.callOk("fill_form", {
        fields: fields.map(([name, value]) => ({ selector: `label=${name}`, value })),
      });
      const listValues = ({ inputs }: any) => inputs[1].fields.map(({ value }: any) => value);
      const flow = await saveFlow({ qty: "2" });
      assert.deepEqual(listValues(flow), ["{{qty}}", "2", "2 High Street"]);
      assert.equal(flow.inputs[0].url, `${site.url}/v/2?page=2`);
      assert.match(flow.reply, /keeps its recorded text in "Floor"/);
      assert.deepEqual(listValues(await saveFlow({ floor: "2", qty: "2" })), ["{{qty}}", "{{floor}}", "2 High Street"]);
      const refusal = await client.call("save_flow", { savePath: "ambiguous.json", variables: { amount: "2" } });
      assert.match(refusal.text, /amount occurs more than once: "Quantity" in step 2, "Floor" in step 2/);
    });

    test("a password is a variable however it was typed", async () => {
      await openPage(LOGIN_FORM);
      await client.callOk("type_text", { selector: "label=User", text: "ann\tq7\thello\n" });
      assert.equal((await saveFlow()).inputs[1].text, "ann\t{{password}}\thello\n");

      await openPage(LOGIN_FORM);
      await client.callOk("click", { selector: "label=Password" });
      for (const key of ["Shift+z", "x", "Backspace", "Space", "9", "Enter"]) await client.callOk("press_key", { key });
      const { inputs, variables } = await saveFlow();
      assert.deepEqual(inputs.slice(2), [{ text: "{{password}}" }, { key: "Enter" }]);
      assert.deepEqual(variables, { password: { secret: true } });
    });

    test("a password is not substituted into a URL or another field", async () => {
      await openPage(LOGIN_FORM, "/admin/login");
      await client.callOk("fill", { selector: "label=User", value: "admin" });
      await client.callOk("fill", { selector: "label=Password", value: "admin" });
      const { inputs } = await saveFlow();
      assert.deepEqual(
        inputs.map(({ url, value }: any) => url ?? value),
        [`${site.url}/admin/login`, "admin", "{{password}}"],
      );

      await openPage(LOGIN_FORM, "/login?next=Xk3-pq9z");
      await client.callOk("fill", { selector: "label=Password", value: "Xk3-pq9z" });
      const flow = await saveFlow();
      assert.doesNotMatch(flow.text, /Xk3/);
      assert.equal(flow.inputs[0].url, `${site.url}/login?next={{url_value}}`);
    });
  });
}
