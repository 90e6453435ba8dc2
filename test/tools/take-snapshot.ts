import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";
import { getLinesWithoutUids } from "./support.ts";

const IMAGE_URL = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100"/>')}`;

export function defineTakeSnapshotTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("take_snapshot lists an editor whose input is a clipped textarea", async () => {
    const snapshot = await fixture.loadHtml(`<div style="position:relative;overflow:hidden;width:3px;height:0">
        <textarea id="sink" style="position:absolute;width:1000px;height:1em"></textarea></div><pre>select 1</pre>`);
    await callOk("type_text", { uid: findUid(snapshot, "textbox"), text: ";" });
    assert.equal(await fixture.evaluate("sink.value"), ";");
  });

  it("take_snapshot and get_text keep the indentation of code rendered as one element per line", async () => {
    const snapshot = await fixture.loadHtml(`<div style="font-family:monospace"><div>def f():</div>
        <div><span>&nbsp;&nbsp;&nbsp;&nbsp;</span><span>return</span>&nbsp;1</div></div><p>&nbsp;&nbsp;Prose</p>`);
    assert.match(snapshot, /"    return 1"\n.*"Prose"/);
    assert.match(await callOk("get_text"), /\n    return 1\n+Prose/);
  });

  it("take_snapshot puts each editor paragraph on one line of the value", async () => {
    const snapshot = await fixture.loadHtml(`<div contenteditable>
        <p>One <b>bold</b> word</p> <p><br></p> <p>Two<br>Three<br></p></div>`);
    assert.match(snapshot, /value="One bold word\\n\\nTwo\\nThree"/);
  });

  it("take_snapshot replaces an icon font glyph with its class name, and selectors still accept the glyph", async () => {
    const snapshot = await fixture.loadHtml(`<style>.fa::before { content: "\\f0c9" }</style>
      <a href="#"><i class="fa fa-bars"></i></a><button onclick="window.added = true"><i class="fa fa-plus"></i> add</button>`);
    assert.match(snapshot, /link icon="bars"\n\w+ button "add"$/);
    for (const name of ["add", "\uf0c9 add"])
      assert.match(await callOk("click", { selector: `role=button[name="${name}"]` }), /button "add"/);
    assert.equal(await fixture.evaluate("added"), true);
  });

  it("take_snapshot accepts a scroll container's uid after its content changes", async () => {
    const createPaneHtml = (id: string) =>
      `<div id="${id}" style="height:20px;overflow:auto"><p>First<p>Second<p>Third</div>`;
    const uid = /(\w+) group scrollable/.exec(
      await fixture.loadHtml(`<div>Flow ${createPaneHtml("one")}</div><div>Log ${createPaneHtml("two")}</div>`),
    )![1];
    await fixture.evaluate(`one.prepend("Added")`);
    assert.match(await callOk("take_snapshot", { uid }), /Added/);
  });

  it("take_snapshot omits a hidden autofill field, and click suggests a near match for a quoted name", async () => {
    const snapshot = await fixture.loadHtml(`<input aria-label="Username*">
      <div aria-hidden="true" style="position:fixed;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)"><input type="date"></div>`);
    assert.doesNotMatch(snapshot, /date/);
    const errorText = await fixture.client.callExpectingError("click", {
      selector: 'role=textbox[name="Username"]',
      timeoutMs: 2000,
    });
    assert.match(errorText, /^not_found: .*Near it: \w+ textbox "Username\*"/);
  });

  it("take_snapshot shows a token's name and redacts the token", async () => {
    const snapshot = await fixture.loadHtml(
      `<input aria-label="Token name" value="ci"><input aria-label="Token" value="9f8e">`,
    );
    assert.match(snapshot, /"Token name" value="ci"\n.*"Token" value=<redacted>/);
  });

  it("take_snapshot names a link by its icon's title, and prints each uid on only one line", async () => {
    const snapshot = await fixture.loadHtml(`<a href="#"><span title="Choose a date" style="padding:8px"></span></a>
      <nav aria-label="Pages">6 orders</nav>`);
    assert.match(snapshot, /link "Choose a date"/);
    assert.match(snapshot, /6 orders/);
    assert.equal(snapshot.split(`${findUid(snapshot, "Pages")} `).length, 2, snapshot);
  });

  it("take_snapshot names an icon button by its title, and omits a transparent aria-hidden slide", async () => {
    const snapshot = await fixture.loadHtml(`<style>span::before { content: "\\e900" }</style>
      <button title="Previous month"><span></span></button>
      <section>Now</section><section aria-hidden="true" style="opacity:0">Later</section>`);
    assert.deepEqual(getLinesWithoutUids(snapshot), ['button "Previous month"', 'text "Now"']);
    assert.doesNotMatch(await callOk("get_text"), /Later/);
  });

  it("take_snapshot lists image map areas, and click activates them", async () => {
    const snapshot = await fixture.loadHtml(`<map name="m">
        <area shape="circle" coords="50,50,20" href="#town" alt="Town"><area coords="0,0,100,100" href="#west" alt="West">
        <area shape="poly" coords="200,0,300,0,300,100" href="#east" alt="East"></map>
      <div style="height:3000px"></div><img src="${IMAGE_URL}" usemap="#m">`);
    assert.equal(snapshot.match(/ link /g)?.length, 3, snapshot);
    for (const name of ["Town", "West"]) {
      await fixture.client.callOk("click", { uid: findUid(snapshot, name) });
      assert.equal(await fixture.evaluate("location.hash"), `#${name.toLowerCase()}`);
    }
    await fixture.client.callOk("click", { selector: 'role=link[name="East"]' });
    assert.equal(await fixture.evaluate("location.hash"), "#east");
  });

  it("take_snapshot and click treat object and embed documents as frames", async () => {
    for (const name of ["One", "Two"])
      fixture.site.routes[`/${name}`] = `<button onclick="this.append('!')">${name}</button>`;
    await fixture.loadHtml(
      `<object data="/One" type="text/html">Fallback</object><embed src="/Two" type="text/html"><object>No plug-in</object>`,
    );
    for (const text of ["One", "Two"]) await fixture.client.callOk("wait_for", { text });
    const snapshot = await fixture.client.callOk("take_snapshot");
    assert.match(snapshot, /iframe ".*One"\n  \w+ button "One"\niframe ".*Two"\n  \w+ button "Two"\n.*"No plug-in"/);
    assert.doesNotMatch(snapshot, /Fallback/);
    for (const name of ["One", "Two"])
      assert.match(await fixture.client.callOk("click", { uid: findUid(snapshot, name) }), new RegExp(`${name}!`));
  });

  it("take_snapshot and get_text separate superscripts and deleted prices from adjacent numbers", async () => {
    const snapshot = await fixture.loadHtml(
      `<p><del>$9</del> $5<sup>99</sup> for 10<sup>-3</sup> kg, on the 1<sup>st</sup></p>`,
    );
    const text = "~~$9~~ $5^99 for 10^-3 kg, on the 1st";
    assert.ok(snapshot.includes(text), snapshot);
    assert.ok((await fixture.client.callOk("get_text")).includes(text));
    await fixture.client.callOk("click", { uid: /(\w+) text/.exec(snapshot)![1] });
  });

  it("take_snapshot reports the maximum of progress and meter, and click treats collapsed details content as hidden", async () => {
    const snapshot = await fixture.loadHtml(
      `<progress value="3" max="10"></progress><meter value=".5"></meter><details><button>Track</button></details>`,
    );
    assert.match(snapshot, /progressbar value="3 of 10"\nmeter value="0.5 of 1"/);
    assert.match(
      await fixture.client.callExpectingError("click", { selector: "text=Track", timeoutMs: 1500 }),
      /^not_visible/,
    );
  });

  if (fixture.browser === "chrome") {
    it("take_snapshot and get_text report that the document is a PDF", async () => {
      fixture.site.routes["/a.pdf"] = (_, response) =>
        void response.writeHead(200, { "content-type": "application/pdf" }).end("%PDF-1.1");
      await fixture.client.callOk("navigate_page", { url: `${fixture.site.url}/a.pdf` });
      for (const tool of ["take_snapshot", "get_text"])
        assert.match(await fixture.client.callOk(tool), /is a PDF.*download_url/);
    });
  }
}
