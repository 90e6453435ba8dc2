import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { waitUntil } from "../support/index.ts";
import { LOG_SCRIPT } from "./support.ts";

export function defineUploadFileTests(fixture: BrowserFixture) {
  it("upload_file supports inputs and drop zones, and denies files outside the caller's directories", async () => {
    writeFileSync(join(fixture.sandbox.cwd, "a.txt"), "first");
    writeFileSync(join(fixture.sandbox.userHome, "private.txt"), "no");
    await fixture.loadHtml(`${LOG_SCRIPT}<input type="file" onchange="this.files[0].text().then((t) => log.push(t))"><p>Plain</p>
      <div id="zone" ondragover="event.preventDefault()" ondrop="event.preventDefault(); log.push(event.dataTransfer.files[0].type)">Drop here</div>`);
    await fixture.client.callOk("upload_file", { selector: "input", files: ["a.txt"] });
    await waitUntil("the page to read the file", () => fixture.evaluate("log.length"));
    await fixture.client.callOk("upload_file", { selector: "#zone", files: ["a.txt"] });
    assert.deepEqual(await fixture.evaluate("log"), ["first", "text/plain"]);
    assert.match(
      await fixture.client.callExpectingError("upload_file", { selector: "input", files: ["a.txt", "a.txt"] }),
      /one file at a time/,
    );
    assert.match(
      await fixture.client.callExpectingError("upload_file", { selector: "input", files: ["../user/private.txt"] }),
      /^denied/,
    );
    assert.match(
      await fixture.client.callExpectingError("upload_file", { selector: "input", files: ["none.txt"] }),
      /no file/,
    );
  });
}
