import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";

const FIELD_VALUES_EXPRESSION = `[...document.querySelectorAll("input,textarea,select")].map((f) => /checkbox|radio/.test(f.type) ? f.checked : f.value)`;
const EDITOR_HTML = `<div style="position:relative"><pre>one two</pre>
      <textarea aria-label="Code" style="position:absolute;width:1px;height:18px;padding:0;border:0">one two</textarea></div>
      <script>const sink = document.querySelector("textarea"); sink.onfocus = () => sink.setSelectionRange(3, 3)</script>`;

export function defineTypeTextTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("type_text and press_key send the correct key, code and modifiers, and support Unicode text", async () => {
    await fixture.loadHtml(
      `<input value="ab"><script>log = []; onkeydown = (e) => log.push([e.key, e.code, e.shiftKey, e.ctrlKey || e.metaKey].join())</script>`,
    );
    await fixture.client.callOk("type_text", { selector: "input", text: "C!" });
    await fixture.client.callOk("press_key", { key: "ControlOrMeta+A" });
    const keys = (await fixture.evaluate("log")).filter((entry: string) => !/^(Shift|Control|Meta),/.test(entry));
    assert.deepEqual(keys, ["C,KeyC,true,false", "!,Digit1,true,false", "a,KeyA,false,true"]);
    assert.deepEqual(
      await fixture.evaluate(
        `(({ value, selectionStart, selectionEnd }) => [value, selectionStart, selectionEnd])(document.activeElement)`,
      ),
      ["abC!", 0, 4],
    );
    await fixture.client.callOk("type_text", { text: "é漢👍🏽x" });
    await fixture.client.callOk("press_key", { key: "backspace" });
    assert.deepEqual(await fixture.evaluate(FIELD_VALUES_EXPRESSION), ["é漢👍🏽"]);
    assert.match(await fixture.client.callExpectingError("press_key", { key: "Hello" }), /^invalid_input: .*type_text/);
  });

  it("activates a focused control once on Enter or Space", async () => {
    await fixture.loadHtml(
      `<button id="add" onclick="this.value++" value="0">Add</button><input id="agree" type="checkbox">`,
    );
    await fixture.client.callOk("press_key", { selector: "#add", key: "Enter" });
    await fixture.client.callOk("press_key", { selector: "#add", key: "Space" });
    await fixture.client.callOk("press_key", { selector: "#agree", key: "Space" });
    assert.deepEqual(await fixture.evaluate("[add.value, agree.checked]"), ["2", true]);
  });

  it("type_text appends to a field that the page focused, and keeps a caret position that the caller set", async () => {
    await fixture.loadHtml(
      `<textarea id="memo">one</textarea><script>memo.focus(); memo.setSelectionRange(0, 0)</script>`,
    );
    await callOk("type_text", { selector: "#memo", text: " two" });
    await callOk("press_key", { selector: "#memo", key: "Home" });
    await callOk("type_text", { selector: "#memo", text: "zero " });
    assert.equal(await fixture.evaluate("memo.value"), "zero one two");
  });

  it("an editor's uid stays valid after the caller types into it", async () => {
    const createCellHtml = (cellNumber: number) =>
      `<div><span>${cellNumber}</span><div contenteditable id="c${cellNumber}"></div></div>`;
    const uid = /(\w+) textbox/.exec(await fixture.loadHtml(createCellHtml(1) + createCellHtml(2)))![1];
    await callOk("type_text", { uid, text: "draft", snapshot: "none" });
    await callOk("fill", { uid, value: "final" });
    assert.equal(await fixture.evaluate("c1.textContent"), "final");
  });

  if (fixture.browser === "chrome") {
    it("type_text and fill detect an editor that uses EditContext", async () => {
      await fixture.loadHtml(`<div id="sink" role="textbox" tabindex="0" style="height:20px"></div>
          <script>sink.editContext = new EditContext()</script>`);
      assert.match(await callOk("type_text", { selector: "#sink", text: "a" }), /keeps its own caret/);
      assert.equal(await fixture.evaluate("sink.editContext.text"), "a");
      assert.match(
        await fixture.client.callExpectingError("fill", { selector: "#sink", value: "b" }),
        /only passes keys/,
      );
    });
  }

  it("type_text does not move the caret of an editor that uses a hidden textarea", async () => {
    await fixture.loadHtml(EDITOR_HTML);
    assert.match(await callOk("type_text", { selector: "label=Code", text: "!" }), /keeps its own caret/);
    assert.equal(await fixture.evaluate("sink.value"), "one! two");
  });

  it("type_text appends to a frame's contenteditable body", async () => {
    await fixture.loadHtml(`<iframe srcdoc="<body contenteditable><p>Hello</p></body>"></iframe>`);
    await callOk("type_text", { selector: "body[contenteditable]", text: " more" });
    assert.equal(await fixture.evaluate("frames[0].document.body.innerText.trim()"), "Hello more");
  });
}
