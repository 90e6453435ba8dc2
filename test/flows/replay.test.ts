import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { repoRoot } from "../../scripts/repo-root.ts";
import { waitUntil, findUid, useSandbox } from "../support/index.ts";
import type { McpClient } from "../support/mcp.ts";
import type { FixtureServer } from "../support/server.ts";
import { EXPECTED_ORDER, PASSWORD, placeOrder, createShop } from "./shop.ts";

const sandbox = useSandbox();
const { orders, routes } = createShop();
const env = { TABWIRE_VAR_PASSWORD: PASSWORD };
const readProjectFile = (...path: string[]) => readFileSync(join(sandbox.cwd, ...path), "utf8");
const writeProjectFile = (name: string, text: string) => writeFileSync(join(sandbox.cwd, name), text);
let client: McpClient;
let site: FixtureServer;

// The MCP client keeps the hub's browser open between the CLI commands.
before(async () => {
  site = await sandbox.startServer({ routes });
  client = await sandbox.startMcp();
  await placeOrder(client, site.url);
  assert.deepEqual(orders.splice(0), [EXPECTED_ORDER]);
  const variables = { city: "Lisbon", product: "Kettle 4" };
  await client.callOk("save_flow", { savePath: "order.mts", variables });
  assert.match(
    await client.callOk("save_flow", { savePath: "order.json", variables, restart: true }),
    /TABWIRE_VAR_PASSWORD/,
  );
});

test("save_flow stores role, name and container selectors, and no uid or password", () => {
  const { version, variables, steps } = JSON.parse(readProjectFile("order.json"));
  assert.equal(version, 1);
  assert.deepEqual(variables, {
    city: { default: "Lisbon" },
    product: { default: "Kettle 4" },
    password: { secret: true },
  });
  assert.deepEqual(steps[1].arguments.fields[1], {
    selector: 'role=textbox[name="City"][within="Shipping"]',
    value: "{{city}}",
  });
  assert.deepEqual(
    steps.slice(5, 10).map((step: any) => step.arguments.selector),
    [
      'role=button[name="Add"][within="{{product}}"]',
      'role=button[name="Choose"][within="Team"]',
      'text="Silver"',
      'role=button[name="Order"]',
      'role=button[name="Order"][within="Are you sure?"]',
    ],
  );
  for (const file of ["order.json", "order.mts"]) assert.doesNotMatch(readProjectFile(file), /tr0ub4dor|"uid"/);
});

for (const flags of [[], ["--browser", "firefox", "--isolated"]]) {
  test(`run replays a flow on a page whose ids and element order changed (${flags[1] ?? "chrome"})`, async () => {
    const { code, stderr } = await sandbox.runCli(["run", "order.json", "--var", 'product=Pan 12"', ...flags], { env });
    assert.equal(code, 0, stderr);
    assert.match(stderr, /^11\/11 wait_for Sent to \{\{city\}\}$/m);
    assert.deepEqual(orders.splice(0), [{ ...EXPECTED_ORDER, product: 'Pan 12"' }]);
  });
}

