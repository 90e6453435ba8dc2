import { writeFile } from "node:fs/promises";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import { noop } from "../../../../src/utils/async.ts";
import type { Adapter, ToolImplementations } from "../../adapter.ts";
import { buildElementExpression } from "./page-scripts.ts";
import { createBaselineSession, type Primitives } from "./session.ts";
import { connectBidi } from "./socket.ts";

function createBidiTools(client: BidiClient, context: string): ToolImplementations {
  const { browsingContext, input, network, permissions, script, storage } = client;
  let openedContext = "";
  let intercept = "";
  let mockBody = "";
  network.on("beforeRequestSent", ({ isBlocked, request: { request } }) => {
    const body = { type: "string", value: mockBody } as const;
    if (isBlocked) network.provideResponse({ request, statusCode: 200, body }).catch(noop);
  });
  return {
    list_pages: () => browsingContext.getTree({ maxDepth: 0 }),
    async new_page({ url }) {
      openedContext = (await browsingContext.create({ type: "tab", background: true })).context;
      await browsingContext.navigate({ context: openedContext, url: url!, wait: "complete" });
    },
    close_page: () => browsingContext.close({ context: openedContext }),
    async upload_file({ uid, files }) {
      const evaluation = await script.evaluate({
        expression: buildElementExpression(uid!),
        target: { context },
        awaitPromise: false,
      });
      const sharedId =
        evaluation.type === "success" && evaluation.result.type === "node" ? evaluation.result.sharedId : undefined;
      await input.setFiles({ context, element: { sharedId: sharedId! }, files });
    },
    handle_dialog: ({ accept }) => browsingContext.handleUserPrompt({ context, accept }),
    list_cookies: () => storage.getCookies({}),
    set_cookie: ({ name, value, url }) =>
      storage.setCookie({ cookie: { name, value: { type: "string", value }, domain: new URL(url!).hostname } }),
    delete_cookies: ({ name }) => storage.deleteCookies({ filter: { name } }),
    resize_page: ({ width, height }) => browsingContext.setViewport({ context, viewport: { width, height } }),
    save_pdf: async ({ savePath }) => writeFile(savePath!, (await browsingContext.print({ context })).data, "base64"),
    async mock_request({ urlPattern: pattern, body = "" }) {
      mockBody = body;
      await client.session.subscribe({ events: ["network.beforeRequestSent"] });
      const urlPatterns = [{ type: "string", pattern } as const];
      ({ intercept } = await network.addIntercept({ phases: ["beforeRequestSent"], urlPatterns }));
    },
    async clear_mocks() {
      await network.removeIntercept({ intercept });
      await client.session.unsubscribe({ events: ["network.beforeRequestSent"] });
    },
    grant_permissions: ({ origin }) =>
      permissions.setPermission({ origin: origin!, descriptor: { name: "geolocation" }, state: "granted" }),
    send_command: () => browsingContext.getTree({ root: context }),
  };
}

export const bidiBaselineAdapter: Adapter = {
  name: "floor-firefox",
  heading: "Baseline",
  browser: "firefox",
  kind: "floor",
  async start(workspace) {
    const socket = await connectBidi(await workspace.startBrowser());
    const client = socket.createClient();
    const { session, browsingContext, script, input } = client;
    await session.new({ capabilities: { alwaysMatch: { unhandledPromptBehavior: { default: "ignore" } } } });
    const { context } = await browsingContext.create({ type: "tab" });

    async function evaluate(expression: string, frame = context): Promise<string> {
      const reply = await script.evaluate({ expression, target: { context: frame }, awaitPromise: true });
      return reply.type === "success" && reply.result.type === "string" ? reply.result.value : "";
    }
    const primitives: Primitives = {
      navigate: (url) => browsingContext.navigate({ context, url, wait: "complete" }),
      evaluate,
      async evaluateInCrossSiteFrames(expression) {
        const [top] = (await browsingContext.getTree({ root: context })).contexts;
        const frames = top?.children?.filter(({ url }) => new URL(url).origin !== new URL(top.url).origin) ?? [];
        return Promise.all(frames.map((frame) => evaluate(expression, frame.context)));
      },
      // BiDi has no command to insert text, and one key event per character is far slower.
      insertText: (text) => evaluate(`document.execCommand("insertText", false, ${JSON.stringify(text)})`),
      dispatchMouse(steps) {
        const actions = steps.map(({ action, x, y }) =>
          action === "move"
            ? ({ type: "pointerMove", x, y } as const)
            : ({ type: action === "down" ? "pointerDown" : "pointerUp", button: 0 } as const),
        );
        return input.performActions({ context, actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      dispatchWheel(point, deltaY) {
        const actions = [{ type: "scroll", ...point, deltaX: 0, deltaY } as const];
        return input.performActions({ context, actions: [{ type: "wheel", id: "wheel", actions }] });
      },
      typeText(text) {
        const keyActionTypes = ["keyDown", "keyUp"] as const;
        const actions = text.split("").flatMap((value) => keyActionTypes.map((type) => ({ type, value })));
        return input.performActions({ context, actions: [{ type: "key", id: "keys", actions }] });
      },
      screenshot: async () => Buffer.from((await browsingContext.captureScreenshot({ context })).data, "base64"),
      tools: createBidiTools(client, context),
      close: async () => socket.close(),
    };
    return createBaselineSession(primitives, workspace);
  },
};
