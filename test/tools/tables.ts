import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { getLinesWithoutUids } from "./support.ts";

export function defineTableTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("take_snapshot reports the column of a control that follows empty cells", async () => {
    const snapshot = await fixture.loadHtml(`<table><tr><th>Wed<th>Thu<th>Fri<th>Sat
        <tr><td colspan="2">&nbsp;<td><button>1</button><td><button>2</button></table>`);
    assert.match(snapshot, /button "1" column=3\n *\w+ button "2"$/);
  });

  it("take_snapshot and get_text align cells with their headers despite rowspan and colspan", async () => {
    const snapshot = await fixture.loadHtml(`<table><thead><tr><th rowspan="9">Team<th>Name<th>Score
        <tbody><tr><td rowspan="2">Red<td>Ada<td>7<tr hidden><td>Gone<tr><td>Bo<td>5
        <tr><td colspan="2">Total<td>12
        <tbody><tr><td rowspan="0">Blue<td>Cy<td>3<tr><td><button>Add</button><td>0<tr><td>Di<td>1</table>`);
    const rows = ["Red | Ada | 7", " | Bo | 5", "Total |  | 12", "Blue | Cy | 3", " | Di | 1"];
    const text = await callOk("get_text");
    for (const row of rows) {
      assert.ok(snapshot.includes(`row "${row}"`), `${row} in ${snapshot}`);
      assert.ok(text.includes(`| ${row} |`.replace("  ", " ")), `${row} in ${text}`);
    }
    assert.match(snapshot, /button "Add" column=2/);
  });

  it("get_text limits the output for very large spans", async () => {
    await fixture.loadHtml(`<table><tr><th>Wide<tr>${'<td colspan="1000" rowspan="0">a'.repeat(50)}<tr><td>b</table>`);
    const { length } = await callOk("get_text", { maxTokens: 100_000 });
    assert.ok(length < 20_000, `${length} characters`);
  });

  it("take_snapshot escapes a pipe character inside a cell", async () => {
    assert.ok(
      (await fixture.loadHtml(`<table><tr><th>Note<th>Score<tr><td>a | b<td>7</table>`)).includes(
        JSON.stringify("a \\| b | 7"),
      ),
    );
  });

  it("get_text includes field values in cells and redacts passwords", async () => {
    await fixture.loadHtml(`<table><tr><th>Status<th>Count<th>Paid<th>Word
        <tr><td><select><option>New<option selected>Sent</select><td><input value="7"><input type="hidden" value="row-9">
        <td><input type="checkbox" checked><td><input type="password" value="hunter2"></table>`);
    assert.match(await callOk("get_text"), /\| Sent \| 7 \| \[x\] \| <redacted> \|/);
  });

  it("take_snapshot and get_text report icon-only cells, aria-rowcount and task list checkboxes", async () => {
    const snapshot = await fixture.loadHtml(`<table aria-rowcount="300"><tr><th>Name<th>Active<th>Locked
      <tr><td>Ada<td><svg class="svg octicon-check" aria-hidden="true" width="9" height="9"></svg><td><i class="fa fa-times fa-fw"></i></table>
      <ul><li><input type="checkbox" disabled> one<li><input type="checkbox" disabled checked> two</ul>`);
    assert.match(snapshot, /table rows=300\n[^]*"Ada \| \(check icon\) \| \(times icon\)"/);
    assert.match(await callOk("get_text"), /Ada \| \(check icon\) \| \(times icon\)[^]*- \[ \] one\n- \[x\] two/);
  });

  it("take_snapshot and get_text order a grid by its ARIA indexes and include checked states", async () => {
    const createCellHtml = (column: number, text: string, attributes = "") =>
      `<div role="gridcell" aria-colindex="${column}" ${attributes}>${text}</div>`;
    const createRowHtml = (index: number, cells: string) => `<div role="row" aria-rowindex="${index}">${cells}</div>`;
    const snapshot = await fixture.loadHtml(`<div role="grid"><div role="rowgroup">
      ${createRowHtml(2, createCellHtml(2, "Rome") + createCellHtml(1, "Bo") + createCellHtml(3, "", 'aria-checked="false"'))}
      ${createRowHtml(1, createCellHtml(3, "", 'aria-checked="true"') + createCellHtml(1, "Ada") + createCellHtml(2, "Oslo"))}</div></div>`);
    assert.deepEqual(getLinesWithoutUids(snapshot), [
      "grid",
      'row "Ada | Oslo | checked" index=1',
      'row "Bo | Rome | unchecked" index=2',
    ]);
    assert.match(await callOk("get_text"), /Ada\s+Oslo\s+checked\s+Bo\s+Rome\s+unchecked/);
  });

  it("take_snapshot and get_text order a table element by its ARIA indexes", async () => {
    const createRowHtml = (index: number, name: string, town: string) =>
      `<tr aria-rowindex="${index}"><td aria-colindex="2">${town}<td aria-colindex="1">${name}`;
    const snapshot = await fixture.loadHtml(
      `<table role="grid">${createRowHtml(2, "Bo", "Rome")}${createRowHtml(1, "Ada", "Oslo")}</table>`,
    );
    assert.deepEqual(getLinesWithoutUids(snapshot), ["grid", 'row "Ada | Oslo" index=1', 'row "Bo | Rome" index=2']);
    assert.match(await callOk("get_text"), /Ada\W+Oslo\W+Bo\W+Rome/);
  });
}
