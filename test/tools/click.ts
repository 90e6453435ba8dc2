import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { LOG_SCRIPT, createShadowRootScript } from "./support.ts";

export function defineClickTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("click sends the requested button, clickCount and modifiers", async () => {
    await fixture.loadHtml(`${LOG_SCRIPT}<button style="position:fixed;inset:0;width:200px;height:100px">Go</button><script>
      for (const type of ["click", "dblclick", "contextmenu"]) addEventListener(type, (e) => { e.preventDefault(); log.push([type, e.shiftKey, e.isTrusted].join()) })</script>`);
    await fixture.client.callOk("click", { selector: "button", clickCount: 2 });
    await fixture.client.callOk("click", { selector: "button", button: "right" });
    assert.match(
      await fixture.client.callOk("click", { x: 150, y: 20, modifiers: ["Shift"] }),
      /\(150, 20\), on \w+ button "Go"/,
    );
    await fixture.client.callOk("click", { selector: "button", synthetic: true });
    assert.deepEqual(await fixture.evaluate("log"), [
      "click,false,true",
      "click,false,true",
      "dblclick,false,true",
      "contextmenu,false,true",
      "click,true,true",
      "click,false,false",
    ]);
  });

  it("click fails with covered when another element appears under the pointer", async () => {
    await fixture.loadHtml(`${LOG_SCRIPT}<button onmouseover="ad.hidden = false" onclick="log.push('buy')">Buy</button>
      <div id="ad" hidden style="position:fixed;inset:0" onmousedown="log.push('ad')" onclick="log.push('ad')">Advert</div>`);
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "text=Buy", timeoutMs: 2000 }),
      /^covered: .*Advert[^\n]*$/,
    );
    assert.deepEqual(await fixture.evaluate("log"), []);
  });

  it("click fails with missed when the element moves between mousedown and mouseup", async () => {
    await fixture.loadHtml(`<button onmousedown="this.style.marginTop = '200px'">Send</button>`);
    assert.match(await fixture.client.callExpectingError("click", { selector: "button" }), /^missed: /);
  });

  it("click reports the resulting navigation, page error, pending request, download and new tab", async () => {
    const { routes } = fixture.site;
    routes["/moved"] = (_, response) => response.writeHead(302, { location: "/there" }).end();
    routes["/there"] = "<title>There</title><h1>Arrived</h1>";
    let releaseResponse!: () => void;
    const responseReleased = new Promise<void>((resolve) => (releaseResponse = resolve));
    routes["/data"] = (_, response) => responseReleased.then(() => response.end("Fetched"));
    routes["/file"] = (_, response) =>
      response.writeHead(200, { "content-disposition": "attachment; filename=report.bin" }).end("x");
    await fixture.loadHtml(`<button onclick="missing()">Break</button><a href="/file">File</a><a href="/there" target="_blank">Tab</a><a href="/moved">Away</a>
      <button onclick="fetch('/data').then((r) => r.text()).then((t) => out.textContent = t)">Load</button><p id="out"></p>`);
    assert.match(
      await fixture.client.callOk("click", { selector: "text=Break" }),
      /Page error: ".*missing is not defined/,
    );
    const loadReply = await fixture.client.callOk("click", { selector: "text=Load" });
    // Firefox may report a request only after the action has ended.
    if (fixture.browser === "chrome") assert.match(loadReply, /still waiting for GET ".*\/data"/);
    releaseResponse();
    await fixture.client.callOk("wait_for", { text: "Fetched" });
    assert.match(await fixture.client.callOk("click", { selector: "text=File" }), /Download started: "report.*bin"/);
    const popup = /New tab: (tab-\d+) /.exec(await fixture.client.callOk("click", { selector: "text=Tab" }))![1];
    await fixture.client.callOk("wait_for", { target: popup, text: "Arrived" });
    await fixture.client.callOk("close_page", { target: popup });
    assert.match(
      await fixture.client.callOk("click", { selector: "text=Away", snapshot: "full" }),
      /Navigated to "There" ".*\/there" status=200\nheading "Arrived"/,
    );
  });

  it("click_focus_gated focuses the page during the click, where focus emulation is supported", async () => {
    await fixture.loadHtml(`${LOG_SCRIPT}<button onclick="log.push(document.hasFocus())">Go</button>`);
    if (fixture.browser === "firefox")
      return assert.match(
        await fixture.client.callExpectingError("focus_emulation", { enabled: false }),
        /^unsupported/,
      );
    await fixture.client.callOk("focus_emulation", { enabled: false });
    await fixture.client.callOk("click_focus_gated", { selector: "button" });
    await fixture.client.callOk("focus_emulation", { enabled: true });
    assert.deepEqual(await fixture.evaluate("log"), [true]);
  });

  it("click fails immediately on canvas fallback content", async () => {
    await fixture.loadHtml(`<canvas><button>Row 1</button></canvas>`);
    assert.match(await fixture.client.callExpectingError("click", { selector: "button" }), /^unsupported: .*x and y/);
  });

  it("click accepts a shadow host that is covered by its own inner button", async () => {
    await fixture.loadHtml(`<x-button onclick="window.hit = true">Open</x-button>
        ${createShadowRootScript("x-button", "<style>slot { display: inline-block }</style><button><slot></slot></button>")}`);
    await callOk("click", { selector: "text=Open" });
    assert.equal(await fixture.evaluate("hit"), true);
  });

  it("click fails immediately when hovering replaces the button", async () => {
    await fixture.loadHtml(`<div style="margin:100px;width:max-content" onmouseenter="toggle.hidden = true; panel.hidden = false">
      <button id="toggle">Layers</button><p id="panel" hidden style="margin:0;padding:30px">Zones</p></div>`);
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "#toggle" }),
      /^not_visible: .*was replaced by .*Zones/,
    );
  });
}
