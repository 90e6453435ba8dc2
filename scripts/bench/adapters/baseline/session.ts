// The protocol-independent part of the baseline adapters: raw protocol messages, with no intermediate server and no
// checks.
import { writeFile } from "node:fs/promises";
import { noop } from "../../../../src/utils/async.ts";
import type { Workspace, Session, ToolImplementations } from "../../adapter.ts";
import { toElementId } from "../../fixtures/html.ts";
import { runProgram } from "../../processes.ts";
import {
  PAGE_TEXT_EXPRESSION,
  buildCenterExpression,
  buildElementExpression,
  buildSelectFieldExpression,
  buildWaitForTextExpression,
} from "./page-scripts.ts";

interface Point {
  x: number;
  y: number;
}
export type MouseStep = Point & { action: "move" | "down" | "up" };

export interface Primitives extends Pick<Session, "navigate" | "evaluate" | "screenshot" | "tools" | "close"> {
  evaluateInCrossSiteFrames(expression: string): Promise<string[]>;
  insertText(text: string): Promise<unknown>;
  dispatchMouse(steps: MouseStep[]): Promise<unknown>;
  dispatchWheel(point: Point, deltaY: number): Promise<unknown>;
  /** Presses and releases the key for each character of `text`. */
  typeText(text: string): Promise<unknown>;
}

export function createBaselineSession(page: Primitives, workspace: Workspace): Session {
  const runEmptyNodeProcess = (): Promise<void> => runProgram(process.execPath, ["-e", "0"], workspace).then(noop);
  async function getElementCenter(id: string | undefined): Promise<Point> {
    const [x = 0, y = 0] = (await page.evaluate(buildCenterExpression(id!))).split(",").map(Number);
    return { x, y };
  }
  async function click(id: string | undefined): Promise<unknown> {
    const point = await getElementCenter(id);
    return page.dispatchMouse((["move", "down", "up"] as const).map((action) => ({ action, ...point })));
  }
  const fill = (id: string, value: string): Promise<unknown> =>
    page.evaluate(buildSelectFieldExpression(id)).then(() => page.insertText(value));

  const tools: ToolImplementations = {
    get_text: () => page.evaluate(PAGE_TEXT_EXPRESSION),
    type_text: ({ uid, text }) =>
      page.evaluate(`${buildElementExpression(uid!)}.focus()`).then(() => page.typeText(text)),
    press_key: ({ key }) => page.typeText(key),
    hover: async ({ uid }) => page.dispatchMouse([{ action: "move", ...(await getElementCenter(uid)) }]),
    dispatch_mouse: ({ action, x, y }) => page.dispatchMouse([{ action, x: x!, y: y! }]),
    click_focus_gated: ({ uid }) => click(uid),
    async drag({ from, to }) {
      const [start, end] = await Promise.all([getElementCenter(from.uid), getElementCenter(to?.uid)]);
      const createMoveAndButtonSteps = (point: Point, action: "down" | "up"): MouseStep[] => [
        { action: "move", ...point },
        { action, ...point },
      ];
      return page.dispatchMouse([...createMoveAndButtonSteps(start, "down"), ...createMoveAndButtonSteps(end, "up")]);
    },
    scroll: async ({ uid, deltaY }) => page.dispatchWheel(await getElementCenter(uid), deltaY!),
    async fill_form({ fields }) {
      for (const { uid, value } of fields) await fill(uid!, String(value));
    },
    select_option: ({ uid, values }) =>
      page.evaluate(`{
        const list = ${buildElementExpression(uid!)};
        list.value = ${JSON.stringify(values[0])};
        list.dispatchEvent(new Event("input", { bubbles: true }));
      }`),
    get_css_styles: ({ uid }) => page.evaluate(`getComputedStyle(${buildElementExpression(uid!)}).color`),
    download_url: async ({ url, savePath }) =>
      writeFile(savePath!, await page.evaluate(`fetch(${JSON.stringify(url)}).then((reply) => reply.text())`)),
    async run_steps({ steps }) {
      for (const { arguments: input } of steps) await fill(String(input?.uid), String(input?.value));
    },
  };
  return {
    ...page,
    tools: { ...tools, ...page.tools },
    async snapshot() {
      const texts = await Promise.all([
        page.evaluate(PAGE_TEXT_EXPRESSION),
        page.evaluateInCrossSiteFrames(PAGE_TEXT_EXPRESSION),
      ]);
      return texts.flat().join("\n");
    },
    findElement: (_, name) => toElementId(name),
    fill,
    click,
    waitFor: (text) => page.evaluate(buildWaitForTextExpression(text)),
    coldStart: () => runEmptyNodeProcess().then(() => ({ stop: () => Promise.resolve() })),
    runCliCommand: runEmptyNodeProcess,
  };
}
