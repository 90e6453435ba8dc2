import assert from "node:assert/strict";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";

export function defineSelectOptionTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input: Record<string, unknown> = {}) => fixture.client.callOk(tool, input);

  it("select_option selects multiple options in a native select", async () => {
    await fixture.loadHtml(`<select multiple><option selected>A<option>B<option>C</select>`);
    await fixture.client.callOk("select_option", { selector: "select", values: ["B", "C"] });
    assert.deepEqual(
      await fixture.evaluate(`[...document.querySelector("select").selectedOptions].map((o) => o.label)`),
      ["B", "C"],
    );
  });

  it("select_option selects multiple values in a widget that contains its own long listbox", async () => {
    const options = Array.from({ length: 150 }, (_, index) => `<div role="option">Kind ${index}</div>`).join("");
    await fixture.loadHtml(`<div onclick="list.hidden = false"><span id="tags"></span>
      <input role="combobox" aria-label="Kinds" aria-controls="list" readonly>
      <div id="list" role="listbox" hidden onclick="tags.append(event.target.textContent + ';'); event.target.hidden = true">${options}</div></div>`);
    await callOk("select_option", { selector: "label=Kinds", values: ["Kind 2", "Kind 4"] });
    assert.equal(await fixture.evaluate("tags.textContent"), "Kind 2;Kind 4;");
  });

  it("select_option finds an option in a virtualized list with delayed rendering, opened by an input with role=listbox", async () => {
    const snapshot =
      await fixture.loadHtml(`<input id="city" role="listbox" aria-label="City" aria-controls="list" value="City 0" readonly onclick="window.list.hidden = false">
      <div id="list" hidden style="height:100px;overflow:auto"><div id="rows" style="height:1000px;position:relative"></div></div><script>
      let timer;
      const row = (index) => '<div role="option" style="position:absolute;height:20px;top:' + index * 20 + 'px">City ' + index + "</div>";
      const draw = () => (rows.innerHTML = [0, 1, 2, 3, 4, 5].map((each) => row(Math.floor(list.scrollTop / 20) + each)).join(""));
      list.onscroll = () => (clearTimeout(timer), (timer = setTimeout(draw, 50)));
      list.onclick = ({ target }) => (city.value = target.textContent);
      draw();
    </script>`);
    assert.match(snapshot, /combobox "City" value="City 0"/);
    await callOk("select_option", { selector: "#city", values: ["City 22"] });
    assert.equal(await fixture.evaluate("city.value"), "City 22");
  });

  it("select_option suggests the custom combobox when a visually hidden select lacks the option", async () => {
    await fixture.loadHtml(`<select aria-label="Buyer" style="position:absolute;width:1px;height:1px;padding:0;border:0"></select>
      <span><span role="combobox" tabindex="0" aria-label="Find a buyer">None</span></span>`);
    const errorText = await fixture.client.callExpectingError("select_option", { selector: "select", values: ["Ada"] });
    assert.match(errorText, /^not_found: .*select_option on \w+ combobox "Find a buyer"/);
  });

  it("select_option opens a combobox whose input is covered by its tags", async () => {
    await fixture.loadHtml(`<div style="position:relative;height:30px;width:300px" onclick="list.hidden = false">
          <input role="combobox" aria-label="Tags" aria-controls="list" readonly style="position:absolute;inset:0;z-index:-1;opacity:0">
          <input aria-hidden="true" tabindex="-1" style="position:absolute;inset:0;z-index:-1;opacity:0">
          <div style="height:30px">Ex <button onclick="window.removed = true">Remove</button></div></div>
        <div id="list" role="listbox" hidden><p role="option" onclick="this.ariaSelected = 'true'">Why</p></div>`);
    await callOk("select_option", { selector: "label=Tags", values: ["Why"] });
    assert.deepEqual(await fixture.evaluate("[list.firstChild.ariaSelected, 'removed' in window]"), ["true", false]);
  });

  it("select_option sets a visually hidden select that a library replaced with a custom control", async () => {
    await fixture.loadHtml(`<select aria-label="Country" onfocus="widget.focus()" onchange="widget.textContent = value"
        style="position:absolute;width:1px;height:1px;padding:0;border:0;clip:rect(0 0 0 0)"><option>Peru<option>Chile</select>
      <span><span id="widget" role="combobox" tabindex="0">Peru</span></span>`);
    await callOk("select_option", { selector: "select", values: ["Chile"] });
    assert.equal(await fixture.evaluate("widget.textContent"), "Chile");
  });
}
