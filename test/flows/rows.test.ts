import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { text as readBody } from "node:stream/consumers";
import { before, test } from "node:test";
import { repoRoot } from "../../scripts/repo-root.ts";
import { getProjectKey } from "../../src/engine/artifacts.ts";
import { requireWholeMatches } from "../../src/flows/placeholders.ts";
import { readRows } from "../../src/flows/rows.ts";
import { useSandbox } from "../support/index.ts";
import type { FixtureServer } from "../support/server.ts";

/** Files that release 0.3.0 wrote. */
const VERSION_1 = join(repoRoot, "test/fixtures/version-1");
const sandbox = useSandbox();
const readText = (name: string) => readFileSync(join(sandbox.cwd, name), "utf8");
const writeText = (name: string, text: string) => writeFileSync(join(sandbox.cwd, name), text);
const writeFlow = (name: string, variables: object, steps: [string, object, string?][]) =>
  writeText(
    name,
    JSON.stringify({
      version: 1,
      variables,
      steps: steps.map(([tool, input, as]) => ({ tool, arguments: input, as })),
    }),
  );
const payments: string[] = [];
let site: FixtureServer;

function respondWith(render: (request: IncomingMessage, form: URLSearchParams, response: ServerResponse) => string) {
  return (request: IncomingMessage, response: ServerResponse) =>
    void readBody(request).then((body) => {
      const html = render(request, new URLSearchParams(body), response);
      response.setHeader("content-type", "text/html").end(html);
    });
}

before(async () => {
  const fields = ["Payee", "IBAN", "Amount"].map((name) => `<input name="${name}" aria-label="${name}">`).join("");
  site = await sandbox.startServer({
    routes: {
      "/pay": `<form method="post" action="/paid">${fields}<button>Pay</button></form>`,
      "/paid": respondWith((_, form) => (payments.push(form.get("IBAN")!), `<h1>Paid ${form.get("Amount")}</h1>`)),
      "/login": respondWith(({ headers }) =>
        headers.cookie
          ? "Logged in already"
          : '<form method="post" action="/session"><input type="password" name="code"></form>',
      ),
      "/session": respondWith(
        (_, form, response) => (response.setHeader("set-cookie", `id=${form.get("code")!.length}`), "OK"),
      ),
      "/account": respondWith(({ headers }) => `<h1>${headers.cookie}</h1>`),
    },
  });
  for (const name of ["pay.json", "distinct.jsonl", "alike.jsonl"])
    copyFileSync(join(VERSION_1, name), join(sandbox.cwd, name));
  // An open client keeps the browser running between commands.
  await (await sandbox.startMcp()).callOk("list_pages");
});

async function runPayments(results: string, rows: string[], flags: string[] = [], header = "payee,iban,amount") {
  writeText("payments.csv", [header, ...rows].join("\n"));
  const args = ["run", "pay.json", "--each", "payments.csv", "--results", results, ...flags];
  const { code, stderr } = await sandbox.runCli(args, { env: { TABWIRE_VAR_SITE: site.url } });
  return { code, stderr, paid: payments.splice(0).sort() };
}

test("rows that differ only in a secret column resume apart, and a changed run reuses no result", async () => {
  const rows = ["Rent,DE22,50", "Rent,DE33,50"];
  assert.deepEqual((await runPayments("new.jsonl", rows)).paid, ["DE22", "DE33"]);
  assert.deepEqual((await runPayments("new.jsonl", ["Rent,DE11,50", ...rows])).paid, ["DE11"]);
  const results = readText("new.jsonl");
  assert.doesNotMatch(results, /DE\d\d/);

  const expectRejection = ({ code, stderr, paid }: Awaited<ReturnType<typeof runPayments>>, message: RegExp) => {
    assert.deepEqual([code, paid, readText("new.jsonl")], [2, [], results]);
    assert.match(stderr, message);
  };
  expectRejection(await runPayments("new.jsonl", rows, ["--var", `site=${site.url}/.`]), /the variable site changed/);
  const annotatedRows = [...rows, "Rent,DE44,50"].map((row) => `${row},checked`);
  const header = "payee,iban,amount,note";
  expectRejection(await runPayments("new.jsonl", annotatedRows, [], header), /line 2, with the same variables/);
  const flowText = readText("pay.json");
  writeText("pay.json", flowText.replace('"h1"', '"body > h1"'));
  expectRejection(await runPayments("new.jsonl", rows), /the flow changed/);
  assert.deepEqual((await runPayments("new.jsonl", annotatedRows, ["--keep-results"], header)).paid, ["DE44"]);
  writeText("pay.json", flowText);
});

