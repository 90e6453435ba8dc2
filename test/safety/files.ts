import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { waitUntil } from "../support/index.ts";
import type { BrowserFixture } from "../support/cross-browser.ts";

const SVG_IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';

export function defineFileTests(fixture: BrowserFixture) {
  describe("file access for an MCP caller", () => {
    const { sandbox } = fixture;
    const getAllowedPath = (name: string) => join(sandbox.cwd, name);
    const getDeniedPath = (name: string) => join(sandbox.userHome, name);
    const toFileUrl = (path: string) => pathToFileURL(path).href;
    const uploadFile = (path: string) => fixture.client.call("upload_file", { selector: "input", files: [path] });
    before(() => {
      fs.writeFileSync(getDeniedPath("private.html"), "<title>canary</title>canary");
      for (const getPath of [getAllowedPath, getDeniedPath]) fs.writeFileSync(getPath("picture.svg"), SVG_IMAGE);
      fs.symlinkSync(sandbox.userHome, getAllowedPath("door"));
      fs.symlinkSync(getDeniedPath("unborn.txt"), getAllowedPath("dangling"));
      fs.writeFileSync(getDeniedPath("linked.html"), "canary");
      fs.linkSync(getDeniedPath("linked.html"), getAllowedPath("hard.html"));
      execFileSync("mkfifo", [getAllowedPath("pipe")]);
    });

    test("allows reads and writes only inside the allowed directories", async () => {
      await fixture.loadHtml(`<input type="file">`);
      for (const path of ["../user/private.html", getDeniedPath("private.html"), "door/private.html", "dangling"]) {
        assert.match((await uploadFile(path)).text, /^denied: /, path);
        assert.match(await fixture.client.callExpectingError("take_snapshot", { savePath: path }), /^denied: /, path);
        assert.match(
          await fixture.client.callExpectingError("navigate_page", {
            url: toFileUrl(path.startsWith("/") ? path : getAllowedPath(path)),
          }),
          /^denied: /,
        );
      }
      assert.match((await uploadFile("hard.html")).text, /^denied: .*hard link/);
      assert.match((await uploadFile("pipe")).text, /not a regular file/);
      assert.match(
        await fixture.client.callExpectingError("navigate_page", {
          url: toFileUrl(getAllowedPath("pipe")),
          timeoutMs: 5000,
        }),
        /not a regular file/,
      );
      assert.ok(!fs.existsSync(getDeniedPath("unborn.txt")));
    });

    test("replaces an output file with a new mode 0600 file, without writing through a hard link", async () => {
      await fixture.client.callOk("get_text", { savePath: "saved.txt" });
      fs.linkSync(getAllowedPath("saved.txt"), getDeniedPath("other-name"));
      const original = fs.readFileSync(getDeniedPath("other-name"), "utf8");
      await fixture.client.callOk("evaluate_script", { expression: "'second'", savePath: "saved.txt" });
      assert.equal(fs.readFileSync(getAllowedPath("saved.txt"), "utf8"), "second");
      assert.equal(fs.statSync(getAllowedPath("saved.txt")).mode & 0o777, 0o600);
      assert.equal(fs.readFileSync(getDeniedPath("other-name"), "utf8"), original);
    });

    test("exclude dotfiles and credential files, through links and local pages too", async () => {
      const { client } = fixture;
      fs.mkdirSync(getAllowedPath(".config"));
      const protectedPaths = [".env", ".config/app.json", "Server.PEM", "id_ed25519"];
      for (const path of protectedPaths) fs.writeFileSync(getAllowedPath(path), 'leaked = "canary"');
      fs.symlinkSync(getAllowedPath(".env"), getAllowedPath("alias.txt"));
      fs.symlinkSync(getAllowedPath(".config"), getAllowedPath("alias"));
      await fixture.loadHtml(`<input type="file">`);
      for (const path of [...protectedPaths, "alias.txt", "alias/app.json"]) {
        assert.match((await uploadFile(path)).text, /^denied: .*--allow-paths/, path);
        assert.match(
          await client.callExpectingError("navigate_page", { url: toFileUrl(getAllowedPath(path)) }),
          /^denied: /,
          path,
        );
      }
      for (const url of [
        toFileUrl(getAllowedPath(".config")),
        toFileUrl(getAllowedPath("alias")),
        `${toFileUrl(sandbox.cwd)}/%2Eenv`,
      ])
        assert.match(await client.callExpectingError("navigate_page", { url }), /^denied: /, url);

      const scripts = protectedPaths.map((path) => `<script src="${path}"></script>`).join("");
      fs.writeFileSync(getAllowedPath("scripts.html"), scripts);
      await client.callOk("navigate_page", { url: getAllowedPath("scripts.html") });
      assert.equal(await fixture.evaluate("typeof leaked"), "undefined");
      fs.writeFileSync(getAllowedPath("framed.html"), `<iframe src="alias.txt"></iframe>`);
      const replies = [
        await client.call("navigate_page", { url: getAllowedPath("framed.html") }),
        await client.call("get_text"),
      ];
      assert.doesNotMatch(replies.map(({ text }) => text).join("\n"), /canary/);
    });

    test("checks savePath again at write time", async () => {
      await fixture.loadHtml("");
      fixture.site.routes["/swap"] = (_, response) => (
        fs.symlinkSync(sandbox.userHome, getAllowedPath("later")),
        response.end()
      );
      const input = { expression: `fetch("/swap").then(() => "text")`, savePath: "later/out.json" };
      assert.match(await fixture.client.callExpectingError("evaluate_script", input), /^denied: /);
      assert.ok(!fs.existsSync(getDeniedPath("out.json")));
    });

    test("uploads a staged copy, which is deleted when the tab closes", async () => {
      await fixture.client.callOk("new_page");
      await fixture.loadHtml(`<input type="file">`);
      fs.writeFileSync(getAllowedPath("note.txt"), "as checked");
      assert.ok(!(await uploadFile("note.txt")).isError);
      fs.rmSync(getAllowedPath("note.txt"));
      fs.symlinkSync(getDeniedPath("private.html"), getAllowedPath("note.txt"));
      const readFileExpression = `(async ([file]) => [file.name, await file.text()])(document.querySelector("input").files)`;
      assert.deepEqual(await fixture.evaluate(readFileExpression), ["note.txt", "as checked"]);

      fs.writeFileSync(getAllowedPath("huge"), "");
      fs.truncateSync(getAllowedPath("huge"), 100 * 2 ** 20 + 1);
      assert.match((await uploadFile("huge")).text, /^too_large: /);
      const listStagedUploads = () => fs.readdirSync(join(sandbox.home, "uploads"));
      assert.equal(listStagedUploads().length, 1);
      await fixture.client.callOk("close_page", { force: true });
      await waitUntil("the staged copy to be deleted", () => listStagedUploads().length === 0);
    });

    test("blocks a local page's links, frames and images that point outside the allowed directories", async () => {
      const { client } = fixture;
      const deniedUrl = toFileUrl(getDeniedPath("private.html"));
      const pages = { link: `<a href="${deniedUrl}">Go</a>`, frame: `<iframe src="${deniedUrl}"></iframe>` };
      for (const [name, html] of Object.entries(pages)) {
        fs.writeFileSync(getAllowedPath(`${name}.html`), html);
        const replies = [await client.call("navigate_page", { url: getAllowedPath(`${name}.html`) })];
        if (name === "link") replies.push(await client.call("click", { selector: "a" }));
        for (const tool of ["take_snapshot", "get_text"]) replies.push(await client.call(tool));
        assert.doesNotMatch(replies.map(({ text }) => text).join("\n"), /canary/);
      }
      fs.writeFileSync(
        getAllowedPath("pictures.html"),
        `<img src="picture.svg"><img src="${toFileUrl(getDeniedPath("picture.svg"))}">`,
      );
      await client.callOk("navigate_page", { url: getAllowedPath("pictures.html") });
      const [allowedImageWidth, deniedImageWidth] = await fixture.evaluate(
        "[...document.images].map((image) => image.naturalWidth)",
      );
      assert.equal(allowedImageWidth, 7);
      // Firefox cannot pause a file: request.
      if (fixture.browser === "chrome") assert.equal(deniedImageWidth, 0);
    });

    test("denies access to a tab that another caller opened at a forbidden URL", async () => {
      const client = await sandbox.startMcp();
      const urls = [
        toFileUrl(getDeniedPath("private.html")),
        ...(fixture.browser === "chrome" ? ["chrome://version"] : []),
      ];
      for (const url of urls) {
        const { stdout } = await sandbox.runCli(["new_page", url, "--label", url.slice(0, 4)]);
        await sandbox.runCli(["release_browser"]);
        const target = /tab-\d+/.exec(stdout)![0];
        for (const [tool, input] of [
          ["get_text"],
          ["take_screenshot"],
          ["evaluate_script", { expression: "document.title = 'ran'" }],
        ] as const)
          assert.match(
            await client.callExpectingError(tool, { target, ...input }),
            /^denied: .*outside what you may use/,
            url,
          );
      }
      assert.doesNotMatch(await client.callOk("list_pages"), /"ran"/);
    });
  });
}
