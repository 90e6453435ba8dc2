import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";

const FIELD_VALUES_EXPRESSION = `[...document.querySelectorAll("input,textarea,select")].map((f) => /checkbox|radio/.test(f.type) ? f.checked : f.value)`;
const KEY_LOG = `<script>keys = []; addEventListener("keydown", (event) => keys.push(event.key), true)</script>`;
const EDITOR_HTML = `<div style="position:relative"><pre>one two</pre>
      <textarea aria-label="Code" style="position:absolute;width:1px;height:18px;padding:0;border:0">one two</textarea></div>
      <script>const sink = document.querySelector("textarea"); sink.onfocus = () => sink.setSelectionRange(3, 3)</script>`;

export function defineFillTests(fixture: BrowserFixture) {
  const fillField = (selector: string, value: string) => fixture.client.callOk("fill", { selector, value });
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("fill_form fills every control type", async () => {
    await fixture.loadHtml(`<input id="a" value="old"><textarea id="b">old</textarea><input id="c" type="number"><input id="d" type="time">
      <input id="e" type="range" max="10"><input id="f" type="checkbox"><input id="g" type="radio"><select id="h"><option>A<option value="b">Bee</select>
      <input id="i" value="gone"><div id="j" contenteditable>old <b>text</b></div>
      <div id="k" role="slider" tabindex="0" aria-label="Heat" aria-valuenow="2" onkeydown="this.ariaValueNow -= { ArrowRight: -1, ArrowLeft: 1 }[event.key] ?? 0">o</div>`);
    const values = {
      a: "Zoë 👩‍💻 </script>",
      b: "one\ntwo",
      c: "007",
      d: "09:30",
      e: "7",
      f: "true",
      g: "yes",
      h: "bee",
      i: "",
      j: "new text",
      k: "5",
    };
    const fields = Object.entries(values).map(([id, value]) => ({ selector: `#${id}`, value }));
    assert.match(await fixture.client.callOk("fill_form", { fields }), /^Filled 11 of 11 fields/);
    assert.deepEqual(await fixture.evaluate(FIELD_VALUES_EXPRESSION), [
      values.a,
      values.b,
      "007",
      "09:30",
      "7",
      true,
      true,
      "b",
      "",
    ]);
    assert.deepEqual(await fixture.evaluate("[j.innerText.trim(), k.ariaValueNow]"), ["new text", "5"]);
  });

  it("fill rejects non-editable targets and invalid values without changing the field", async () => {
    await fixture.loadHtml(`<input id="a" readonly value="kept"><input id="b" disabled value="kept"><input id="c" type="date" value="2030-01-01" max="2031-01-01">
      <select id="d"><option>A<option disabled>B</select><p>Words</p>`);
    const fillExpectingError = (selector: string, value: string) =>
      fixture.client.callExpectingError("fill", { selector, value, timeoutMs: 1500 });
    assert.match(await fillExpectingError("#a", "x"), /^not_editable: .*read-only[^\n]*$/);
    assert.match(await fillExpectingError("#b", "x"), /^disabled: /);
    assert.match(
      await fillExpectingError("#c", "17/04/2030"),
      /^value_rejected: .*like 2030-04-17, max "2031-01-01"\.$/,
    );
    assert.match(await fillExpectingError("#c", "2040-01-01"), /^value_rejected: /);
    assert.match(await fillExpectingError("#d", "Z"), /^not_found: .*It has "A", "B"/);
    assert.match(await fillExpectingError("#d", "B"), /^value_rejected: .*disabled/);
    assert.match(await fillExpectingError("p", "x"), /^not_editable: .*not a field/);
    assert.deepEqual(await fixture.evaluate(FIELD_VALUES_EXPRESSION), ["kept", "kept", "2030-01-01", "A"]);
  });

  it("fill reports the actual value when the page changes it, and only the length of a password", async () => {
    await fixture.loadHtml(`<input id="a" oninput="this.value = this.value.replace(/\\D/g, '')"><input id="b" type="password" maxlength="4">
      <input id="c" value="fixed" oninput="setTimeout(() => this.value = 'fixed')"><input id="d" type="checkbox" onclick="return false">
      <input id="e" oninput="this.value = this.value.toUpperCase()"><input id="f" onfocus="e.focus()">`);
    const fillExpectingError = (selector: string, value: string) =>
      fixture.client.callExpectingError("fill", { selector, value });
    assert.match(await fillExpectingError("#a", "12.5"), /^value_rejected: .*holds "125"/);
    const passwordError = await fillExpectingError("#b", "hunter2");
    assert.match(passwordError, /holds 4 characters, not the 7 given/);
    assert.doesNotMatch(passwordError, /hunt/);
    assert.match(await fillExpectingError("#c", "other"), /holds "fixed"/);
    assert.match(await fillExpectingError("#d", "true"), /holds "false"/);
    assert.match(
      await fixture.client.callOk("fill", { selector: "#e", value: "abc" }),
      /reformatted it, and it holds "ABC"/,
    );
    assert.match(await fillExpectingError("#f", "stray"), /did not take the focus/);
    assert.match(
      await fixture.client.callExpectingError("type_text", { selector: "#a", text: "x" }),
      /^value_rejected/,
    );
    const fields = [
      { selector: "#e", value: "Z" },
      { selector: "#c", value: "no" },
      { selector: "#a", value: "1" },
    ];
    assert.match(
      await fixture.client.callExpectingError("fill_form", { fields }),
      /Field 2 failed[^]*Filled 1 of 3 fields/,
    );
    assert.deepEqual(await fixture.evaluate("[e.value, a.value]"), ["Z", "125"]);
  });

  it("fill with submit reports the resulting navigation", async () => {
    fixture.site.routes["/found"] = "<title>Found</title>";
    await fixture.loadHtml(`<form action="/found"><input name="q"></form>`);
    assert.match(
      await fixture.client.callOk("fill", { selector: "input", value: "a b", submit: true }),
      /Navigated to "Found" ".*\/found\?q=a\+b"/,
    );
  });

  it("fill verifies the value of a field in a document that loaded while it was waiting", async () => {
    fixture.site.routes["/later"] = `<input maxlength="2">`;
    await fixture.loadHtml("<p>Redirecting</p>");
    await fixture.evaluate(`void setTimeout(() => (location = "/later"), 300)`);
    assert.match(await fixture.client.callExpectingError("fill", { selector: "input", value: "long" }), /holds "lo"/);
  });

  it("replaces one block of an editor without a key, and clears an empty block with nothing", async () => {
    await fixture.loadHtml(`${KEY_LOG}<p id="a" contenteditable>Title</p><p id="b" contenteditable>Body</p>`);
    await fillField("#b", "New");
    assert.deepEqual(await fixture.evaluate("[keys, a.textContent, b.textContent]"), [[], "Title", "New"]);
    await fillField("#b", "");
    await fillField("#b", "");
    assert.deepEqual(await fixture.evaluate("[keys, a.textContent, b.textContent]"), [["Backspace"], "Title", ""]);
  });

  it("clears an input without a key, and sends no event to an empty one", async () => {
    await fixture.loadHtml(`${KEY_LOG}<input value="draft" oninput="keys.push(event.inputType)">`);
    await fillField("input", "");
    await fillField("input", "");
    assert.deepEqual(await fixture.evaluate("keys"), ["deleteContentBackward"]);
  });

  it("sends no Backspace to an empty field when it retypes a rejected value", async () => {
    await fixture.loadHtml(`${KEY_LOG}<input oninput="this.value = this.value.replace(/\\D/g, '')">`);
    assert.match(
      await fixture.client.callExpectingError("fill", { selector: "input", value: "2.5%" }),
      /^value_rejected.*"25"/,
    );
    assert.deepEqual(await fixture.evaluate(`keys.filter((key) => /Backspace|Control|Meta/.test(key))`), []);
  });

  it("enters a code once when the page distributes it over several inputs", async () => {
    await fixture.loadHtml(`<div id="boxes">${"<span><input></span>".repeat(4)}</div><script>attempts = [];
        boxes.oninput = ({ target: { value } }) => {
          attempts.push(value);
          boxes.querySelectorAll("input").forEach((box, index) => (box.value = value[index] ?? ""));
        }</script>`);
    assert.match(await fillField("span:first-child input", "9072"), /distributed the value over 4 inputs/);
    assert.deepEqual(await fixture.evaluate("attempts"), ["9072"]);
  });

  it("refuses a value that a reply truncated", async () => {
    const content = Array.from({ length: 600 }, (_, index) => `w${index}`).join(" ");
    const snapshot = await fixture.loadHtml(
      `<textarea id="notes"></textarea><script>notes.value = "${content}"</script>`,
    );
    const value = `Edited ${/value="(.*…)"/.exec(snapshot)![1]}`;
    assert.match(
      await fixture.client.callExpectingError("fill", { selector: "#notes", value }),
      /^invalid_input: .*omitted text/,
    );
    assert.equal(await fixture.evaluate("notes.value"), content);
    await fillField("#notes", "To be continued…");
  });

  it("adds a tag once when the page converts the text", async () => {
    await fixture.loadHtml(`<div><span id="tags"></span><input oninput="if (this.value.endsWith(',')) {
        tags.innerHTML += '<b>' + this.value.slice(0, -1) + '</b>'; this.value = '' }"></div>`);
    assert.match(await fillField("input", "red,"), /converted the text to a tag/);
    assert.equal(await fixture.evaluate("tags.textContent"), "red");
  });

  it("fill writes to an editable cell, and fails if the grid redirects focus", async () => {
    await fixture.loadHtml(`<table><tr><td id="own" contenteditable>1<td id="drawn" contenteditable onmousedown="keys.focus()">2</table>
        <textarea id="keys" aria-label="Keys"></textarea>`);
    await callOk("fill", { selector: "#own", value: "5" });
    assert.match(
      await fixture.client.callExpectingError("fill", { selector: "#drawn", value: "6" }),
      /^not_editable: .*textbox "Keys"/,
    );
    assert.deepEqual(await fixture.evaluate("[own.textContent, drawn.textContent]"), ["5", "2"]);
  });

  it("fill inserts text once when the editor handles both paste and beforeinput", async () => {
    await fixture.loadHtml(`<div id="post" contenteditable>Old</div><script>
        const state = [];
        post.onbeforeinput = ({ data }) => void state.push(data);
        post.onpaste = (event) => (state.push((post.textContent = event.clipboardData.getData("text/plain"))), false);
      </script>`);
    await callOk("fill", { selector: "#post", value: "New" });
    assert.deepEqual(await fixture.evaluate("state"), ["New"]);
  });

  it("fill sets a slider whose handle receives the keys and whose value updates asynchronously", async () => {
    await fixture.loadHtml(
      `<div id="level" role="slider" aria-valuenow="1" onkeydown="setTimeout(() => ariaValueNow++, 30)"><div tabindex="0">Handle</div></div>`,
    );
    await callOk("fill", { selector: "#level", value: "4" });
    assert.equal(await fixture.evaluate("level.ariaValueNow"), "4");
  });

  it("fill sets a slider whose input is hidden inside its thumb and commits on keyup", async () => {
    await fixture.loadHtml(`<div style="position:relative;width:16px;height:16px;margin:50px;background:red">
      <div style="position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)"><input id="level" type="range" onkeyup="window.saved = value"></div></div>`);
    for (const value of ["70", "0", "100"]) {
      await callOk("fill", { selector: "#level", value });
      assert.deepEqual(await fixture.evaluate("[level.value, saved]"), [value, value]);
    }
  });

  it("fill fails immediately on an editor that uses a hidden textarea, and explains how to replace the text", async () => {
    await fixture.loadHtml(EDITOR_HTML);
    const errorText = await fixture.client.callExpectingError("fill", { selector: "label=Code", value: "x" });
    assert.match(errorText, /^not_editable: .*ControlOrMeta\+A/);
    assert.equal(await fixture.evaluate("sink.value"), "one two");
  });

  it("fill triggers a filter that listens only to keyup", async () => {
    await fixture.loadHtml(
      `<input aria-label="Filter" onkeyup="shown.textContent = 'Showing ' + value"><p id="shown">All`,
    );
    assert.match(await callOk("fill", { selector: "label=Filter", value: "Ada" }), /Showing Ada/);
  });
}
