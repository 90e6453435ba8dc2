import assert from "node:assert/strict";
import { test } from "node:test";
import { countTokens } from "gpt-tokenizer";
import { ScriptedAgent, type ToolCall } from "../scripts/bench/tasks/agent.ts";
import { APPLICATIONS } from "../scripts/bench/tasks/applications/index.ts";
import { computeLatencyMs } from "../scripts/bench/tasks/latency-proxy.ts";
import {
  agentBrowserProtocol,
  createChromeDevtoolsProtocol,
  playwrightProtocol,
  tabwireProtocol,
} from "../scripts/bench/tasks/protocols.ts";
import { formatReport, hashTask } from "../scripts/bench/tasks/results.ts";
import { click, fill, fillAndSubmit, type Step } from "../scripts/bench/tasks/task.ts";

const FORM = 'page "Form"\n"Your code is X7"\nb1 textbox "Code"\nb2 button "Save"';
const SAVED = '+ status "Saved"';
const STEPS: Step[] = [
  { observe: /code is (?<code>\w+)/, actions: [fill("Code", "{code}"), click("button", "Save")] },
  { observe: /Saved/ },
];

/** Answers each call with the next of `replies`, in 10 ms. A reply that starts with "error" is a tool error. */
function createAgent(replies: string[], protocol = tabwireProtocol) {
  const calls: ToolCall[] = [];
  const agent = new ScriptedAgent({
    protocol,
    waitForModel: async () => {},
    async callTool(call) {
      const text = replies[calls.push(call) - 1] ?? "";
      return { text, isError: text.startsWith("error"), durationMs: 10 };
    },
  });
  const runSteps = (steps: Step[]) => agent.runTask({ startPath: "/", steps }, "http://app.test");
  return { usage: agent.usage, calls, runSteps };
}

test("a step's actions share a turn, and use references and text from a reply", async () => {
  const replies = [FORM, "Filled", SAVED];
  const { usage, calls, runSteps } = createAgent(replies);
  await runSteps(STEPS);
  const tokenCount = replies.reduce((sum, reply) => sum + countTokens(reply), 0);
  assert.deepEqual(usage, { turnCount: 2, callCount: 3, tokenCount, toolTimeMs: 30 });
  assert.deepEqual(calls[1]!.arguments, { uid: "b1", value: "X7", submit: undefined });
  assert.deepEqual(calls[2]!.arguments, { uid: "b2" });
});

test("each further snapshot costs a turn", async () => {
  const { usage, runSteps } = createAgent(["Loaded", 'page "Form"', FORM, "Filled", "Clicked", SAVED]);
  await runSteps(STEPS);
  assert.equal(usage.turnCount, 5);
});

test("text from before an action, or from a removed line, is not its outcome", async () => {
  const { usage, runSteps } = createAgent([`${FORM}\n"Saved"`, "Filled", '- "Saved"', SAVED]);
  await runSteps(STEPS);
  assert.equal(usage.turnCount, 3);
});

test("an earlier reference is reused unless a reply removed it", async () => {
  const steps = [{ actions: [fill("Code", "1")] }, { observe: /Valid/, actions: [click("button", "Save")] }];
  const reusing = createAgent([FORM, '+ "Valid"']);
  await reusing.runSteps(steps);
  assert.equal(reusing.usage.turnCount, 3);
  const removing = createAgent([FORM, '+ "Valid"\n- b2 button "Save"', 'page "Form"\nb9 button "Save"']);
  await removing.runSteps(steps);
  assert.equal(removing.usage.turnCount, 4);
  assert.deepEqual(removing.calls.at(-1)!.arguments, { uid: "b9" });
});

test("a failed action costs a snapshot and a retry, and earlier actions are not repeated", async () => {
  const { usage, calls, runSteps } = createAgent([FORM, "Filled", "error: stale", FORM.replace("b2", "b3"), SAVED]);
  await runSteps(STEPS);
  assert.equal(usage.turnCount, 4);
  assert.deepEqual(
    calls.map(({ name }) => name),
    ["navigate_page", "fill", "click", "take_snapshot", "click"],
  );
  assert.deepEqual(calls.at(-1)!.arguments, { uid: "b3" });
});

test("the agent searches first if the step has a search term, and follows a capped snapshot with a complete one", async () => {
  const { calls, runSteps } = createAgent(["Loaded", "", 'page "Long"\n… more: cursor "c1"', SAVED]);
  await runSteps([{ searchText: "status", observe: /Saved/ }]);
  assert.deepEqual(
    calls.slice(1).map((call) => call.arguments),
    [{ query: "status" }, {}, { maxTokens: 0 }],
  );
});

