import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { buildWidgetRoutes } from "../fixtures/widgets/index.ts";
import { findUidByName } from "../support/cases.ts";
import { waitUntil, findUid } from "../support/index.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";

const routes = buildWidgetRoutes(["antd", "react-form", "rich-text", "draft", "code-editor", "dnd-kit", "sortablejs"]);

describeEachBrowser("real widget libraries", (fixture) => {
  let snapshot = "";
  const refreshSnapshot = async (query?: string) =>
    (snapshot = await fixture.client.callOk("take_snapshot", { query, maxTokens: 0 }));
  const waitForUid = (name: string, role?: string) =>
    waitUntil(`a line named ${name}`, async () => findUidByName(await refreshSnapshot(), name, role), 20_000).catch(
      (error) => assert.fail(`${error}\n${snapshot}`),
    );
  const clickByName = async (name: string, role?: string) =>
    fixture.client.callOk("click", { uid: await waitForUid(name, role) });
  const fillByName = async (name: string, value: string) =>
    fixture.client.call("fill", { uid: await waitForUid(name), value });
  const openApp = async (path: string) => {
    Object.assign(fixture.site.routes, await routes);
    await fixture.client.callOk("navigate_page", {
      url: `${fixture.site.url}/${path}`,
      waitUntil: "load",
      timeoutMs: 60_000,
    });
  };
  const assertAppState = async (expected: Record<string, unknown>) => {
    const readState = async () => {
      const appState = JSON.parse(await fixture.evaluate("state.textContent"));
      return Object.fromEntries(Object.keys(expected).map((key) => [key, appState[key]]));
    };
    await waitUntil("the state", async () => isDeepStrictEqual(await readState(), expected), 10_000).catch(() => {});
    assert.deepEqual(await readState(), expected);
  };

  it("select_option sets Ant Design Select values", async () => {
    await openApp("antd.html");
    const selectOptions = async (name: string, values: string[]) =>
      fixture.client.callOk("select_option", { uid: await waitForUid(`${name} :`, "combobox"), values });
    await selectOptions("Fruit", ["Cherry"]);
    await selectOptions("Floor", ["Floor 47"]);
    await selectOptions("Tags", ["Red", "Blue"]);
    await assertAppState({ fruit: "cherry", floor: 47, tags: ["red", "blue"] });
    assert.match(
      await fixture.client.callExpectingError("select_option", {
        uid: await waitForUid("Floor :", "combobox"),
        values: ["Roof"],
      }),
      /^not_found/,
    );
  });

  it("click and upload_file operate Ant Design DatePicker, Cascader and Upload", async () => {
    await openApp("antd.html");
    await clickByName("Delivery date :", "textbox");
    await clickByName("17");
    await clickByName("Region :", "combobox");
    for (const name of ["Portugal right", "Lisbon right", "Alfama"]) await clickByName(name);
    writeFileSync(join(fixture.sandbox.cwd, "note.txt"), "hello");
    await refreshSnapshot();
    await fixture.client.callOk("upload_file", { uid: findUid(snapshot, "Attach file"), files: ["note.txt"] });
    await assertAppState({
      date: "2030-04-17",
      region: ["portugal", "lisbon", "alfama"],
      files: [{ name: "note.txt", size: 5 }],
    });
  });

  it("click and fill operate Ant Design Table and Modal", async () => {
    await openApp("antd.html");
    await clickByName("Age");
    await fixture.client.callOk("click", { uid: findUid(await refreshSnapshot("Ana Reis"), "checkbox") });
    await fixture.client.callOk("click", { uid: findUid(await refreshSnapshot("Ana Reis"), 'button "Edit"') });
    assert.equal((await fillByName("New name", "Ana B.")).isError, false);
    await clickByName("OK", "button");
    await assertAppState({ sort: "age ascend", selected: ["ana"], editing: null });
    assert.match(await refreshSnapshot("Ana B."), /row/);
  });

  it("fill updates a controlled React form", async () => {
    await openApp("react-form.html");
    const values = {
      "Full name": "Ada",
      Voucher: "ab12",
      "Card number": "4242424242424242",
      Notes: "a\nb",
      Country: "Portugal",
      "Start date": "2030-04-17",
      Volume: "35",
      Subscribe: "true",
      Yearly: "true",
    };
    for (const [name, value] of Object.entries(values)) {
      const { isError, text } = await fillByName(name, value);
      assert.ok(!isError && !/textbox.*4242/.test(text), text);
    }
    assert.match((await fillByName("Quantity", "25")).text, /^value_rejected/);
    assert.match((await fillByName("Account", "other")).text, /^value_rejected/);
    await assert.rejects(clickByName("Submit"), /Nothing was submitted.*"Quantity".*"Account"/);
    await clickByName("Submit");
    await assertAppState({
      name: "Ada",
      voucher: "AB12",
      card: "4242 4242 4242 4242",
      notes: "a\nb",
      country: "pt",
      start: "2030-04-17",
      volume: "35",
      subscribe: true,
      billing: "yearly",
      submitted: true,
    });
  });

  it("fill, press_key and click edit and format text in a rich text editor", async () => {
    await openApp("rich-text.html");
    const reply = await fillByName("Message", "Hello\nthere");
    assert.equal(reply.isError, false, reply.text);
    await fixture.client.callOk("press_key", { uid: await waitForUid("Message"), key: "ControlOrMeta+A" });
    await clickByName("bold");
    await assertAppState({ html: "<p><strong>Hello</strong></p><p><strong>there</strong></p>" });
  });

  for (const [path, name] of [
    ["rich-text.html", "Message"],
    ["draft.html", "Post"],
  ] as const) {
    it(`each fill updates the editor's internal state: ${path}`, async () => {
      await openApp(path);
      for (const text of ["Replaced once", "One\n\nTwo", "Again"]) {
        assert.match((await fillByName(name, text)).text, /^Filled(?![^]*Page error)/);
        await assertAppState({ text });
      }
    });
  }

  it("fill replaces a code editor's text", async () => {
    await openApp("code-editor.html");
    const code = 'if (a) {\n    say("hi");\n}';
    const reply = await fillByName("Source", code);
    assert.equal(reply.isError, false, reply.text);
    await assertAppState({ code });
  });

  it("take_snapshot and get_text preserve a code editor's empty lines", async () => {
    await openApp("code-editor.html");
    const code = "one\n\n    two\n\n\nthree\n";
    await fillByName("Source", code);
    assert.ok((await refreshSnapshot("Source")).includes(`value=${JSON.stringify(code)}`), snapshot);
    assert.ok((await fixture.client.callOk("get_text", { selector: "label=Source" })).includes(code));
  });

  it("type_text does not trigger a code editor's auto-indentation", async () => {
    await openApp("code-editor.html");
    const code = "if (a) {\n  if (b) {\n    go();\n  }\n}";
    await fixture.client.callOk("press_key", { selector: "label=Source", key: "ControlOrMeta+A" });
    assert.match(await fixture.client.callOk("type_text", { text: code }), /pasted in one piece/);
    await assertAppState({ code });
  });

  it("type_text and fill edit a code editor that renders only part of a long text", async () => {
    const createLines = (word: string, length: number) =>
      Array.from({ length }, (_, index) => `${word} ${index + 1}`).join("\n");
    await openApp("code-editor.html?lines=900");
    const editorUid = await waitForUid("Source");
    assert.match(snapshot, /value="line 1\\n.*\\n…" partial/);
    await fixture.evaluate(`document.querySelector(".cm-content").focus()`);
    await fixture.client.callOk("type_text", { uid: editorUid, text: " end", snapshot: "none" });
    await assertAppState({ code: `${createLines("line", 900)} end` });
    assert.match(
      await fixture.client.callOk("fill", { uid: editorUid, value: createLines("row", 300) }),
      /only that part was read back/,
    );
    await assertAppState({ code: createLines("row", 300) });
  });

  for (const path of ["dnd-kit.html", "sortablejs.html", "sortablejs.html?fallback"]) {
    it(`drag reorders a sortable list: ${path}`, async () => {
      await openApp(path);
      await fixture.client.callOk("drag", {
        from: { uid: await waitForUid("Alpha") },
        to: { uid: await waitForUid("Charlie") },
      });
      await assertAppState({ order: ["Bravo", "Charlie", "Alpha", "Delta", "Echo"] });
    });
  }
});
