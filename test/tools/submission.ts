import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";

const SUBMIT_LOG_SCRIPT = `<script>submitted = []; save = () => submitted.push(qty.value);
  onsubmit = (event) => { event.preventDefault(); save() }</script>`;
const CLAMP_SCRIPT = "this.value = Math.min(10, this.value)";
const BLOCKED_ERROR = /^value_rejected: Nothing was submitted.*"Quantity" holds "10", not "25"[^\n]*$/;

export function defineSubmissionTests(fixture: BrowserFixture) {
  const loadForm = (attributes: string, rest = "") =>
    fixture.loadHtml(`${SUBMIT_LOG_SCRIPT}<form><input id="qty" aria-label="Quantity" ${attributes}>${rest}
      <button id="go" style="position:fixed;left:0;top:200px;width:80px;height:40px">Order</button></form>`);
  const fillField = (selector: string, value: string) => fixture.client.callOk("fill", { selector, value });
  const clickElement = (selector: string) => fixture.client.callOk("click", { selector });

  describe("a submission after a filled value changed", () => {
    const submissions: [string, any][] = [
      ["click", { selector: "#go" }],
      ["click", { selector: "#go", clickCount: 2 }],
      ["click", { x: 20, y: 220 }],
      ["press_key", { selector: "#go", key: "Space" }],
      ["press_key", { selector: "#go", key: "Enter" }],
    ];
    it("is blocked once when the value changes on blur", async () => {
      await loadForm(`onblur="${CLAMP_SCRIPT}"`);
      for (const [tool, input] of submissions) {
        await fillField("#qty", "25");
        assert.match(await fixture.client.callExpectingError(tool, input), BLOCKED_ERROR, JSON.stringify(input));
      }
      assert.deepEqual(await fixture.evaluate("submitted"), []);
      await clickElement("#go");
      assert.deepEqual(await fixture.evaluate("submitted"), ["10"]);
    });

    it("is blocked once after fill itself reported the change", async () => {
      await loadForm(`oninput="${CLAMP_SCRIPT}"`);
      assert.match(
        await fixture.client.callExpectingError("fill", { selector: "#qty", value: "25" }),
        /^value_rejected/,
      );
      assert.match(await fixture.client.callExpectingError("click", { selector: "#go" }), BLOCKED_ERROR);
      assert.deepEqual(await fixture.evaluate("submitted"), []);
      await clickElement("#go");
      assert.deepEqual(await fixture.evaluate("submitted"), ["10"]);
    });

    it("is blocked when the value changes between two calls", async () => {
      await loadForm("");
      for (const [tool, input] of [
        ["press_key", { key: "Enter" }],
        ["type_text", { text: "\n" }],
        ["click", { selector: "#go", synthetic: true }],
      ] as const) {
        await fillField("#qty", "25");
        await fixture.evaluate(`qty.value = "10"`);
        assert.match(await fixture.client.callExpectingError(tool, input), BLOCKED_ERROR, tool);
      }
      assert.deepEqual(await fixture.evaluate("submitted"), []);
    });

    it("is blocked when Enter commits the change", async () => {
      await loadForm(`onchange="${CLAMP_SCRIPT}"`);
      assert.match(
        await fixture.client.callExpectingError("fill", { selector: "#qty", value: "25", submit: true }),
        BLOCKED_ERROR,
      );
      assert.deepEqual(await fixture.evaluate("submitted"), []);
    });

    it("is blocked when a later field of fill_form resets an earlier one", async () => {
      await loadForm("", `<input id="gift" type="checkbox" onclick="qty.value = 10">`);
      const fields = [
        { selector: "#qty", value: "25" },
        { selector: "#gift", value: "true" },
      ];
      assert.match(await fixture.client.callExpectingError("fill_form", { fields, submit: true }), BLOCKED_ERROR);
      await fixture.client.callOk("fill", { selector: "#gift", value: "false" });
      await fixture.client.callOk("fill_form", { fields });
      assert.match(await fixture.client.callExpectingError("click", { selector: "#go" }), BLOCKED_ERROR);
      assert.deepEqual(await fixture.evaluate("submitted"), []);
    });

    it("is blocked without a form element, and shows no password", async () => {
      await fixture.loadHtml(`${SUBMIT_LOG_SCRIPT}<input id="qty" type="password" onblur="this.value = this.value.slice(0, 6)">
        <div role="button" onclick="save()">Save</div>`);
      await fillField("#qty", "hunter2!");
      const message = await fixture.client.callExpectingError("click", { selector: "text=Save" });
      assert.match(message, /^value_rejected: Nothing was submitted.*length 6/);
      assert.doesNotMatch(message, /hunter/);
      assert.deepEqual(await fixture.evaluate("submitted"), []);
    });

    it("proceeds after formatting, and after the caller's own edits", async () => {
      await loadForm(
        `onblur="this.value = Number(this.value).toFixed(2)"`,
        `<button id="more" type="button" onclick="qty.value++">+</button><p id="pick" onmousedown="qty.value = 7">Seven</p>`,
      );
      const edits = [
        async () => {},
        () => clickElement("#more"),
        () => clickElement("#pick"),
        () => fixture.client.callOk("type_text", { selector: "#qty", text: "0" }),
      ];
      for (const edit of edits) {
        await fillField("#qty", "25");
        await edit();
        await clickElement("#go");
      }
      assert.deepEqual(await fixture.evaluate("submitted"), ["25.00", "26", "7.00", "250.00"]);
    });
  });

  it("actions report validation errors that block a submission, but not checkValidity calls", async () => {
    await fixture.loadHtml(`<form oninput="this.checkValidity()" onsubmit="return false">
      <input aria-label="Postcode" pattern="[0-9]{4}" title="Four digits"><input aria-label="Email" type="email" value="private">
      <button>Send</button></form>`);
    assert.doesNotMatch(
      await fixture.client.callOk("fill", { selector: "label=Postcode", value: "12" }),
      /not submitted/,
    );
    const reply = await fixture.client.callOk("click", { selector: "button" });
    assert.match(
      reply,
      /not submitted\. \w+ textbox "Postcode": ".*Four digits.*"; \w+ textbox "Email": its value is not valid/,
    );
    await fixture.client.callOk("fill", { selector: "label=Postcode", value: "1200" });
    const submitEmail = (value: string) =>
      fixture.client.callOk("fill", { selector: "label=Email", value, submit: true });
    assert.match(await submitEmail("ana"), /not submitted\. \w+ textbox "Email": "/);
    assert.doesNotMatch(await submitEmail("ana@example.com"), /not submitted/);
  });
}
