import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { before, test } from "node:test";
import fc from "fast-check";
import { TabwireError } from "../../src/utils/errors.ts";
import { VERSION } from "../../src/version.ts";
import { parseOperands, extractFlags } from "../../src/cli/flags.ts";
import { CLI_PATH } from "../support/cli.ts";
import { useSandbox } from "../support/index.ts";
import { startScriptedHub } from "../support/scripted-hub.ts";

const sandbox = useSandbox();
let scriptedHub: Awaited<ReturnType<typeof startScriptedHub>>;
before(async () => void (scriptedHub = await startScriptedHub(sandbox)));

test("the CLI converts arguments to the types in the tool's schema", async () => {
  const cases: [string[], object][] = [
    [["fill", "b3", "007", "--submit"], { uid: "b3", value: "007", submit: true }],
    [["fill", "--selector", "a1", "--", "--help"], { selector: "a1", value: "--help" }],
    [["fill", "h1", "--value", ""], { selector: "h1", value: "" }],
    [
      ["--headless", "take-screenshot", "--fullPage=false", "--render-width", "800"],
      { fullPage: false, renderWidth: 800 },
    ],
    [["scroll", "--deltaY", "-600"], { deltaY: -600 }],
    [["handle_dialog", "--accept", "false"], { accept: false }],
    [
      ["click", "text=Go", "--json", '{"uid":"b1","clickCount":2}', "--click-count=3"],
      { selector: "text=Go", clickCount: 3 },
    ],
    [["click", "b1", "--modifiers", "Alt", "--modifiers", "Shift"], { uid: "b1", modifiers: ["Alt", "Shift"] }],
    [["evaluate_script", "f", "--args", '[1,{"uid":"b5"}]'], { expression: "f", args: [1, { uid: "b5" }] }],
  ];
  for (const [args, input] of cases) {
    const { stdout, stderr } = await sandbox.runCli(args);
    assert.deepEqual(JSON.parse(stdout || JSON.stringify(stderr)), input, args.join(" "));
  }
  const stdinResult = await sandbox.runCli(["click", "--json", "-", "--output", "json"], {
    input: '\uFEFF{"uid":"b2"}\r\n',
  });
  assert.equal(stdinResult.stdout, '{"uid":"b2"}\n');
});

test("flag parsing preserves any text in --flag=value and after --", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary" }),
      fc.array(fc.constantFrom("--", "--value", "-h", "x")),
      (value, operands) => {
        const { texts, rest } = extractFlags([`--value=${value}`, "--", ...operands], {
          value: { kind: { placeholder: "v" } },
        });
        assert.deepEqual([texts.get("value"), parseOperands(rest, [], "")], [[value], operands]);
      },
    ),
    { seed: 1 },
  );
});

test("a usage error prints one line with a fix, exits with code 2 and calls no tool", async () => {
  scriptedHub.calls.length = 0;
  const cases: [string[], RegExp][] = [
    [["clik"], /^unknown_tool: .*Did you mean click\?/],
    [["click", "--selecter", "a"], /no flag --selecter\. Did you mean --selector\?/],
    [["click", "--x", "left"], /--x must be a number, not "left"/],
    [["fill", "b3", "two", "words"], /no parameter for "words"\. Put quotes/],
    [["click", "--json", "{"], /--json must be a JSON object/],
    [["--hedless", "click"], /Did you mean --headless\?/],
    [["stop", "now"], /takes no argument/],
  ];
  for (const [args, message] of cases) {
    const { code, stdout, stderr } = await sandbox.runCli(args);
    assert.match(stderr, message);
    assert.deepEqual([code, stdout, stderr.trim().split("\n").length], [2, "", 1]);
  }
  assert.equal(scriptedHub.calls.length, 0);
});

test("--help in any position prints help and calls no tool", async () => {
  scriptedHub.calls.length = 0;
  assert.match(
    (await sandbox.runCli(["click", "b5", "--nonsense", "--help"])).stdout,
    /^Usage: tabwire click .*--session/s,
  );
  assert.match((await sandbox.runCli(["-h", "stop"])).stdout, /^Usage: tabwire stop .*--all/s);
  assert.match((await sandbox.runCli([])).stdout, /Examples:.*navigate_page.*--auto-connect/s);
  assert.equal((await sandbox.runCli(["--version"])).stdout, `${VERSION}\n`);
  assert.equal(scriptedHub.calls.length, 0);
});

test("--list and --capabilities report the tools that the browser does not support", async () => {
  assert.match((await sandbox.runCli(["--list", "--browser", "firefox"])).stdout, /Unavailable:\s+Firefox/);
  const { stdout } = await sandbox.runCli(["--capabilities", "--browser=firefox", "--output=json"]);
  const { tools, unavailableTools } = JSON.parse(stdout);
  assert.ok(
    tools.includes("click") && unavailableTools.some(({ name }: { name: string }) => name === "focus_emulation"),
  );
});

test("the session name defaults to the working directory", async () => {
  await sandbox.runCli(["list_pages"]);
  await sandbox.runCli(["list_pages", "--session", "shop"]);
  assert.deepEqual(
    scriptedHub.calls.slice(-2).map(({ caller }) => caller.session),
    [sandbox.cwd, "shop"],
  );
});

test("the CLI writes the result to stdout, and progress, notes and errors to stderr", async () => {
  scriptedHub.handleCall = ({ onProgress }) => (onProgress?.("working"), { text: "done", notes: ["by the way"] });
  assert.deepEqual(await sandbox.runCli(["click"]), { code: 0, stdout: "done\n", stderr: "working\nby the way\n" });
  scriptedHub.handleCall = () => Promise.reject(new TabwireError("covered", "Close it first."));
  assert.deepEqual(await sandbox.runCli(["click"]), { code: 1, stdout: "", stderr: "covered: Close it first.\n" });
  const { error } = JSON.parse((await sandbox.runCli(["click", "--output", "json"])).stderr);
  assert.deepEqual(error, { code: "covered", message: "Close it first.", mayHaveHappened: false });
});

test("the CLI writes a large result in full, and exits with code 0 if stdout closes early", async () => {
  const longText = "é".repeat(3_000_000);
  scriptedHub.handleCall = () => ({ text: longText });
  assert.ok((await sandbox.runCli(["get_text"])).stdout === `${longText}\n`);
  const child = spawn(process.execPath, [CLI_PATH, "get_text"], { env: sandbox.env });
  child.stdout.once("data", () => child.stdout.destroy());
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, "exit")]), ["", [0, null]]);
});
