// Runs the cases in test/fixtures/hard-pages and fresh-pages as an agent would, using only snapshots and uids.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { McpClient } from "./mcp.ts";
import { waitUntil } from "./processes.ts";

export type CaseSet = "hard-pages" | "fresh-pages";

export const getFixtureDirectory = (caseSet: CaseSet) =>
  fileURLToPath(new URL(`../fixtures/${caseSet}`, import.meta.url));
export const loadCases = (caseSet: CaseSet): any[] =>
  JSON.parse(readFileSync(join(getFixtureDirectory(caseSet), "cases.json"), "utf8"));

/** Returns the uid of the `nth` snapshot line whose name equals `name`, preferring controls to text nodes. */
export function findUidByName(snapshot: string, name: string, role?: string, nth = 0) {
  const lines = [...snapshot.matchAll(/^ *([a-z]+\d+) (\S+) ("(?:[^"\\]|\\.)*")/gm)];
  const matchingLines = lines.filter((line) => JSON.parse(line[3]!) === name && (!role || line[2] === role));
  const controls = matchingLines.filter((line) => line[2] !== "text");
  return (controls.length > nth ? controls : matchingLines)[nth]?.[1];
}

export async function runCase(client: McpClient, caseSet: CaseSet, siteUrl: string, cwd: string, testCase: any) {
  const replies: string[] = [];
  const callAndLog = async (tool: string, input: object) => {
    const reply = await client.call(tool, input as any);
    replies.push(`> ${tool} ${JSON.stringify(input)}\n${reply.text}`);
    return reply;
  };
  const newPageReply = await callAndLog("new_page", { url: `${siteUrl}/${testCase.page}` });
  const initialTabId = /^tab-\d+/.exec(newPageReply.text)?.[0] ?? assert.fail(newPageReply.text);
  const getNewTabIds = () => replies.flatMap((reply) => /^New tab: (tab-\d+)/m.exec(reply)?.[1] ?? []);
  try {
    for (const step of testCase.steps) {
      const target = step.tab === "new" ? getNewTabIds().at(-1) : initialTabId;
      assert.ok(target, "no reply reported a new tab");
      let snapshot = "";
      if (step.name) {
        await waitUntil(
          `a line named ${step.name}`,
          async () => {
            snapshot = (await client.call("take_snapshot", { target })).text;
            return step.do === "wait"
              ? snapshot.includes(JSON.stringify(step.name))
              : findUidByName(snapshot, step.name, step.role, step.nth);
          },
          10_000,
        ).finally(() => replies.push(snapshot));
      }
      if (step.do === "wait") continue;
      if (step.do === "upload") copyFileSync(join(getFixtureDirectory(caseSet), step.value), join(cwd, step.value));
      await sleep(step.staleMs ?? 0);
      const [tool, input] = createToolCall(step, snapshot);
      const reply = await callAndLog(tool, { ...input, target, timeoutMs: step.timeoutMs });
      if (reply.isError && step.mayFail) return await assertFinalState("not FAIL");
      assert.equal(
        reply.isError,
        step.error !== undefined,
        `the step ${step.do} ${step.name ?? ""} ${reply.isError ? "failed" : "succeeded"}`,
      );
      if (step.error ?? step.reply) assert.match(reply.text, new RegExp(step.error ?? step.reply));
    }
    await assertFinalState(testCase.title);
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${replies.join("\n").slice(-6000)}`, { cause: error });
  } finally {
    for (const target of [...getNewTabIds(), initialTabId]) await client.call("close_page", { target, force: true });
  }

  async function assertFinalState(expectedTitle: string) {
    const getTitle = async () =>
      JSON.parse(await client.callOk("evaluate_script", { target: initialTabId, expression: "document.title" }));
    if (expectedTitle === "PASS")
      await waitUntil("the title PASS", async () => /PASS|FAIL/.test(await getTitle()), 10_000);
    if (expectedTitle === "PASS") assert.equal(await getTitle(), "PASS");
    else assert.notEqual(await getTitle(), "FAIL");
    const replyText = replies.map((reply) => reply.replace(/^> .*/, "")).join("\n");
    if (testCase.never) assert.ok(!replyText.includes(testCase.never), `a reply contains ${testCase.never}`);
  }
}

function createToolCall(step: any, snapshot: string): [string, object] {
  const uid = step.name && findUidByName(snapshot, step.name, step.role, step.nth);
  const callsByAction: Record<string, [string, object]> = {
    click: ["click", { uid }],
    hover: ["hover", { uid }],
    fill: ["fill", { uid, value: step.value }],
    select: ["select_option", { uid, values: [step.value].flat() }],
    press: ["press_key", { uid, key: step.value }],
    type: ["type_text", { uid, text: step.value }],
    scroll: ["scroll", { uid, deltaY: step.deltaY }],
    drag: ["drag", { from: { uid }, to: { uid: step.to && findUidByName(snapshot, step.to) } }],
    upload: ["upload_file", { uid, files: [step.value] }],
    dialog: ["handle_dialog", { accept: step.value === "accept", promptText: step.text }],
  };
  return callsByAction[step.do]!;
}