test("a target that no reply shows fails the task without any action", async () => {
  const { calls, runSteps } = createAgent([FORM]);
  await assert.rejects(runSteps([{ actions: [click("button", "Delete")] }]), /Step 1 failed at Delete/);
  assert.ok(calls.every(({ name }) => name !== "click"));
});

test("each peer's snapshot format gives the reference that follows the anchor text", async () => {
  const peers = [
    [
      playwrightProtocol,
      '```yaml\n- button "Edit" [ref=e1]\n- text: Tea\n- button [ref=e2]:\n  - generic: Edit\n```',
      { target: "e2" },
    ],
    [
      agentBrowserProtocol,
      '- button "Edit" [ref=e1]\n- StaticText "Tea"\n- button "Edit" [ref=e2]',
      { selector: "@e2" },
    ],
    [
      createChromeDevtoolsProtocol(1),
      'uid=1_1 button "Edit"\nuid=1_2 "Green\nTea"\nuid=1_3 button "Edit"',
      { pageId: 1, uid: "1_3", includeSnapshot: true },
    ],
  ] as const;
  for (const [protocol, snapshot, expectedArguments] of peers) {
    const { usage, calls, runSteps } = createAgent(["Loaded", snapshot], protocol);
    await runSteps([{ actions: [click("button", "Edit", /Tea/)] }]);
    assert.equal(usage.turnCount, 3);
    assert.deepEqual(calls.at(-1)!.arguments, expectedArguments);
  }
});

test("chrome-devtools-mcp is asked for one snapshot per turn", async () => {
  const { calls, runSteps } = createAgent(
    ['uid=1_1 textbox "A"\nuid=1_2 textbox "B"'],
    createChromeDevtoolsProtocol(1),
  );
  await runSteps([{ actions: [fill("A", "1"), fillAndSubmit("B", "2")] }]);
  assert.deepEqual(
    calls.slice(1).map((call) => call.arguments.includeSnapshot === true),
    [false, false, true],
  );
});

test("every task has a unique id, and its minimum turn count agrees with its steps", () => {
  const tasks = APPLICATIONS.flatMap((application) => application.tasks);
  assert.equal(new Set(tasks.map(({ id }) => id)).size, tasks.length);
  for (const { id, steps, minimumTurns } of tasks) {
    assert.equal(minimumTurns, 1 + steps.filter(({ actions }) => actions).length, id);
    assert.ok(steps.at(-1)!.observe, `${id} must observe its outcome`);
  }
});

test("latencies depend only on the seed and the request, and span 50 to 900 ms", () => {
  const computeLatencies = (seed: string) =>
    Array.from({ length: 5000 }, (_, index) => computeLatencyMs(seed, `GET /${index}`));
  const latencies = computeLatencies("1");
  assert.deepEqual([Math.min(...latencies), Math.max(...latencies)], [50, 900]);
  assert.deepEqual(computeLatencies("1"), latencies);
  assert.notDeepEqual(computeLatencies("2"), latencies);
});

test("a task's hash changes with a pattern and with the seed", () => {
  const hashPattern = (observe: RegExp, seed: string) => hashTask({ startPath: "/", steps: [{ observe }] }, seed);
  assert.equal(
    new Set([hashPattern(/a/, "1"), hashPattern(/a/, "1"), hashPattern(/b/, "1"), hashPattern(/a/, "2")]).size,
    3,
  );
});

test("totals exclude a task that any tool failed, and the failure is reported", () => {
  const base = { taskHash: "", minimumTurns: 2, callCount: 1, tokenCount: 100, toolTimeMs: 1000, loadAverage: 0 };
  const report = formatReport([
    { ...base, tool: "first", taskId: "add", turnCount: 2 },
    { ...base, tool: "second", taskId: "add", turnCount: 4 },
    { ...base, tool: "first", taskId: "edit", turnCount: 3 },
    { ...base, tool: "second", taskId: "edit", turnCount: 9, error: "No button." },
  ]);
  for (const line of ["| Turns | 2 | 4 |", "| Tasks passed | 2 of 2 | 1 of 2 |", "- second, edit: No button."]) {
    assert.ok(report.includes(line), report);
  }
});

test("Playwright MCP is given a selector for a named button that has no reference", async () => {
  const { calls, runSteps } = createAgent(['```yaml\n- button "Save" [disabled]\n```'], playwrightProtocol);
  await runSteps([{ actions: [click("button", "Save")] }]);
  assert.deepEqual(calls[1]!.arguments, { target: 'role=button[name="Save"]' });
});
