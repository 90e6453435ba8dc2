// Replays BiDi event orders through the navigation tracker, without a browser.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { afterEach, beforeEach, it, mock } from "node:test";
import fc from "fast-check";
import { createBidiClient } from "../../generated/bidi/client.ts";
import { FrameTree } from "../../src/drivers/bidi/frames/frame-tree.ts";
import { NavigationTracker } from "../../src/drivers/bidi/frames/navigation-tracker.ts";

const ORIGIN = "http://site.test";
const EVENT_NAMES: Record<string, string> = {
  start: "browsingContext.navigationStarted",
  fail: "browsingContext.navigationFailed",
  commit: "browsingContext.navigationCommitted",
  download: "browsingContext.downloadWillBegin",
  request: "network.beforeRequestSent",
  response: "network.responseStarted",
  abort: "network.fetchError",
};

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

const flushMicrotasks = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Returns the commits, downloads and aborts that the tracker emits for `trace`, a comma-separated list of steps:
 * - `<event> <navigation id> <path>[@<request id>] [status]` is a BiDi event;
 * - `send` and `reply` are a navigation command and the response to the oldest such command;
 * - `idle` answers the tracker's own commands, and lets one second elapse;
 * - `frozen` lets three seconds elapse without an answer.
 */
async function replayTrace(trace: string) {
  const protocolEvents = new EventEmitter();
  const trackerReplies: (() => void)[] = [];
  const commandReplies: (() => void)[] = [];
  const bidi = createBidiClient({
    send: () => new Promise<void>((resolve) => trackerReplies.push(resolve)),
    on: (name, listener) => (protocolEvents.on(name, listener), () => {}),
  });
  const frames = new FrameTree({ context: "top", url: `${ORIGIN}/`, children: [] } as any);
  const executionContexts = { getDocument: () => ({ id: new Promise(() => {}) }), removeDocument() {} };
  const events = new EventEmitter<any>();
  const emitted: string[] = [];
  events.on("navigationCommitted", ({ url, status }) => emitted.push(`${url.slice(ORIGIN.length)} ${status}`));
  events.on("navigationAborted", () => emitted.push("aborted"));
  events.on("downloadStarted", () => emitted.push("download"));
  const tracker = new NavigationTracker(bidi, frames, executionContexts as any, events as any);
  tracker.listen();

  for (const step of trace.split(", ")) {
    const [type = "", navigation, target = "", status = "200"] = step.split(" ");
    if (type === "send") void tracker.trackCommand(new Promise<void>((resolve) => commandReplies.push(resolve)));
    else if (type === "reply") commandReplies.shift()!();
    else if (type === "idle" || type === "frozen") {
      for (let index = 0; index < 4; index++) {
        if (type === "idle") for (const reply of trackerReplies.splice(0)) reply();
        mock.timers.tick(type === "idle" ? 250 : 750);
        await flushMicrotasks();
      }
    } else {
      const [path, requestId = path] = target.split("@");
      const url = ORIGIN + path;
      protocolEvents.emit(EVENT_NAMES[type]!, {
        context: "top",
        navigation,
        url,
        request: { request: requestId, url },
        response: { status: Number(status) },
        errorText: "NS_BINDING_ABORTED",
      });
    }
    await flushMicrotasks();
  }
  return emitted;
}

/** Recorded from Firefox 153. In each, a navigation to /ok replaces one to /never. */
const RECORDED_TRACES = {
  "the page starts both":
    "start A /never, request A /never, fail A, start B /ok, request B /ok, abort A /never, response B /ok, commit B /ok",
  "the first request has the second navigation's id":
    "start A /never, fail A, start B /ok, request B /ok, request B /never, abort B /never, response B /ok, commit B /ok",
  "a load handler starts the first, which has no start event":
    "request A /never, start B /ok, request B /ok, abort A /never, response B /ok, commit B /ok",
  "the first starts after the second command":
    "send, send, start A /never, request A /never, fail A, reply, start B /ok, abort A /never, request B /ok, response B /ok, commit B /ok, reply",
  "the first request is aborted before the second starts":
    "send, start A /never, send, request A /never, fail A, reply, abort A /never, start B /ok, request B /ok, response B /ok, commit B /ok, reply",
  "the first starts twice":
    "send, send, start A /never, fail A, reply, start B /never, request B /never, fail B, start C /ok, reply, request C /ok, abort B /never, response C /ok, commit C /ok",
  "the first is stopped just before the second command":
    "start A /never, request A /never, abort A /never, send, fail A, start B /ok, request B /ok, response B /ok, commit B /ok, reply",
};