test("run exits with code 1 on failure, and saves the failed step, a snapshot and a screenshot", async () => {
  const args = ["run", "order.json", "--var", "product=Kettle", "--evidence", "out", "--step-timeout-ms", "3000"];
  const { code, stderr } = await sandbox.runCli(args, { env });
  assert.equal(code, 1);
  assert.match(stderr, /not_found: Step 6 of 11 \(click role=button/);
  assert.deepEqual(readdirSync(join(sandbox.cwd, "out")).sort(), ["failure.json", "screenshot.png", "snapshot.txt"]);
  assert.equal(JSON.parse(readProjectFile("out", "failure.json")).number, 6);
  assert.match(readProjectFile("out", "snapshot.txt"), /"Password" value=<redacted>/);
  assert.deepEqual(orders, []);
  assert.match((await sandbox.runCli(["run", "order.json"])).stderr, /password has no value: set TABWIRE_VAR_PASSWORD/);
});

test("the generated SDK script type-checks and runs", async () => {
  mkdirSync(join(sandbox.cwd, "node_modules"));
  symlinkSync(repoRoot, join(sandbox.cwd, "node_modules", "tabwire"), "junction");
  const compilerOptions = {
    noEmit: true,
    typeRoots: [join(repoRoot, "node_modules/@types")],
    paths: { tabwire: [join(repoRoot, "src/sdk/index.ts")] },
  };
  const files = ["order.mts", join(repoRoot, "src/page/injected-sources.d.ts")];
  writeProjectFile(
    "tsconfig.json",
    JSON.stringify({ extends: join(repoRoot, "tsconfig.json"), compilerOptions, files, include: [] }),
  );
  const tscResult = spawnSync(
    process.execPath,
    [join(repoRoot, "node_modules/typescript/bin/tsc"), "-p", sandbox.cwd],
    {
      encoding: "utf8",
    },
  );
  assert.equal(tscResult.status, 0, tscResult.stdout);
  await sandbox.runCli(["run", "order.json", "--write-script", "order.mjs"]);
  const { code, stderr } = await sandbox.runNode(["order.mjs"], { env: { ...env, TABWIRE_VAR_PRODUCT: 'Pan 12"' } });
  assert.equal(code, 0, stderr);
  assert.deepEqual(orders.splice(0), [{ ...EXPECTED_ORDER, product: 'Pan 12"' }]);
});

test("run --each runs the flow for each CSV row, isolates a failure and resumes", async () => {
  const createCsv = (lastProduct: string) =>
    `\uFEFFCity;Product;Password\r\n007;Toaster;hunter22\r\n\r\n"Évora; Sé";Kettle 40;hunter22\r\nFaro;${lastProduct};hunter22\r\n;;\r\n`;
  const args = ["run", "order.json", "--each", "rows.csv", "--results", "results.jsonl", "--step-timeout-ms", "4000"];
  writeProjectFile("rows.csv", createCsv("Nothing"));
  const firstRun = await sandbox.runCli(args);
  assert.equal(firstRun.code, 1);
  assert.match(firstRun.stdout, /^2 of 3 rows done, 1 failed/);
  assert.match(firstRun.stderr, /Line 5: not_found: Step 6/);
  assert.deepEqual(new Set(orders.splice(0).map(({ shipping }) => shipping)), new Set(["007", "Évora; Sé"]));
  assert.doesNotMatch(readProjectFile("results.jsonl"), /hunter22/);
  writeProjectFile("rows.csv", createCsv("Toaster"));
  assert.equal((await sandbox.runCli(args)).code, 0);
  assert.deepEqual(orders.splice(0), [
    { ...EXPECTED_ORDER, shipping: "Faro", product: "Toaster", password: "hunter22" },
  ]);
});

test("a flow replays popups, frames, typed secrets and outputs", async () => {
  site.routes["/start"] = '<a href="/code" target="_blank">Verify</a>';
  site.routes["/code"] =
    `<label>PIN <input id="pin"></label><iframe src="/inner"></iframe><button onclick="out.textContent = pin.value.length + pin.value">Go</button><p id="out">`;
  site.routes["/inner"] = "<p>Inner {{text}}</p>";
  await client.callOk("navigate_page", { url: `${site.url}/start` });
  const target = /tab-\d+/.exec(await client.callOk("click", { selector: "a" }))![0];
  await client.callOk("wait_for", { target, text: "Inner {{text}}" });
  await client.callOk("click", { uid: findUid(await client.callOk("take_snapshot", { target }), 'textbox "PIN"') });
  await client.callOk("type_text", { target, text: "731" });
  await client.callOk("get_text", { target: `${target} frame:inner`, format: "text" });
  await client.callOk("evaluate_script", { target, expression: "pin.value.length" });
  await client.callOk("save_flow", { savePath: "tabs.json", restart: true });
  assert.doesNotMatch(readProjectFile("tabs.json"), /"731"/);
  const { stdout, stderr } = await sandbox.runCli(["run", "tabs.json", "--var", "pin=55555", "--output", "json"]);
  assert.deepEqual(JSON.parse(stdout || JSON.stringify(stderr)), { text: "Inner {{text}}", value: 5 });
});

test("[within] does not match an element in a sibling container, and is generated on a large page", async () => {
  const createRowHtml = (number: number) => `<tr><td>${number}<td>Order ${number}<td><button>Delete</button>`;
  site.routes["/cards"] =
    `<div><div class="card"><h3>One</h3></div><div class="card"><h3>Two</h3><button>Buy</button></div></div>
    <table><tr><td>Three<td><tr><td>Four<td><button>Sell</button></table>`;
  site.routes["/large"] = `<table>${Array.from({ length: 900 }, (_, index) => createRowHtml(index)).join("")}</table>`;
  await client.callOk("navigate_page", { url: `${site.url}/cards` });
  for (const [name, otherContainer, ownContainer] of [
    ["Buy", "One", "Two"],
    ["Sell", "Three", "Four"],
  ]) {
    await client.callOk("wait_for", { selector: `text=${name}[within="${ownContainer}"]` });
    await client.callOk("wait_for", { selector: `text=${name}[within="${otherContainer}"]`, state: "detached" });
  }
  await client.callOk("navigate_page", { url: `${site.url}/large` });
  await client.callOk("click", { selector: "tr:nth-child(41) button" });
  assert.match(await client.callOk("save_flow"), /click role=button\[name="Delete"\]\[within="Order 40"\]$/);
});

test("save_flow adds a navigation step for an already open tab, and replaces the URL's token with a variable", async () => {
  site.routes["/reset"] = "<button>Go</button>";
  await client.callOk("navigate_page", { url: `${site.url}/reset?page=2&access_token=Zm9vYmFyYmF6cXV4MTIzNDU2%2B78` });
  await client.callOk("save_flow", { restart: true });
  await client.callOk("click", { selector: "button" });
  await client.callOk("save_flow", { savePath: "reset.json" });
  const { variables, steps } = JSON.parse(readProjectFile("reset.json"));
  assert.deepEqual(steps[0], {
    tool: "navigate_page",
    arguments: { url: `${site.url}/reset?page=2&access_token={{token}}` },
  });
  assert.deepEqual(variables, { token: { secret: true } });
});

test("save_flow does not save the response to a prompt for a secret", async () => {
  site.routes["/ask"] = `<button onclick="prompt('Your name?'); prompt('Gift card PIN?')">Ask</button>`;
  await client.callOk("navigate_page", { url: `${site.url}/ask` });
  await client.callOk("click", { selector: "button" });
  for (const promptText of ["Ana", "731"]) {
    await waitUntil(
      "the prompt",
      async () => !(await client.call("handle_dialog", { accept: true, promptText })).isError,
    );
  }
  await client.callOk("save_flow", { savePath: "ask.json" });
  const { variables, steps } = JSON.parse(readProjectFile("ask.json"));
  assert.deepEqual(variables.pin, { secret: true });
  assert.deepEqual(
    steps.slice(-2).map((step: any) => step.arguments.promptText),
    ["Ana", "{{pin}}"],
  );
});
