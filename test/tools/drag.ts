import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { LOG_SCRIPT } from "./support.ts";

const createBoardHtml = (
  mouseDownScript: string,
) => `<p id="card">Card</p><p id="shelf" style="margin-top:200px">Shelf</p><script>
      let timer, isUp, landed = false;
      const lift = () => ((isUp = true), (card.className = "lifted"));
      card.onmousedown = (event) => { event.preventDefault(); card.title = "Pressed"; ${mouseDownScript} };
      shelf.onmouseup = () => { clearTimeout(timer); if (isUp) shelf.append((landed = "Card")); };
    </script>`;
const dragInput = { from: { selector: "#card" }, to: { selector: "#shelf" } };

export function defineDragTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("drag reaches an off-screen target, and fails if the target does not accept the drop", async () => {
    await fixture.loadHtml(`${LOG_SCRIPT}<div id="c" draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'x')">Card</div><h2>Wall</h2><div style="height:3000px"></div>
      <div id="bin" style="height:80px" ondragover="event.preventDefault()" ondrop="event.preventDefault(); log.push('drop')">Bin</div>`);
    assert.match(
      await fixture.client.callExpectingError("drag", { from: { selector: "#c" }, to: { selector: "h2" } }),
      /^missed: .*did not accept/,
    );
    await fixture.client.callOk("drag", { from: { selector: "#c" }, to: { selector: "#bin" } });
    assert.deepEqual(await fixture.evaluate("log"), ["drop"]);
  });

  it("reports a drag that the page reverted", async () => {
    fixture.site.routes["/move"] = "refused";
    await fixture.loadHtml(`<main><section id="todo"><p id="card" draggable="true">Task</p></section>
      <section id="done" style="height:90px" ondragover="event.preventDefault()"
        ondrop="done.append(card); if (!window.isAllowed) fetch('/move').then(() => todo.append(card))">Done</section></main>`);
    const input = { from: { selector: "#card" }, to: { selector: "#done" } };
    assert.match(await fixture.client.callExpectingError("drag", input), /^value_rejected: .*moved it back/);
    await fixture.evaluate("isAllowed = true");
    assert.match(await fixture.client.callOk("drag", input), /^Dragged/);
  });

  it("drag waits for a page that starts dragging only after a long press", async () => {
    await fixture.loadHtml(createBoardHtml("timer = setTimeout(lift, 250)"));
    await callOk("drag", dragInput);
    assert.equal(await fixture.evaluate("landed"), "Card");
  });

  it("drag releases the mouse only after the reorder animation finishes", async () => {
    await fixture.loadHtml(`${createBoardHtml("lift()")}<p id="other">Other</p><script>
        let sliding, wasStill;
        shelf.onmouseenter = () => (sliding ??= other.animate({ translate: ["0 0", "0 40px"] }, 400));
        addEventListener("mouseup", () => (wasStill = sliding.playState === "finished"));
      </script>`);
    await callOk("drag", dragInput);
    assert.equal(await fixture.evaluate("wasStill"), true);
  });

  it("drag reports when the page did not react, and holds the pointer still for holdMs", async () => {
    await fixture.loadHtml(createBoardHtml("timer = setTimeout(lift, 700); onmousemove = () => clearTimeout(timer)"));
    assert.match(await callOk("drag", dragInput), /no reaction.*holdMs/);
    assert.equal(await fixture.evaluate("landed"), false);
    assert.doesNotMatch(await callOk("drag", { ...dragInput, holdMs: 1200 }), /no reaction/);
    assert.equal(await fixture.evaluate("landed"), "Card");
  });
}
