import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { LOG_SCRIPT } from "./support.ts";

export function defineMouseTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("hover, scroll, drag by an offset and dispatch_mouse send the expected input", async () => {
    // The pointer position persists across navigations.
    await fixture.client.callOk("dispatch_mouse", { action: "move", x: 600, y: 600 });
    await fixture.loadHtml(`${LOG_SCRIPT}<style>#m a{display:none}#m:hover a{display:block}</style><div id="m"><button>Menu</button><a href="#">Item</a></div>
      <input type="range" aria-label="Level" value="50" style="width:200px"><div style="height:5000px"></div>`);
    assert.match(await fixture.client.callOk("hover", { selector: "text=Menu" }), /\+ \w+ link "Item"/);
    await fixture.client.callOk("dispatch_mouse", { action: "move", x: 300, y: 300 });
    await fixture.client.callOk("drag", { from: { selector: "input" }, by: { x: 150 } });
    assert.equal(await fixture.evaluate(`document.querySelector("input").value`), "100");
    assert.match(await fixture.client.callOk("scroll", { deltaY: 700 }), /^Scrolled the page to y=700 of \d+/);
    assert.match(await fixture.client.callOk("scroll", { deltaX: 50 }), /^Nothing moved/);
    await fixture.evaluate(`onmousedown = onmouseup = (e) => log.push([e.type, e.clientX, e.clientY].join())`);
    await fixture.client.callOk("dispatch_mouse", { action: "down", x: 30, y: 40 });
    await fixture.client.callOk("dispatch_mouse", { action: "up", x: 50, y: 60 });
    assert.deepEqual(await fixture.evaluate("log"), ["mousedown,30,40", "mouseup,50,60"]);
  });

  it("scroll reports a position reset when the page handles scrolling itself", async () => {
    await fixture.loadHtml(`<div id="pane" style="height:100px;overflow:hidden"><p style="height:900px" id="line">Line 0</p></div>
      <script>pane.onscroll = () => pane.scrollTop && ((line.textContent = "Line " + pane.scrollTop), (pane.scrollTop = 0))</script>`);
    const reply = await callOk("scroll", { selector: "#pane", deltaY: 400 });
    assert.match(reply, /reset its position[^]*Line 400/);
  });
}
