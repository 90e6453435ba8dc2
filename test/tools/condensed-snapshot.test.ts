import assert from "node:assert/strict";
import { it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";

const createLinks = (...names: string[]) => names.map((name) => `<a href="/${name}">${name}</a>`).join(" | ");
const createParagraphs = (label: string, length: number) =>
  Array.from({ length }, (_, index) => `<p>${label} ${index}${" lorem ipsum".repeat(10)}</p>`).join("");
const removeUids = (reply: string) => reply.replace(/^( *(?:[-+~] )?)[a-z]+\d+ /gm, "$1").split("\n");
const findCursor = (reply: string, pattern: RegExp) =>
  /cursor=(\S+)/.exec(reply.split("\n").find((line) => pattern.test(line)) ?? assert.fail(reply))![1];

describeEachBrowser("condensed replies", (fixture) => {
  const callOk = (tool: string, input?: object) => fixture.client.callOk(tool, input);
  let pageCount = 0;
  const openPage = (html: string, fragment = "") => {
    const path = `/condensed-${++pageCount}`;
    fixture.site.routes[path] = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`;
    return callOk("navigate_page", { url: fixture.site.url + path + fragment });
  };

  it("a new page omits wrappers and separators, and take_snapshot keeps them", async () => {
    const reply = await openPage(`<main>${createLinks("Tea", "Milk")}
      <table><tr><th aria-sort="ascending"><a href="#">Name</a><th>Price
      <tr><td><div aria-label="Select row"><input type="checkbox"></div><td>2</table>
      <div style="cursor: pointer"><button aria-expanded="false">Details</button><button>Copy</button></div>
      <div style="cursor: pointer"><button>Like</button><p>Card</div></main>`);
    assert.deepEqual(removeUids(reply).slice(1), [
      'link "Tea"',
      'link "Milk"',
      "table",
      "  row",
      '    link "Name" sorted=ascending',
      '    columnheader "Price"',
      "  row",
      '    checkbox "Select row"',
      '    "2"',
      'button "Details" collapsed',
      'button "Copy"',
      "group clickable",
      '  button "Like"',
      '  text "Card"',
    ]);
    assert.match(await callOk("click", { uid: findUid(reply, "Select row") }), /~ \w+ checkbox checked/);
    assert.match(await callOk("take_snapshot"), /\nmain\n[^]*"\|"[^]*columnheader "Name"[^]*group "Select row"/);
  });

  it("a navigation that the page has twice is listed once", async () => {
    const navigation = `<nav>${createLinks("Up", "Back", "Index")}</nav>`;
    const reply = await openPage(`${navigation}<h1>Chapter</h1>${navigation}`);
    assert.equal(reply.split('link "Index"').length, 2);
    assert.match(await callOk("take_snapshot", { uid: findUid(reply, "lines as above") }), /link "Index"/);
  });

  it("a long document omits off-screen text, which a cursor reads, and keeps controls, rows and alerts", async () => {
    const reply = await openPage(
      `${createParagraphs("Before", 60)}<h2 id="usage">Usage</h2>${createParagraphs("After", 60)}
      <p role="alert">Session expires</p><table><tr><th>Size<tr><td>Large</table><button>Accept</button><a href="#">Next</a>`,
      "#usage",
    );
    assert.match(
      reply,
      /"Usage"[^]*"After 0 [^]*"After 20 [^]*Session expires[^]*"Large"[^]*"Accept"\n\w+ link "Next"$/,
    );
    assert.doesNotMatch(reply, /Before 10 |After 59 /);
    const cursor = findCursor(reply.slice(reply.indexOf("After 0 ")), /lines off screen/);
    const shownCount = reply.match(/"After /g)!.length;
    assert.match(await callOk("take_snapshot", { cursor }), new RegExp(`^.*\n"After ${shownCount} [^]*"After 59 `));
    assert.match(await callOk("take_snapshot"), /Before 10 [^]*After 59 /);
  });

  it("a header and a footer without landmarks collapse until the page changes them", async () => {
    const createPage = (title: string) => `<p id="cart">Cart: 0</p>${createLinks("Home", "Shop", "Help", "Account")}
      <h1>${title}</h1><button onclick="cart.textContent = 'Cart: 1'">Add ${title}</button>
      <div>${createLinks("1", "2", "3", "4", "Next")}</div>${createParagraphs("Legal", 5)}`;
    await openPage(createPage("Tea"));
    const reply = await openPage(createPage("Milk"));
    assert.match(
      reply,
      /\n… 5 lines as on the previous page: .*\nheading "Milk"[^]*link "Next"\n… 5 lines as on the previous/,
    );
    assert.match(await callOk("take_snapshot", { cursor: findCursor(reply, /previous page/) }), /link "Account"/);
    await callOk("click", { selector: "button" });
    assert.match(await openPage(createPage("Rice")), /"Cart: 0"/);
  });

  it("a fill has no changed line that only repeats its value", async () => {
    await openPage(`<input aria-label="City" placeholder="Lisbon"><input aria-label="Password" type="password">
      <input aria-label="Code" aria-invalid="true" oninput="this.ariaInvalid = false">
      <input aria-label="Tag" oninput="this.value = this.value.toUpperCase()">`);
    const fill = (label: string) => callOk("fill", { selector: `label=${label}`, value: "porto" });
    assert.match(await fill("City"), /^Filled \w+ textbox "City"\.$/);
    assert.match(await fill("Password"), /^Filled \w+ textbox "Password"\.$/);
    assert.match(await fill("Code"), /\n~ \w+ textbox "Code" value="\w+"$/);
    assert.match(await fill("Tag"), /\n~ \w+ textbox "Tag" value="PORTO"$/);
  });

  it("closing a large editor gives changed lines, and does not repeat the rest of the page", async () => {
    const createButtons = (label: string, length: number) =>
      Array.from({ length }, (_, index) => `<button>${label} ${index}</button>`).join("");
    await openPage(`${createButtons("Menu", 10)}<div id="editor">${createButtons("Format", 30)}
      <button onclick="editor.innerHTML = '<h2>Note</h2><p>Saved<p>Today'">Done</button></div>`);
    const reply = await callOk("click", { selector: "text=Done" });
    assert.match(reply, /^\+ \w+ text "Saved"$/m);
    assert.doesNotMatch(reply, /Menu 0/);
  });
});
