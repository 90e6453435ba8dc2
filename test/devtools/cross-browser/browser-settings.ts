import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { waitUntil } from "../../support/index.ts";
import type { BrowserFixture } from "../../support/cross-browser.ts";

const PERMISSION_STATES_EXPRESSION =
  "Promise.all(['geolocation', 'notifications'].map(async (name) => (await navigator.permissions.query({ name })).state))";

export function defineBrowserSettingsTests(fixture: BrowserFixture) {
  const waitForPermissionStates = (expected: string[]) =>
    waitUntil(
      `the permissions to be ${expected.join()}`,
      async () => (await fixture.evaluate(PERMISSION_STATES_EXPRESSION)).join() === expected.join(),
    );

  describe("grant_permissions", () => {
    it("lets a page read the emulated position, and resets one origin without affecting another", async () => {
      const { client, site } = fixture;
      await fixture.loadHtml("");
      await client.callOk("grant_permissions", { permissions: ["geolocation"] });
      await client.callOk("grant_permissions", { permissions: ["notifications"], state: "denied" });
      await client.callOk("grant_permissions", { permissions: ["geolocation"], origin: `${site.otherUrl}/any/path` });
      await client.callOk("emulate", { geolocation: { latitude: 38.7, longitude: -9.1 } });
      const positionExpression =
        "new Promise((give, fail) => navigator.geolocation.getCurrentPosition(({ coords }) => give([coords.latitude, coords.longitude]), fail))";
      assert.deepEqual(await fixture.evaluate(positionExpression), [38.7, -9.1]);
      await client.callOk("emulate", { clearOverrides: true });

      assert.doesNotMatch(
        await client.callOk("grant_permissions", { reset: true, origin: site.otherUrl }),
        /localhost/,
      );
      await waitForPermissionStates(["granted", "denied"]);
      assert.equal(await client.callOk("grant_permissions", { reset: true }), "No permissions are set.");
      await waitForPermissionStates(["prompt", "prompt"]);
      assert.match(
        await client.callExpectingError("grant_permissions", { permissions: ["geolocaton"] }),
        /Did you mean geolocation/,
      );
    });

    it("applies only to the tab's browser context, and is reset by release_browser", async () => {
      const { client } = fixture;
      await fixture.loadHtml("");
      const url = await fixture.evaluate("location.href");
      await client.callOk("grant_permissions", { permissions: ["notifications"] });
      await client.callOk("new_page", { url, isolatedContext: "apart" });
      await client.callOk("grant_permissions", { permissions: ["geolocation"] });
      await waitUntil("the grant", async () => (await fixture.evaluate(PERMISSION_STATES_EXPRESSION))[0] === "granted");
      await client.callOk("new_page", { url, label: "kept" });
      await client.callOk("emulate", { width: 345, timezone: "Asia/Tokyo" });
      assert.equal((await fixture.evaluate(PERMISSION_STATES_EXPRESSION))[0], "prompt");

      await client.callOk("release_browser");
      await client.callOk("select_page", { target: "label:kept" });
      await waitForPermissionStates(["prompt", "prompt"]);
      await client.callOk("wait_for", { expression: "innerWidth !== 345 && new Date(0).getTimezoneOffset() !== -540" });
    });
  });

  describe("extensions", () => {
    it("the extension tools install, list, reload and uninstall an unpacked extension", async () => {
      const { client, sandbox } = fixture;
      const extensionDirectory = join(sandbox.cwd, "stamp");
      const writeExtension = (version: string) => {
        mkdirSync(extensionDirectory, { recursive: true });
        const scripts = [{ matches: ["http://127.0.0.1/*"], js: ["stamp.js"], run_at: "document_end" }];
        const manifest = { manifest_version: 3, name: "Stamp", version, content_scripts: scripts };
        writeFileSync(join(extensionDirectory, "manifest.json"), `\uFEFF// A comment.\r\n${JSON.stringify(manifest)}`);
        writeFileSync(join(extensionDirectory, "stamp.js"), `document.body.append("stamped ${version}")`);
      };
      const waitForPageText = (text: string, isExpected = true) =>
        waitUntil(
          `the page to show ${text}`,
          async () => (await fixture.loadHtml("<p>Page")).includes(text) === isExpected,
        );
      writeExtension("1.0");
      assert.match(await client.callOk("install_extension", { path: "stamp" }), /^Installed \S+ "Stamp" version="1.0"/);
      await waitForPageText("stamped 1.0");
      writeExtension("2.0");
      await client.callOk("reload_extension", { id: "Stamp" });
      await waitForPageText("stamped 2.0");
      assert.match(await client.callOk("list_extensions"), /^\S+ "Stamp" version="2.0" \S+$/);
      await client.callOk("uninstall_extension", { id: "Stamp" });
      await waitForPageText("stamped", false);
      assert.equal(await client.callOk("list_extensions"), "No unpacked extensions.");

      writeFileSync(join(extensionDirectory, "manifest.json"), "{}");
      assert.match(
        await client.callExpectingError("install_extension", { path: "stamp" }),
        /^invalid_input: The browser would not load/,
      );
      assert.match(
        await client.callExpectingError("install_extension", { path: "nowhere" }),
        /no file .*manifest\.json/,
      );
      assert.match(await client.callExpectingError("install_extension", { path: sandbox.userHome }), /^denied: /);
    });
  });

  describe("send_command", () => {
    const sendCommand = (method: string, params?: object) => fixture.client.call("send_command", { method, params });
    const isChrome = fixture.browser === "chrome";

    it("sends a command to the tab, and suggests similar names for an unknown method", async () => {
      await fixture.loadHtml("");
      const url = `${fixture.site.url}/raw`;
      fixture.site.routes["/raw"] = "<p>Sent raw";
      await (isChrome
        ? sendCommand("Page.navigate", { url })
        : sendCommand("browsingContext.navigate", { context: "$tab", url }));
      await fixture.client.callOk("wait_for", { text: "Sent raw" });
      const browserLevelInput = { method: isChrome ? "Browser.getVersion" : "session.status", level: "browser" };
      assert.match(
        await fixture.client.callOk("send_command", browserLevelInput),
        /^\{".*"(product|ready)"|^\{"ready"/,
      );
      assert.match(
        (await sendCommand(isChrome ? "Page.relod" : "browsingContext.relod")).text,
        /^invalid_input: .*Did you mean \w+\.reload\?$/,
      );
      assert.match(
        (await sendCommand(isChrome ? "browsingContext.reload" : "Page.reload")).text,
        /Similar commands: .*\.reload/,
      );
      assert.match(
        (await sendCommand(isChrome ? "Page.navigate" : "browsingContext.navigate")).text,
        /^protocol_error: /,
      );
    });

    it("denies access to files outside the caller's directories", async () => {
      const outsidePath = join(fixture.sandbox.userHome, "theirs.html");
      const url = `file://${outsidePath}`;
      assert.match(
        (await sendCommand(isChrome ? "Page.navigate" : "browsingContext.navigate", { context: "$tab", url })).text,
        /^denied: /,
      );
      assert.match(
        (await sendCommand(isChrome ? "DOM.setFileInputFiles" : "input.setFiles", { files: [outsidePath] })).text,
        /^denied: /,
      );
    });
  });
}
