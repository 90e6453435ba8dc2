import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { it } from "node:test";
import type { BrowserFixture } from "../support/cross-browser.ts";
import { createResponseHandler, echoRequest } from "./support.ts";

const extractSavedPath = (reply: string) => /bytes to (.+)/.exec(reply)![1]!;
const createAttachmentHeaders = (name: string) => ({
  "content-disposition": `attachment; filename="${name}"`,
  "content-type": "text/csv",
});

export function defineFileTests(fixture: BrowserFixture) {
  const callOk = (tool: string, input = {}) => fixture.client.callOk(tool, input);

  it("wait_for_download returns each download once and overwrites none, whether called before or after the click", async () => {
    let requestCount = 0;
    fixture.site.routes["/report"] = (_, response) =>
      response.writeHead(200, createAttachmentHeaders("report.csv")).end(`run ${++requestCount}`);
    await fixture.loadHtml(`<a id="plain" href="/report">Get</a> <a id="popup" target="_blank" href="/report">Open</a>
      <a id="made" download="made.txt">Made</a><script>made.href = URL.createObjectURL(new Blob(["in the page"]))</script>`);
    await callOk("click", { selector: "#plain" });
    const firstPath = extractSavedPath(await callOk("wait_for_download"));
    const pendingDownload = callOk("wait_for_download");
    await callOk("click", { selector: "#popup" });
    const secondPath = extractSavedPath(await pendingDownload);
    assert.deepEqual([await readFile(firstPath, "utf8"), await readFile(secondPath, "utf8")], ["run 1", "run 2"]);
    await callOk("click", { selector: "#made" });
    await callOk("wait_for_download", { filter: "made", savePath: "made.txt" });
    assert.equal(await readFile(join(fixture.sandbox.cwd, "made.txt"), "utf8"), "in the page");
    assert.match(await fixture.client.callExpectingError("wait_for_download", { timeoutMs: 300 }), /^timeout/);
    const blobReply = await callOk("download_url", { url: await fixture.evaluate("made.href") });
    assert.equal(await readFile(extractSavedPath(blobReply), "utf8"), "in the page");
  });

  it("wait_for_download returns a download from an isolated context", async () => {
    await callOk("new_page", { isolatedContext: "downloads" });
    await callOk("navigate_page", { url: `${fixture.site.url}/report` });
    assert.equal(await readFile(extractSavedPath(await callOk("wait_for_download")), "utf8"), "run 3");
    await callOk("close_page");
    await callOk("select_page", { target: "index:0" });
  });

  it("download_url sends only the matching cookies to each URL in a redirect chain", async () => {
    const { routes, url, otherUrl } = fixture.site;
    Object.assign(routes, {
      "/echo": echoRequest,
      "/away": createResponseHandler(302, { location: `${otherUrl}/echo` }),
    });
    await fixture.loadHtml("");
    await callOk("set_cookie", { name: "pass", value: "mine", url, httpOnly: true });
    const getRequestHeaders = async (requestUrl: string) =>
      JSON.parse(await readFile(extractSavedPath(await callOk("download_url", { url: requestUrl })), "utf8")).headers;
    const sameOriginHeaders = await getRequestHeaders("/echo");
    assert.match(sameOriginHeaders.cookie, /pass=mine/);
    assert.equal(sameOriginHeaders["user-agent"], await fixture.evaluate("navigator.userAgent"));
    assert.doesNotMatch((await getRequestHeaders("/away")).cookie ?? "", /mine/);
  });

  it("download_url sanitizes a path-traversal file name, and leaves no file after a failed download", async () => {
    const bytes = randomBytes(300_000);
    fixture.site.routes["/hostile"] = createResponseHandler(200, createAttachmentHeaders("../../.profile"), bytes);
    fixture.site.routes["/torn"] = (_, response) =>
      response.writeHead(200, { "content-length": 99 }).write("half", () => response.destroy());
    const paths = [
      extractSavedPath(await callOk("download_url", { url: "/hostile" })),
      extractSavedPath(await callOk("download_url", { url: "/hostile" })),
    ];
    assert.deepEqual(
      paths.map((path) => [basename(dirname(path)), basename(path)]),
      [
        ["downloads", "profile"],
        ["downloads", "profile (1)"],
      ],
    );
    assert.deepEqual(await readFile(paths[1]!), bytes);
    const initialFiles = await readdir(dirname(paths[0]!));
    assert.match(await fixture.client.callExpectingError("download_url", { url: "/torn" }), /^navigation_failed/);
    assert.match(await fixture.client.callExpectingError("download_url", { url: "/absent" }), /status 404/);
    assert.match(
      await fixture.client.callExpectingError("download_url", { url: "/hostile", maxBytes: 1000 }),
      /^too_large/,
    );
    assert.deepEqual(await readdir(dirname(paths[0]!)), initialFiles);
  });

  it("save_pdf applies format, landscape and pageRanges", async () => {
    await fixture.loadHtml(`<p style="break-after: page">One</p><p style="break-after: page">Two</p><p>Three</p>`);
    const pdf = await readFile(
      extractSavedPath(await callOk("save_pdf", { format: "a4", landscape: true, pageRanges: "1,3" })),
    );
    const { getDocumentProxy, extractText } = await import("unpdf");
    const document = await getDocumentProxy(new Uint8Array(pdf));
    assert.deepEqual((await extractText(document)).text, ["One", "Three"]);
    const { width, height } = (await document.getPage(1)).getViewport({ scale: 1 });
    assert.ok(Math.abs(width - 842) < 2 && Math.abs(height - 595) < 2, `${width}×${height}`);
  });
}