for (const [name, trace] of Object.entries(RECORDED_TRACES)) {
  it(`a replaced navigation is not reported as aborted when ${name}`, async () => {
    assert.deepEqual(await replayTrace(`${trace}, idle`), ["/ok 200"]);
  });
}

it("every interleaving of two navigations' events reports only the outcome of the second", async () => {
  const endings = [
    { steps: ["response ? /ok@2 404", "commit B /ok"], expected: "/ok 404" },
    { steps: ["response ? /ok@2 302", "request ? /end@2", "response ? /end@2", "commit B /end"], expected: "/end 200" },
    { steps: ["response ? /ok@2 204", "abort ? /ok@2"], expected: "aborted" },
  ];
  const scenario = fc.record({
    ending: fc.constantFrom(...endings),
    isFirstStartReported: fc.boolean(),
    choices: fc.array(fc.boolean(), { minLength: 12, maxLength: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(scenario, async ({ ending, isFirstStartReported, choices }) => {
      const firstSteps = ["request ? /never@1", "abort ? /never@1"];
      const secondSteps = ["start B /ok", "request ? /ok@2", "idle", ...ending.steps];
      if (isFirstStartReported) secondSteps.unshift("fail A");
      const steps = isFirstStartReported ? ["start A /never"] : [];
      const idsByRequest = new Map<string, string>();
      while (firstSteps.length + secondSteps.length > 0) {
        const takesFirst = secondSteps.length === 0 || (firstSteps.length > 0 && choices.pop());
        const step = (takesFirst ? firstSteps : secondSteps).shift()!;
        // A request keeps the id of the navigation that was current when it was sent.
        const requestId = /@\d/.exec(step)?.[0] ?? "";
        if (!idsByRequest.has(requestId)) idsByRequest.set(requestId, steps.includes("start B /ok") ? "B" : "A");
        steps.push(step.replace("?", idsByRequest.get(requestId)!));
      }
      const trace = [...steps, "idle"].join(", ");
      assert.deepEqual(await replayTrace(trace), [ending.expected], trace);
    }),
    { seed: 1, numRuns: 500 },
  );
});

for (const [name, trace, expected] of [
  ["a stop is an abort", "start A /never, request A /never, abort A /never, idle", ["aborted"]],
  ["a stop in a frozen page is an abort", "start A /never, request A /never, abort A /never, frozen", ["aborted"]],
  ["a dismissed beforeunload dialog is an abort", "send, start A /ok, fail A, reply, idle", ["aborted"]],
  [
    "a download precedes its single abort",
    "start A /file, request A /file, response A /file, abort A /file, download A /file, idle",
    ["download", "aborted"],
  ],
  [
    "a command that starts no navigation leaves the pending one tracked",
    "start A /never, request A /never, send, reply, abort A /never, idle",
    ["aborted"],
  ],
  [
    "a command's navigation may start long after the previous one has failed",
    "start A /never, send, fail A, idle, start B /ok, request B /ok, response B /ok, commit B /ok, reply, idle",
    ["/ok 200"],
  ],
  [
    "a second request for the same URL continues the navigation",
    "start A /ok, request A /ok@1, abort A /ok@1, request A /ok@2, idle, response A /ok@2, commit A /ok, idle",
    ["/ok 200"],
  ],
  [
    "a request that precedes its start event supplies the status",
    "start A /never, request A /ok, fail A, start B /ok, response A /ok 404, commit B /ok, idle",
    ["/ok 404"],
  ],
  ["a navigation without a start event has a status", "request A /ok, response A /ok 404, commit A /ok", ["/ok 404"]],
] as const) {
  it(name, async () => assert.deepEqual(await replayTrace(trace), expected));
}
