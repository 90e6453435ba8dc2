import assert from "node:assert/strict";
import { it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";

const FILLER = `<div>${"<p>Filler</p>".repeat(400)}</div>`;
/** Returns the lines after the first, with each uid replaced by #. */
const getChangedLines = (reply: string) =>
  reply
    .split("\n")
    .slice(1)
    .map((line) => line.replace(/^([ +~-]*)[a-z]+\d+ /, "$1# "));

describeEachBrowser("changed lines", (fixture) => {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);
  const clickAndGetLines = async (selector: string) => getChangedLines(await callOk("click", { selector }));

  it("an identically re-rendered element is no change, and its uid keeps working", async () => {
    const links = Array.from({ length: 60 }, (_, index) => `<li><a href="#${index}">Entry ${index}</a>`).join("");
    const snapshot =
      await fixture.loadHtml(`<button onclick="menu.innerHTML += ''; result.textContent = '42 rows'">Run</button>
      <p id="result"></p><ul id="menu">${links}</ul>${FILLER}`);
    assert.deepEqual(await clickAndGetLines("button"), ['# button "Run"', '+ # text "42 rows"']);
    await callOk("click", { uid: findUid(snapshot, '"Entry 7"') });
    assert.equal(await fixture.evaluate("location.hash"), "#7");
  });

  it("the uid of a re-rendered button is not transferred to another record", async () => {
    const snapshot =
      await fixture.loadHtml(`<button id="next" onclick="list.innerHTML = list.innerHTML.replace('Ada', 'Cy')">Next</button>
      <ul id="list"><li>Ada <button>Delete</button><li>Bo <button>Delete</button></ul>`);
    await callOk("click", { selector: "#next" });
    assert.match(await fixture.client.callExpectingError("click", { uid: findUid(snapshot, "Delete") }), /^stale_uid/);
  });

  it("a moved line follows its new previous sibling", async () => {
    await fixture.loadHtml(`<button onclick="list.append(list.firstChild)">Rotate</button>
      <ul id="list"><li>Alpha<li>Beta<li>Gamma</ul>${FILLER}`);
    assert.deepEqual(await clickAndGetLines("button"), ['# text "Gamma"', '~ # text "Alpha" moved']);
  });

  it("states and names that change without a nearby mutation are reported", async () => {
    await fixture.loadHtml(`<style>body:has(:checked) #hint { display: none }</style><p id="hint">Hint</p>${FILLER}
      <label id="caption" for="area">Area</label><input aria-label="Width"
        oninput="area.value = this.value * 3; large.checked = true; caption.textContent = 'Size'">${FILLER}
      <input id="area">${FILLER}<input id="large" type="checkbox" aria-label="Large">`);
    assert.deepEqual(getChangedLines(await callOk("fill", { selector: "label=Width", value: "5" })), [
      '~ # textbox "Width" value="5"',
      '~ # textbox "Size" value="15"',
      '~ # checkbox "Large" checked',
      '- # text "Hint"',
    ]);
  });

  it("the buttons of reused table rows can be clicked without another snapshot", async () => {
    await fixture.loadHtml(`<button id="next" onclick="for (const cell of document.querySelectorAll('.id')) cell.textContent += '0'">Next</button>
      <table><tr><th>Order<th>Action${[1001, 1002].map((id) => `<tr><td class="id">${id}<td><button onclick="opened = ${id}">Open</button>`).join("")}</table>${FILLER}`);
    const reply = await callOk("click", { selector: "#next" });
    assert.deepEqual(getChangedLines(reply), [
      '~ # row "10010"',
      '  ~ # button "Open"',
      '~ # row "10020"',
      '  ~ # button "Open"',
    ]);
    await callOk("click", { uid: /(\w+) button "Open"$/.exec(reply)![1] });
    assert.equal(await fixture.evaluate("opened"), 1002);
  });

  it("a dialog is listed whole when the changes exceed the token limit", async () => {
    await fixture.loadHtml(`<button onclick="feed.innerHTML = '<p>A new entry of the feed</p>'.repeat(900); box.show()">Open</button>
      <div id="feed"></div><dialog id="box" aria-label="Confirm">${"<button>Choice</button>".repeat(50)}<button>Last</button></dialog>`);
    const reply = await callOk("click", { selector: "text=Open" });
    assert.match(reply, /\n\+ \w+ dialog "Confirm"\n( {2}\+ \w+ button "Choice"\n){50} {2}\+ \w+ button "Last"\n/);
    assert.match(reply, /\n… and \d+ more lines: take a snapshot$/);
  });

  it("the content of a new frame and later changes in it are reported", async () => {
    fixture.site.routes["/editor"] = `<textarea aria-label="Body"></textarea>`;
    await fixture.loadHtml(`<button id="add" onclick="slot.innerHTML = '<iframe title=Editor src=/editor></iframe>'">Add</button><div id="slot"></div>
      <button id="write" onclick="frames[0].document.querySelector('textarea').value = 'Hello'">Write</button>`);
    assert.deepEqual(await clickAndGetLines("#add"), ['# button "Add"', '+ iframe "Editor"', '  + # textbox "Body"']);
    assert.deepEqual(await clickAndGetLines("#write"), ['iframe "Editor"', '  ~ # textbox "Body" value="Hello"']);
  });

  it("another frame's navigation is reported with its new content", async () => {
    Object.assign(fixture.site.routes, {
      "/frameset": `<frameset rows="60,*"><frame src="/links"><frame name="content" src="/first"></frameset>`,
      "/links": `<a href="/second" target="content">Second</a>`,
      "/first": "<p>First page</p>",
      "/second": "<button>Buy</button>",
    });
    await callOk("navigate_page", { url: `${fixture.site.url}/frameset` });
    await callOk("take_snapshot");
    assert.match(
      await callOk("click", { selector: "text=Second" }),
      /\n~ iframe ".*\/first" navigated url=".*\/second"\n {2}\+ \w+ button "Buy"$/,
    );
    assert.match(await callOk("take_snapshot"), /iframe ".*\/second"\n/);
  });

  it("a menu that CSS alone shows and hides is reported on a large page", async () => {
    // Firefox keeps the pointer's position across navigations, and the previous test left it where #open will be.
    await fixture.loadHtml("<p>Blank</p>");
    await callOk("hover", { x: 600, y: 400 });
    await fixture.loadHtml(`<style>#menu { display: none } body:has(#open:hover) #menu { display: block }</style>
      <button id="open">Open</button><button id="other">Other</button>${FILLER}<p id="menu">Menu</p>`);
    const hoverAndGetLines = async (selector: string) => getChangedLines(await callOk("hover", { selector }));
    assert.deepEqual(await hoverAndGetLines("#open"), ['# text "Filler"', '+ # text "Menu"']);
    assert.deepEqual(await hoverAndGetLines("#other"), ['- # text "Menu"']);
  });

  it("a change in a part of a very large page that the snapshot skipped is reported", async () => {
    await fixture.loadHtml(
      `${"<p>Filler</p>".repeat(6500)}<div><button onclick="this.after(new DOMParser().parseFromString('<p>Saved', 'text/html').body.firstChild)">Save</button></div>`,
    );
    assert.deepEqual(await clickAndGetLines("button"), ['+ # text "Saved"']);
  });
});
