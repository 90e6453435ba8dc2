import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";
import { createShadowRootScript } from "./support.ts";

const notebookHtml = `<input aria-label="Title"><section id="cells" aria-label="Cells"></section><input aria-label="Code">`;
const addCellsScript = `cells.innerHTML = Array.from({ length: 60 }, (_, index) => "<button>Cell " + index + "</button>").join("")`;

export function defineChangedLineTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("click reports changed lines on small and large pages, and a renamed element keeps its uid", async () => {
    for (const fillerCount of [0, 4000]) {
      const snapshot =
        await fixture.loadHtml(`<form><input name="parentNode" hidden><button type="button" onclick="this.textContent = this.textContent === 'Play' ? 'Pause' : 'Play'; old?.remove(); old = null;
        document.body.insertAdjacentHTML('beforeend', '<div role=alert>Playing</div>')">Play</button></form><p id="o">Stopped</p>
        <script>old = o</script>${"<p>filler</p>".repeat(fillerCount)}`);
      const uid = findUid(snapshot, "Play");
      const reply = await fixture.client.callOk("click", { uid });
      assert.equal(
        reply.replace(/\b[a-z]+\d+ /g, "# "),
        `Clicked # button "Play".\n~ # button "Pause"\n${fillerCount ? '# text "filler"\n' : ""}+ alert\n  + # text "Playing"\n- # text "Stopped"`,
      );
      assert.match(await fixture.client.callOk("click", { uid, snapshot: "none" }), /^Clicked \w+ button "Pause"\.$/);
    }
  });

  it("an action omits lines that a scoped snapshot already returned", async () => {
    await fixture.loadHtml(notebookHtml);
    await fixture.evaluate(addCellsScript);
    assert.match(await callOk("take_snapshot", { selector: "#cells" }), /Cell 59/);
    assert.doesNotMatch(await callOk("fill", { selector: "label=Code", value: "x" }), /Cell/);
  });

  it("an action reports a popup that opens before the first full snapshot", async () => {
    fixture.site.routes["/calendar"] = `<button onclick="days.style.display = 'block'">Date</button>
        <div id="days" style="position:absolute;display:none">${"<a href='#'>Day</a>".repeat(31)}</div>`;
    await callOk("navigate_page", { url: `${fixture.site.url}/calendar`, snapshot: "none" });
    assert.match(await callOk("click", { selector: "button" }), /\+ \w+ link "Day"/);
  });

  it("an action always reports the target element's line", async () => {
    await fixture.loadHtml(notebookHtml);
    await fixture.evaluate(addCellsScript.replace("60", "900"));
    assert.match(await callOk("fill", { selector: "label=Code", value: "x" }), /~ \w+ textbox "Code" value="x"\n… and/);
  });

  it("an action does not report a slotted element as removed while it exists", async () => {
    const snapshot =
      await fixture.loadHtml(`<x-tabs><button id="tab">Two</button></x-tabs><div><button>More</button></div>
        <div>${"<p>Filler</p>".repeat(300)}</div>${createShadowRootScript("x-tabs", "<div><div><slot></slot></div></div>")}
        <script>tab.onclick = () => {
          tab.parentNode.shadowRoot.firstChild.className = "on";
          tab.textContent = "Two, open";
        }</script>`);
    await callOk("click", { uid: findUid(snapshot, "More") });
    const hoverReply = await callOk("evaluate_script", { expression: "tab.click()" }).then(() =>
      callOk("hover", { uid: findUid(snapshot, "More") }),
    );
    assert.equal(hoverReply.match(/Two, open/g)?.length, 1, hoverReply);
    await callOk("evaluate_script", { expression: `tab.className = "seen"` });
    assert.doesNotMatch(await callOk("hover", { uid: findUid(snapshot, "More") }), /Two/);
  });
}