test("version 1 results migrate with no row run twice, or are refused unchanged", async () => {
  const rows = ["Cy,DE33,30", "Bob,DE22,20", "Ann,DE11,10"];
  const { stderr, paid } = await runPayments("distinct.jsonl", rows);
  assert.deepEqual(paid, ["DE33"]);
  assert.match(stderr, /Migrated 2 results/);
  assert.deepEqual(readText("distinct.jsonl").match(/Paid \d+/g), ["Paid 30", "Paid 20", "Paid 10"]);
  assert.deepEqual((await runPayments("distinct.jsonl", rows)).paid, []);

  const similarRows = ["Rent,DE22,50", "Rent,DE33,50", "Rent,DE11,50"];
  const refusal = await runPayments("alike.jsonl", similarRows);
  assert.deepEqual([refusal.code, refusal.paid], [2, []]);
  assert.match(refusal.stderr, /line 2, 3, 4, but version 1 did not record secret columns/);
  assert.equal(readText("alike.jsonl"), readFileSync(join(VERSION_1, "alike.jsonl"), "utf8"));
  assert.deepEqual((await runPayments("alike.jsonl", similarRows, ["--keep-results"])).paid, ["DE11"]);
});

for (const flags of [[], ["--browser", "firefox", "--isolated"]]) {
  test(`each row that logs in has its own cookies, in its new tabs too (${flags[1] ?? "chrome"})`, async () => {
    const steps = [
      { tool: "navigate_page", arguments: { url: `${site.url}/login` } },
      { tool: "fill", arguments: { selector: "input", value: "{{password}}", submit: true } },
      { tool: "new_page", arguments: { url: `${site.url}/account` }, opens: "account" },
      { tool: "get_text", arguments: { selector: "h1", format: "text" }, tab: "account", as: "cookie" },
    ];
    writeText("login.json", JSON.stringify({ version: 1, variables: { password: { secret: true } }, steps }));
    writeText("logins.csv", "password\nx\nxx\nxxx\n");
    const { code, stdout, stderr } = await sandbox.runCli([
      "run",
      "login.json",
      "--each",
      "logins.csv",
      "--concurrency",
      "2",
      ...flags,
    ]);
    assert.equal(code, 0, stderr);
    assert.deepEqual(stdout.match(/id=\d/g), ["id=1", "id=2", "id=3"]);
  });
}

test("a single run that finds no login form names --separate-cookies, which makes it pass", async () => {
  writeFlow("relogin.json", { password: { secret: true } }, [
    ["navigate_page", { url: `${site.url}/login` }],
    ["fill", { selector: "input", value: "{{password}}", submit: true }],
  ]);
  const runLogin = (...flags: string[]) => sandbox.runCli(["run", "relogin.json", "--var", "password=xxxx", ...flags]);
  const client = await sandbox.startMcp();
  await client.callOk("navigate_page", { url: `${site.url}/login` });
  await client.callOk("fill", { selector: "input", value: "xxxx", submit: true });
  const { code, stderr } = await runLogin("--step-timeout-ms", "1500");
  assert.equal(code, 1, stderr);
  assert.match(stderr, /may be logged in already. --separate-cookies/);
  assert.equal((await runLogin("--separate-cookies")).code, 0);
});

