import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { useSandbox } from "../support/index.ts";
import { connect } from "../support/sdk.ts";

const LINE_COUNT = 25_000;
const createText = (token: string) =>
  Array.from({ length: LINE_COUNT }, (_, index) => `${index} é😀 https://a.test/?access_token=${token} end`).join("\n");
const TOKEN = "Zq81hunter2Kd93";

for (const browserName of ["chrome", "firefox"] as const) {
  describe(`results that are sent in chunks, on ${browserName}`, () => {
    const sandbox = useSandbox({ browser: browserName });

    test("texts and values arrive whole, and no portion shows part of a token", async () => {
      const html = `<meta charset=utf-8><pre hidden>${createText(TOKEN)}</pre>
        <script>Array.prototype.toJSON = () => "replaced"; JSON = undefined</script>`;
      const site = await sandbox.startServer({ routes: { "/": html } });
      const browser = await sandbox.closeOnTeardown(connect({ env: sandbox.env, cwd: sandbox.cwd }));
      const page = await browser.newPage({ url: site.url });

      const whole = await page.getText({ format: "html", reveal: false, maxTokens: 0 });
      assert.ok(whole.text!.includes(createText("<redacted>")));
      let portions = "";
      let cursor: string | undefined;
      do {
        const portion = await page.getText({ format: "html", reveal: false, maxTokens: 50_001, cursor });
        portions += portion.text;
        cursor = portion.cursor;
      } while (cursor);
      assert.ok(portions === whole.text);

      const expression = `({ text: document.querySelector("pre").textContent,
        rows: Array.from({ length: 9000 }, (_, id) => ({ id, tags: [null, "a"] })) })`;
      const rows = Array.from({ length: 9000 }, (_, id) => ({ id, tags: [null, "a"] }));
      const expected = { text: createText(TOKEN), rows };
      const { value } = await page.evaluateScript({ expression, reveal: true });
      assert.ok(JSON.stringify(value) === JSON.stringify(expected));
      await page.evaluateScript({ expression, savePath: "value.json" });
      assert.ok(readFileSync(join(sandbox.cwd, "value.json"), "utf8") === JSON.stringify(expected, null, 2));
      const globals = await page.evaluateScript({
        expression: "Object.keys(window).filter((key) => /tabwire/.test(key))",
      });
      assert.deepEqual(globals.value, []);

      await page.evaluateScript({
        expression: `document.querySelector("pre").append("x".repeat(4e6));
          const host = document.body.appendChild(document.createElement("late-host"));
          void (host.attachShadow({ mode: "closed" }).innerHTML = "Inside a closed root")`,
      });
      for (let round = 0; round < 2; round++) assert.match((await page.getText()).text!, /Inside a closed root/);
    });
  });
}
