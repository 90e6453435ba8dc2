import assert from "node:assert/strict";
import { it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { SnapshotModel } from "../support/snapshot-model.ts";

/** Each click on #change applies one to three seeded random changes. Every text is unique. */
const RANDOM_CHANGE_SCRIPT = `
  const random = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const pick = (selector) => {
    const matches = document.querySelectorAll(selector);
    return matches[random(matches.length)];
  };
  let textCount = 0;
  const createText = () => "t" + ++textCount;
  const createRow = () => "<tr><td>" + createText() + "<td><button>Edit</button></tr>";
  const templates = [
    () => "<p><b class=text>" + createText() + "</b></p>",
    () => "<p><b class=text>" + createText() + "</b>" + " long".repeat(20) + "</p>",
    () => "<button class=text>" + createText() + "</button>",
    () => "<label><input type=checkbox> " + createText() + "</label>",
    () => "<input class=field aria-label=" + createText() + ">",
    () => "<select aria-label=" + createText() + "><option>S<option>M<option>L</select>",
    () => "<a href=/" + createText() + " class=text>" + createText() + "</a>",
    () => "<i class=toggle></i><p class=panel>" + createText() + "</p>",
    () => "<table aria-label=" + createText() + "><tbody>" + createRow() + createRow() + "</table>",
    () => "<section class=list aria-label=" + createText() + ">" + createItem() + createItem() + "</section>",
  ];
  const createItem = () => "<div class=item>" + templates[random(templates.length)]() + "</div>";
  const insertAtRandomIndex = (parent, child) => parent.insertBefore(child, parent.children[random(parent.children.length + 1)] ?? null);
  const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const changes = [
    () => insertAtRandomIndex(pick(".list"), parse(createItem())),
    () => pick("tbody") && insertAtRandomIndex(pick("tbody"), parse(createRow())),
    () => pick(".item, tr")?.remove(),
    (item = pick(".item"), list = pick(".list")) => item && !item.contains(list) && insertAtRandomIndex(list, item),
    (item = pick(".item, tr")) => item && insertAtRandomIndex(item.parentNode, item),
    (item = pick(".item")) => item?.replaceWith(item.cloneNode(true)),
    (item = pick(".item")) => item && (item.hidden = !item.hidden),
    (element = pick(".text, td:first-child")) => element && (element.textContent = createText()),
    (field = pick(".field")) => field && (field.value = createText()),
    (field = pick("[type=checkbox]")) => field && (field.checked = !field.checked),
    (field = pick("select")) => field && (field.selectedIndex = random(3)),
    () => pick(".item button")?.toggleAttribute("disabled"),
    () => pick(".toggle")?.classList.toggle("off"),
  ];
  for (const list of document.querySelectorAll(".list")) list.innerHTML = Array.from({ length: 5 }, createItem).join("");
  change.onclick = () => {
    for (let count = 1 + random(3); count > 0; count--) changes[random(changes.length)]();
  };`;

const ROUND_COUNT = Number(process.env.PROPERTY_ROUND_COUNT ?? 8);

describeEachBrowser("changed lines of random page changes", (fixture) => {
  for (const [seed, fillerCount] of [
    [11, 0],
    [12, 300],
    [13, 2100],
  ] as const) {
    it(`the previous snapshot plus the changed lines equals a fresh snapshot, with ${fillerCount} filler rows`, async () => {
      const filler = Array.from({ length: fillerCount }, (_, index) => `<p><b><i>f${index}</i></b></p>`).join("");
      await fixture.loadHtml(`<style>.off + .panel { display: none }</style><button id="change">Change</button>
        <div class="list"></div><main><h1>Title</h1><div class="list"></div></main><div>${filler}</div><div class="list"></div>
        <script>let seed = ${seed * 7919};${RANDOM_CHANGE_SCRIPT}</script>`);
      const takeSnapshot = async () =>
        (await fixture.client.callOk("take_snapshot", { maxTokens: 0 })).split("\n").slice(1);
      let lines = await takeSnapshot();
      let comparedCount = 0;
      for (let round = 0; round < ROUND_COUNT; round++) {
        const model = new SnapshotModel(lines);
        const replies: string[] = [];
        for (let step = 0; step < 3; step++)
          replies.push(await fixture.client.callOk("click", { selector: "#change" }));
        lines = await takeSnapshot();
        if (replies.some((reply) => /^… .*more/m.test(reply))) continue;
        const message = `Round ${round}:\n${replies.join("\n")}`;
        for (const reply of replies) model.applyChanges(reply.split("\n").slice(1), message);
        assert.deepEqual(model.getLines(), lines, message);
        comparedCount++;
      }
      assert.ok(comparedCount >= ROUND_COUNT * 0.75, `Only ${comparedCount} rounds had complete replies.`);
    });
  }
});
