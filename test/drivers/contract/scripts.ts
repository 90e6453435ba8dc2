import assert from "node:assert/strict";
import { test } from "node:test";
import { ExecutionContextDestroyedError } from "../../../src/drivers/api/errors.ts";
import { type DriverFixture, createTimeoutSignal } from "./fixture.ts";

const SCRIPT_CASES: [source: string, value: unknown][] = [
  ["1 + 1", 2],
  ["{a: 1}", { a: 1 }],
  ["[1, undefined, 'é😀'];", [1, null, "é😀"]],
  ["const x = 1; x", 1],
  ["const x = { b: 2 }; x", { b: 2 }],
  ["const x = await 3; [x]", [3]],
  ["const x = await 4; return { x }", { x: 4 }],
  ["let y = 5; (async () => y)()", 5],
  ["await (async () => 6)() // a comment", 6],
  ["() => 7", 7],
  ["async function named() { return 8 }", 8],
  ["let unused", undefined],
  ["null", null],
];

export function defineScriptTests(fixture: DriverFixture) {
  test("evaluate accepts every script form, including under a strict CSP with overwritten globals", async (t) => {
    const tab = await fixture.openTab(t);
    fixture.site.routes["/strict"] = (_, response) =>
      response.writeHead(200, { "content-type": "text/html", "content-security-policy": "script-src 'nonce-a'" }).end(
        `<script nonce=a>const x = "the page's"; Array.prototype.toJSON = () => "wrong"; Object.prototype.extra = 1;
          JSON = Promise = Array = Object = Map = Symbol = eval = null</script>`,
      );
    for (const url of [fixture.servePage(""), `${fixture.site.url}/strict`]) {
      await tab.navigate(url);
      for (const [source, value] of SCRIPT_CASES) assert.deepEqual(await tab.evaluate(source), value, source);
    }
    assert.equal(await tab.evaluate("x"), "the page's");
    assert.equal(await tab.evaluate("typeof tabwireInjected + typeof tabwireNotify"), "undefinedundefined");
  });

  test("evaluate serializes non-JSON values as readable data", async (t) => {
    const tab = await fixture.openTab(t, `<p id=p style="height:20px">hi</p>`);
    const value = await tab.evaluate(`() => {
      const cycle = {}; cycle.self = cycle;
      const shared = { n: 1 };
      return { cycle, twice: [shared, shared], map: new Map([["k", 1]]), set: new Set([1]), error: new TypeError("no"),
        big: 10n, nan: NaN, date: new Date(0), nodes: document.querySelectorAll("p"), bytes: new Uint8Array([1, 2]),
        height: p.getBoundingClientRect().toJSON().height, url: new URL("http://a.test/"), window };
    }`);
    assert.deepEqual(value, {
      cycle: { self: "[Circular]" },
      twice: [{ n: 1 }, { n: 1 }],
      map: [["k", 1]],
      set: [1],
      error: "TypeError: no",
      big: "10n",
      nan: "NaN",
      date: "1970-01-01T00:00:00.000Z",
      nodes: [`<p id="p" style="height:20px">hi</p>`],
      bytes: [1, 2],
      height: 20,
      url: "http://a.test/",
      window: "[Window]",
    });
    assert.equal(await tab.evaluate("let n = 1 / 0; n"), "Infinity");
    assert.equal((await tab.evaluate("p.getBoundingClientRect()")).height, 20);
  });

  test("evaluate reports an exception as script_error and logs no exception", async (t) => {
    const tab = await fixture.openTab(t, "");
    await assert.rejects(tab.evaluate("missing.x"), { code: "script_error", message: /ReferenceError.*missing/ });
    await assert.rejects(tab.evaluate("throw 'plain'"), { code: "script_error", message: /plain/ });
    await assert.rejects(tab.evaluate("Promise.reject({ why: 7 })"), { code: "script_error", message: /why/ });
    await assert.rejects(tab.evaluate("1 +"), { code: "script_error", message: /SyntaxError/ });
    await tab.navigate(fixture.servePage("<script>throw new Error('from the page')</script>"));
    const isException = ({ kind }: { kind: string }) => kind === "exception";
    assert.match((await tab.waitForEvent("console", isException)).text, /from the page/);
    assert.equal(tab.getEvents("console").filter(isException).length, 1);
  });

  test("evaluate passes values and nodes as arguments, and sets user activation only with userGesture", async (t) => {
    const tab = await fixture.openTab(t, "<p id=p>hi</p><script>p.own = 'kept'</script>");
    const node = await tab.driver.getInjectedNode(tab.mainFrameId, "#p", createTimeoutSignal());
    const evaluateWithArgs = (source: string, userGesture = false) =>
      tab.driver.evaluate(
        tab.mainFrameId,
        { source, args: [{ node }, { value: { n: [1] } }], userGesture },
        createTimeoutSignal(),
      );
    assert.deepEqual(await evaluateWithArgs("(element, value) => [element.own, value]"), ["kept", { n: [1] }]);
    assert.deepEqual(await tab.callStub("describe", tab.mainFrameId, [node]), ["p"]);
    assert.equal(await evaluateWithArgs("navigator.userActivation.hasBeenActive"), false);
    assert.equal(await evaluateWithArgs("navigator.userActivation.hasBeenActive", true), true);
  });

  test("the injected script runs before page scripts, receives animation frames in the background, and sends notifications", async (t) => {
    const tab = await fixture.openTab(t, "<script></script><p id=tabwireInjected>hi</p>");
    assert.equal(await tab.callStub("early"), true);
    assert.equal(await tab.callStub("frame"), "painted");
    await tab.callStub("notify");
    assert.equal(await tab.waitForEvent("injectedMessage"), "hello");
  });

  test("an injected script call rejects when its document is replaced or its signal aborts", async (t) => {
    const tab = await fixture.openTab(t, "");
    const controller = new AbortController();
    const cancelled = tab.driver.callInjected(tab.mainFrameId, "never", [], controller.signal);
    controller.abort(new Error("enough"));
    await assert.rejects(cancelled, /enough/);
    for (const site of ["url", "otherUrl"] as const) {
      const pendingRejection = assert.rejects(tab.callStub("never"), ExecutionContextDestroyedError);
      await tab.callStub("text");
      await tab.navigate(fixture.servePage(site, site));
      await pendingRejection;
      assert.equal(await tab.callStub("text"), site);
    }
  });

  test("the driver finds nested, deep, dynamically added and replaced closed shadow roots", async (t) => {
    const tab = await fixture.openTab(t, `<body><script>const decoy = '<template shadowrootmode="closed">'</script>`);
    const rootTexts = new Set<string>();
    const collectShadowRootTexts = async () => {
      const roots = await tab.driver.getClosedShadowRoots(tab.mainFrameId, createTimeoutSignal());
      for (const text of await tab.callStub("describe", tab.mainFrameId, roots)) rootTexts.add(text);
      return [...rootTexts].sort();
    };
    assert.deepEqual(await collectShadowRootTexts(), []);
    await tab.evaluate(`() => {
      window.add = (parent, text, mode = "closed") => {
        const root = parent.appendChild(document.createElement("div")).attachShadow({ mode });
        root.append(text);
        return root;
      };
      add(add(add(document.body, "a"), "open", "open"), "b");
      let deep = document.body;
      for (let i = 0; i < 200; i++) deep = deep.appendChild(document.createElement("div"));
      window.last = add(deep, "c");
    }`);
    assert.deepEqual(await collectShadowRootTexts(), ["a", "b", "c"]);
    await tab.evaluate(`last.host.remove(); void add(document.body, "d")`);
    assert.deepEqual(await collectShadowRootTexts(), ["a", "b", "c", "d"]);
  });
}
