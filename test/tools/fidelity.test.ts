import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { before, it } from "node:test";
import { encode } from "gpt-tokenizer";
import { buildWidgetRoutes } from "../fixtures/widgets/index.ts";
import { getAccessibilityControls, findMissingControls } from "../support/accessibility.ts";
import { loadCases, getFixtureDirectory } from "../support/cases.ts";
import { useSandbox } from "../support/index.ts";
import { launch } from "../support/sdk.ts";
import type { Page } from "../../src/sdk/index.ts";

const sandbox = useSandbox();
const timeoutMs = 120_000;
let page: Page;

before(async () => {
  page = await (await sandbox.closeOnTeardown(launch({ env: sandbox.env }))).newPage();
});

const takeFullSnapshot = async () => (await page.takeSnapshot({ maxTokens: 0, timeoutMs })).snapshot!;

it("take_snapshot reports the same roles and names as Chromium's accessibility tree", async (t) => {
  const apps = ["antd", "react-form", "rich-text", "code-editor", "dnd-kit", "sortablejs"] as const;
  const widgets = await sandbox.startServer({ routes: await buildWidgetRoutes([...apps]) });
  const urls = apps.map((app) => `${widgets.url}/${app}.html`);
  for (const caseSet of ["hard-pages", "fresh-pages"] as const) {
    const site = await sandbox.startServer({ root: getFixtureDirectory(caseSet) });
    urls.push(...loadCases(caseSet).map((testCase) => `${site.url}/${testCase.page}`));
  }
  const [allControls, missingControls] = [[] as string[], [] as string[]];
  for (const url of urls) {
    await page.navigatePage({ url, waitUntil: "load", dialog: "accept", timeoutMs });
    if (url.startsWith(widgets.url)) await page.waitFor({ text: "{", timeoutMs });
    const controls = await getAccessibilityControls(page);
    allControls.push(...controls);
    missingControls.push(
      ...findMissingControls(await takeFullSnapshot(), controls).map(
        (control) => `${url.split("/").at(-1)}: ${control}`,
      ),
    );
  }
  t.diagnostic(
    `${allControls.length - missingControls.length} of ${allControls.length} agree. ${missingControls.join("; ")}`,
  );
  assert.ok(allControls.length > 300 && missingControls.length <= allControls.length / 100, missingControls.join("\n"));
});

// Each token limit is half the token count of the most compact competing tool.
for (const [path, tokenLimit] of [
  ["library/stdtypes.html", 60_648],
  ["genindex-all.html", 232_704],
] as const) {
  it(`take_snapshot includes all text and links of ${path} within ${tokenLimit} tokens`, async (t) => {
    const root = process.env.PYTHON_DOCS ?? "/usr/share/doc/python3.11/html";
    assert.ok(
      existsSync(root),
      "Install Debian's python3.11-doc, or set PYTHON_DOCS to Python 3.11's HTML documentation.",
    );
    await page.navigatePage({
      url: `${(await sandbox.startServer({ root })).url}/${path}`,
      waitUntil: "load",
      timeoutMs,
    });
    const text = await takeFullSnapshot();
    assert.deepEqual(findMissingControls(text, await getAccessibilityControls(page)), []);

    // Every visible character must appear in the snapshot's quoted text, in order.
    const visibleText = (
      (await page.evaluateScript({ expression: "document.body.innerText", timeoutMs })).value as string
    ).replace(/\s/g, "");
    const quotedText = [...text.matchAll(/"(?:[^"\\]|\\.)*"/g)]
      .map(([quotedString]) => JSON.parse(quotedString))
      .join("");
    let searchOffset = 0;
    for (let index = 0; index < visibleText.length; index++) {
      const matchIndex = quotedText.indexOf(visibleText[index]!, searchOffset);
      assert.ok(
        matchIndex >= 0 && matchIndex - searchOffset < 300,
        `missing text: ${visibleText.slice(index - 30, index + 30)}`,
      );
      searchOffset = matchIndex + 1;
    }
    const tokenCount = encode(text).length;
    t.diagnostic(`${tokenCount} tokens`);
    assert.ok(tokenCount <= tokenLimit, `${tokenCount} tokens`);
  });
}