test("a path from a row or a page stays in its directory, and replaces no other output or input", async () => {
  mkdirSync(join(sandbox.cwd, "out"));
  symlinkSync(sandbox.userHome, join(sandbox.cwd, "out", "link"), "junction");
  const runWithPath = (savePath: string, names: string) => {
    writeFlow("save.json", { name: {} }, [
      ["evaluate_script", { expression: "(name) => name", args: ["{{name}}"] }, "title"],
      ["get_text", { savePath }],
    ]);
    writeText("names.csv", `name\n${names}`);
    return sandbox.runCli(["run", "save.json", "--each", "names.csv", "--concurrency", "1"]);
  };
  const refusals: [string, string, RegExp][] = [
    ["out/{{name}}.txt", "same\nsame", /\(line 3\) is also written by line 2/],
    ["out/{{name}}.txt", "a\n../b", /"out\/..\/b.txt" \(line 3\) is outside/],
    ["out/{{name}}.txt", "link/b", /is outside/],
    ["{{name}}.csv", "names", /is this run's flow, rows or results file/],
    ["out/{{title}}.txt", "../b", /is outside/],
    ["{{title}}.json", "pay", /never replaces a file/],
  ];
  for (const [savePath, names, message] of refusals) assert.match((await runWithPath(savePath, names)).stderr, message);
  assert.deepEqual(
    ["out/a.txt", "out/same.txt", "b.txt"].filter((name) => existsSync(join(sandbox.cwd, name))),
    [],
  );
  assert.match((await runWithPath("out/page.txt", "a\nb")).stderr, /Line 3: .* Saved to out\/page-line-3.txt/);
  assert.deepEqual(readdirSync(join(sandbox.cwd, "out")).sort(), ["link", "page-line-2.txt", "page-line-3.txt"]);
  assert.match(
    (await sandbox.runCli(["run", "save.json", "--write-script", "./save.json"])).stderr,
    /would replace the input/,
  );

  writeFlow("save.json", { directory: {} }, [["get_text", { savePath: "{{directory}}/page.txt" }]]);
  assert.equal((await sandbox.runCli(["run", "save.json", "--var", "directory=../user"])).code, 0);
  assert.ok(existsSync(join(sandbox.userHome, "page.txt")));
});

test("a step's notes are printed", async () => {
  site.routes["/slow"] = `<button onclick="fetch('/never')">Go</button>`;
  site.routes["/never"] = () => {};
  writeFlow("notes.json", {}, [
    ["navigate_page", { url: `${site.url}/slow` }],
    ["click", { selector: "button" }],
  ]);
  assert.match(
    (await sandbox.runCli(["run", "notes.json"])).stderr,
    /Step 2 \(click button\): The page has not settled: it is still waiting for GET ".*\/never"/,
  );
});

test("a selector with a variable matches whole, and a password in a URL is refused", async () => {
  const selectors = ["text={{who}}", 'role=link[name=Dr {{who}}][within="A"]', "{{who}}", 'text=Go[within="{{who}}"]'];
  assert.deepEqual(
    selectors.map((selector) => requireWholeMatches({ tool: "click", arguments: { selector } }).arguments!.selector),
    ['text="{{who}}"', 'role=link[name="Dr {{who}}"][within="A"]', ...selectors.slice(2)],
  );
  writeFlow("leak.json", { password: { secret: true } }, [
    ["navigate_page", { url: `${site.url}/{{password}}/login` }],
  ]);
  assert.match(
    (await sandbox.runCli(["run", "leak.json"])).stderr,
    /step 1: url contains the password \{\{password\}\}/,
  );
});

test("an ambiguous header, an extra cell and a missing cell are refused", () => {
  const refusals: [string, RegExp][] = [
    ["City,\nname,city\nAnn,Faro", /ambiguous header: it could be line 1 \("City,"\) or line 2/],
    ["name,town\nAnn,city\nBob,Faro", /ambiguous header/],
    ["city,note\nFaro,1,\n", /line 2: it has 3 cells, and the header 2/],
    ["name,city,\nLee,Ann,Faro\n", /line 2: it has 3 cells, and the header 2/],
    ["name,city,note\nFaro,late\n", /line 2: it has 2 cells, and the header 3/],
    ["city,date,amount\nFaro,May,5\nTotal,,5", /line 3: it holds a total/],
    ["city,amount\n,€\nFaro,5", /line 2: it holds units/],
    ['{"city":"Faro","City":"Porto"}', /two keys for the variable city/],
  ];
  for (const [text, message] of refusals) {
    writeText("cities", text);
    assert.throws(() => readRows(join(sandbox.cwd, "cities"), ["city"]), message);
  }
});

test("a version 1 task and settings file open whole, and the task's tab is reopened", async () => {
  const directory = join(sandbox.home, "tasks", getProjectKey({ cwd: sandbox.cwd } as never));
  mkdirSync(directory, { recursive: true });
  const stored = readFileSync(join(VERSION_1, "invoices.json"), "utf8").replace(/http:\/\/[\d.:]+/, site.url);
  writeFileSync(join(directory, "invoices.json"), stored);
  const { version: _, tabs, ...expected } = JSON.parse(stored);
  const { task } = JSON.parse((await sandbox.runCli(["task", "invoices", "--output", "json"])).stdout);
  assert.deepEqual(task, { ...expected, tabs: [{ label: "bank", url: tabs[0].url }], cutOff: [] });

  copyFileSync(join(VERSION_1, "settings.json"), join(sandbox.home, "settings.json"));
  const { stdout } = await sandbox.runCli(["evaluate_script", "location.href", "--target", "label:bank"]);
  assert.ok(stdout.includes(tabs[0].url), stdout);
  assert.match((await sandbox.runCli(["navigate_page", "http://blocked.localhost/"])).stderr, /denied/);
});
