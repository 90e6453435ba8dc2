import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { type McpClient, useSandbox } from "../support/index.ts";
import { startProtocolProxy } from "../support/protocol-proxy.ts";

const UPLOAD_PAGE = `<input type="file" multiple onchange="recordChange(this)">
  <button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { recordChange(this) } }).click()">Attach</button>
  <script>
    const changes = [];
    const describeFile = async (file) => [file.name, file.type, btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()))))];
    const recordChange = (input) => changes.push(Promise.all([...input.files].map(describeFile)));
  </script>`;
const FILES = {
  "scan é.png": { type: "image/png", content: randomBytes(2 ** 21 + 17) },
  "empty.txt": { type: "text/plain", content: Buffer.alloc(0) },
  "note.txt": { type: "text/plain", content: Buffer.from("hello") },
};

for (const browser of ["chrome", "firefox"] as const) {
  describe(`a browser behind a proxy (${browser})`, () => {
    const sandbox = useSandbox({ browser });
    let client: McpClient;
    let flags: string[];
    let siteUrl: string;
    const requestedPaths: string[] = [];

    before(async () => {
      const site = await sandbox.startServer({ routes: { "/": UPLOAD_PAGE, "/limited": "Limited" } });
      site.server.on("request", ({ url }) => requestedPaths.push(url!));
      siteUrl = site.url;
      const proxy = startProtocolProxy(await sandbox.startBrowser(), (command) => {
        // As on another machine, no path that tabwire sends exists.
        if (/\.(setFileInputFiles|setFiles)$/.test(command.method))
          command.params.files = command.params.files.map((path: string) => join(sandbox.cwd, "missing", path));
        // As in Chrome 142 to 148, a required parameter is missing.
        if (command.method === "Network.emulateNetworkConditionsByRule") command.params = {};
      });
      ({ flags } = await sandbox.closeOnTeardown(proxy));
      client = await sandbox.startMcp({ args: flags });
      for (const [name, { content }] of Object.entries(FILES)) writeFileSync(join(sandbox.cwd, name), content);
    });

    const uploads: [string, (keyof typeof FILES)[]][] = [
      ["input", ["scan é.png", "empty.txt", "note.txt"]],
      ["input", ["empty.txt"]],
      ["button", ["note.txt"]],
    ];
    for (const [selector, files] of uploads) {
      test(`receives the bytes of ${files.join(", ")} through ${selector}, in one change event`, async () => {
        await client.callOk("navigate_page", { url: siteUrl, dialog: "accept" });
        await client.callOk("upload_file", { selector, files });
        const expected = files.map((name) => {
          const { type, content } = FILES[name];
          return [name, type, createHash("sha256").update(content).digest("base64")];
        });
        const changes = await client.callOk("evaluate_script", { expression: "Promise.all(changes)" });
        assert.deepEqual(JSON.parse(changes), [expected]);
      });
    }

    if (browser !== "chrome") return;
    test("is refused under site limits that it cannot apply to WebSockets", async () => {
      const limitedClient = await sandbox.startMcp({ args: [...flags, "--allow-origins", siteUrl] });
      for (const tool of ["navigate_page", "navigate_page", "new_page"])
        assert.match(
          await limitedClient.callExpectingError(tool, { url: `${siteUrl}/limited` }),
          /^unsupported: .*Chrome 149/,
        );
      assert.ok(!requestedPaths.includes("/limited"));
      await client.callOk("take_snapshot");
    });
  });
}
