import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";
import { LOG_SCRIPT } from "./support.ts";

export function defineSelectorTests(fixture: BrowserFixture) {
  it("click resolves each selector type and lists ambiguous matches", async () => {
    await fixture.loadHtml(`${LOG_SCRIPT}<ul><li>Ada <button>Remove</button><li>Bo <button>Remove</button></ul><button hidden>Save</button>
      <button>Save</button><button>Save all</button><x-box></x-box><label>Agree <input type="checkbox"></label>
      <script>document.querySelector("x-box").attachShadow({ mode: "open" }).innerHTML = "<button class=deep>Deep</button>";
      onclick = (e) => log.push(e.composedPath()[0].textContent || "box")</script>`);
    for (const selector of ["text=save", 'role=button[name="Save all"]', "x-box .deep", "label=Agree"])
      await fixture.client.callOk("click", { selector });
    assert.deepEqual(await fixture.evaluate("log"), ["Save", "Save all", "Deep", "box"]);
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "text=Remove" }),
      /^ambiguous: .*\n\w+ button "Remove" \(in "Ada Remove"\)\n.*Bo/,
    );
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "#none", timeoutMs: 700 }),
      /^not_found: /,
    );
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "a[" }),
      /^invalid_input: .*not a valid selector/,
    );
    assert.match(await fixture.client.callExpectingError("click", { selector: "Save all" }), /write text=Save all/);
    assert.match(await fixture.client.callExpectingError("click", {}), /^invalid_input: Name the element/);
  });

  it("click rejects a uid whose row changed, even after a filtered snapshot that omitted the row", async () => {
    const snapshot =
      await fixture.loadHtml(`${LOG_SCRIPT}<h1>People</h1><ul onclick="log.push(event.target.parentNode.firstChild.textContent)">
      <li><b>Ada</b> <i>1 s ago</i> <button>Delete</button><li><b>Bo</b> <i>2 s ago</i> <button>Delete</button></ul>`);
    const uid = findUid(snapshot, 'button "Delete"');
    await fixture.evaluate(`document.querySelector("i").textContent = "9 s ago"`);
    await fixture.client.callOk("click", { uid });
    await fixture.evaluate(`[...document.querySelectorAll("b")].forEach((b, n) => b.textContent = ["Cy", "Ada"][n])`);
    await fixture.client.callOk("take_snapshot", { query: "People" });
    assert.match(await fixture.client.callExpectingError("click", { uid }), /^stale_uid: .*another row \(in "Cy /);
    await fixture.client.callOk("take_snapshot");
    await fixture.client.callOk("click", { uid });
    assert.deepEqual(await fixture.evaluate("log"), ["Ada", "Cy"]);
  });

  it("click rejects a removed element's uid instead of using an identical element", async () => {
    const snapshot = await fixture.loadHtml("<button>Remove</button><button>Remove</button>");
    await fixture.evaluate(`document.querySelector("button").remove()`);
    assert.match(
      await fixture.client.callExpectingError("click", { uid: findUid(snapshot, "Remove") }),
      /^stale_uid: .*no longer in the page/,
    );
  });

  describe("a uid whose row changed", () => {
    const cases: [before: string, after: string, isStale: boolean][] = [
      ["Order 1001", "Order 1003", true],
      ["Order <b>17</b>", "Order <b>19</b>", true],
      ["5001", "5003", true],
      ["Tea", "Coffee", true],
      ["<button>INV-7</button>", "<button>INV-8</button>", true],
      ["12 Main Street", "14 Main Street", true],
      ["2030-04-17", "2030-05-17", true],
      ["3 comments", "4 comments", false],
      ["just now", "2 minutes ago", false],
      ["09:59", "10:00", false],
      ["$9.00", "$18.00", false],
      ["2", "3", false],
      ["Pending", "Paid", false],
      ["Tea", "Tea <i>Out of stock</i>", false],
    ];
    const createRow = (name: string, cell: string, index: number) =>
      `<tr><td>${name}<td id="c${index}">${cell}<td><button>Delete</button>`;

    it("is stale only if identifying text changed", async () => {
      const rows = cases.map(([before], index) => createRow(`Customer ${"ABCDEFGHIJKLMN"[index]}`, before, index));
      const snapshot = await fixture.loadHtml(`<table>${rows.join("")}</table>`);
      const uids = [...snapshot.matchAll(/(\w+) button "Delete"/g)].map((match) => match[1]);
      const updates = JSON.stringify(cases.map(([, after]) => after));
      await fixture.evaluate(`${updates}.forEach((html, index) => (window["c" + index].innerHTML = html))`);
      for (const [index, [before, after, isStale]] of cases.entries()) {
        const { text } = await fixture.client.call("click", { uid: uids[index], snapshot: "none" });
        assert.match(text, isStale ? /^stale_uid/ : /^Clicked/, `${before} to ${after}: ${text}`);
      }
    });

    it("is stale if a time is all that identifies the row", async () => {
      const snapshot = await fixture.loadHtml(
        `<table>${createRow("Slot", "09:00", 0)}${createRow("Slot", "09:30", 1)}</table>`,
      );
      await fixture.evaluate(`c0.textContent = "10:00"`);
      assert.match(
        await fixture.client.callExpectingError("click", { uid: findUid(snapshot, "button") }),
        /^stale_uid/,
      );
    });

    it("stays valid when a readout outside any list changes", async () => {
      const snapshot = await fixture.loadHtml(
        `<div><p id="zoom">8</p><p><input type="radio"><input type="radio"></p></div>`,
      );
      await fixture.evaluate(`zoom.textContent = 9`);
      assert.match(await fixture.client.callOk("click", { uid: findUid(snapshot, "radio") }), /^Clicked/);
    });
  });

  it("an ambiguous selector error separates the cells of each match's row", async () => {
    await fixture.loadHtml(
      `<table>${[3, 39].map((n) => `<tr><td>Order ${n}<td>9<td><button>Delete</button>`).join("")}</table>`,
    );
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "button" }),
      /\(in "Order 3 9 Delete"\)\n.*\(in "Order 39 9 Delete"\)/,
    );
  });
}
