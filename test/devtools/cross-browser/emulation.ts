import assert from "node:assert/strict";
import { afterEach, describe, it } from "node:test";
import type { BrowserFixture } from "../../support/cross-browser.ts";

const VIEWPORT_META = '<meta name="viewport" content="width=device-width">';

export function defineEmulationTests(fixture: BrowserFixture) {
  describe("emulate", () => {
    afterEach(() => fixture.client.callOk("emulate", { clearOverrides: true }));
    const getRequestHeaders = () => {
      fixture.site.routes["/headers"] = (request, response) => response.end(JSON.stringify(request.headers));
      return fixture.evaluate("fetch('/headers', { cache: 'no-store' }).then((reply) => reply.json())");
    };

    it("applies overrides to the page and its requests across navigations until they are cleared", async () => {
      const { client } = fixture;
      const stateExpression = `[innerWidth, innerHeight, devicePixelRatio, navigator.userAgent, navigator.language,
        (1234.5).toLocaleString(), new Date(0).getTimezoneOffset()]`;
      await fixture.loadHtml("");
      const defaultState = await fixture.evaluate(stateExpression);
      await client.callOk("emulate", { width: 600, height: 500, deviceScaleFactor: 2, userAgent: "Probe/1" });
      const text = await client.callOk("emulate", {
        locale: "de-de",
        timezone: "asia/tokyo",
        headers: { "X-Pass": "s3cret" },
      });
      assert.match(text, /userAgent: "Probe\/1"\nviewport: 600×500 at 2x[^]*headers: X-Pass\n/);
      assert.doesNotMatch(text, /s3cret/);

      await fixture.loadHtml("");
      assert.deepEqual(await fixture.evaluate(stateExpression), [600, 500, 2, "Probe/1", "de-DE", "1.234,5", -540]);
      const sentHeaders = await getRequestHeaders();
      assert.deepEqual(
        [sentHeaders["user-agent"], sentHeaders["x-pass"], sentHeaders["accept-language"].slice(0, 5)],
        ["Probe/1", "s3cret", "de-DE"],
      );

      assert.match(await client.callOk("resize_page", { width: 420, height: 700 }), /sees 420×700 at 2x/);
      await client.callOk("emulate", { clear: ["headers"] });
      assert.equal((await getRequestHeaders())["x-pass"], undefined);
      assert.match(await client.callOk("emulate", { clearOverrides: true }), /^No overrides/);
      await fixture.loadHtml("");
      assert.deepEqual(await fixture.evaluate(stateExpression), defaultState);
    });

    it("applies overrides to a cross-site frame that loads later", async () => {
      await fixture.client.callOk("emulate", { timezone: "Asia/Kolkata", userAgent: "Probe/2" });
      fixture.site.routes["/inner"] =
        "<body><script>document.write(navigator.userAgent, new Date(0).getTimezoneOffset())</script>";
      await fixture.loadHtml(`<iframe src="${fixture.site.otherUrl}/inner"></iframe>`);
      await fixture.client.callOk("wait_for", { text: "Probe/2-330" });
    });

    it("switches the tab offline and back online", async () => {
      await fixture.loadHtml("");
      const connectivityExpression =
        "fetch('/missing').then(() => [true, navigator.onLine], () => [false, navigator.onLine])";
      await fixture.client.callOk("emulate", { networkConditions: "Offline" });
      assert.deepEqual(await fixture.evaluate(connectivityExpression), [false, false]);
      await fixture.client.callOk("emulate", { networkConditions: "No emulation" });
      assert.deepEqual(await fixture.evaluate(connectivityExpression), [true, true]);
    });

    it("applies no override when one value is invalid", async () => {
      for (const invalidInput of [
        { timezone: "Mars/Olympus" },
        { locale: "not a locale" },
        { device: "Nokia 3310" },
        { headers: { "X-A": "1\r\nX-B: 2" } },
        { mediaFeatures: { "prefers-colour-scheme": "dark" } },
      ]) {
        assert.match(
          await fixture.client.callExpectingError("emulate", { width: 333, ...invalidInput }),
          /^invalid_input: /,
        );
      }
      assert.match(await fixture.client.callOk("emulate"), /^No overrides/);
    });

    if (fixture.browser === "firefox") {
      it("rejects overrides that Firefox does not support", async () => {
        const { client } = fixture;
        for (const unsupportedInput of [
          { colorScheme: "dark" },
          { cpuThrottlingRate: 2 },
          { networkConditions: "Slow 3G" },
        ])
          assert.match(
            await client.callExpectingError("emulate", { width: 333, ...unsupportedInput }),
            /^unsupported: .*nothing was changed/,
          );
        assert.match(
          await client.callExpectingError("emulate", { device: "iPhone 16" }),
          /add mobile: false, touch: false/,
        );
        assert.match(
          await client.callOk("emulate", { device: "iPhone 16", mobile: false, touch: false }),
          /393×852 at 3x\./,
        );
      });
      return;
    }

    it("emulates a phone in portrait and landscape, and click still works", async () => {
      await fixture.client.callOk("emulate", { device: "pixel-8" });
      await fixture.loadHtml(`${VIEWPORT_META}<button onclick="this.textContent = 'Tapped'">Tap</button>`);
      const stateExpression =
        "[innerWidth, screen.width, matchMedia('(pointer: coarse)').matches, screen.orientation.angle]";
      assert.deepEqual(await fixture.evaluate(stateExpression), [412, 412, true, 0]);
      assert.equal((await getRequestHeaders())["sec-ch-ua-mobile"], "?1");
      assert.match(await fixture.client.callOk("click", { selector: "button" }), /Tapped/);
      await fixture.client.callOk("emulate", { landscape: true });
      assert.deepEqual(await fixture.evaluate(stateExpression), [915, 915, true, 90]);
    });

    it("merges media features across calls", async () => {
      await fixture.client.callOk("emulate", { colorScheme: "dark", media: "print" });
      await fixture.client.callOk("emulate", { reducedMotion: true, mediaFeatures: { "forced-colors": "active" } });
      const query = "print and (prefers-reduced-motion) and (forced-colors: active)";
      assert.equal(await fixture.evaluate(`matchMedia("${query}").matches`), true);
      await fixture.client.callOk("emulate", { clear: ["media"] });
      assert.equal(await fixture.evaluate("matchMedia('screen and (prefers-color-scheme: dark)').matches"), true);
    });

    it("throttles the network and the CPU", async () => {
      await fixture.loadHtml("");
      const measureDurationMs = (source: string) =>
        fixture.evaluate(`async () => { const from = performance.now(); ${source}; return performance.now() - from }`);
      // The minimum of several short runs excludes interruptions by other processes.
      const loop = `() => Math.min(...Array.from({ length: 6 }, () => { const from = performance.now();
        for (let i = 0, x = 1; i < 3e5; i++) globalThis.sink = x = (x * 31 + i) | 0; return performance.now() - from }))`;
      const baselineMs = await fixture.evaluate(loop);
      await fixture.client.callOk("emulate", { latencyMs: 300 });
      assert.ok((await measureDurationMs("await fetch('/missing')")) >= 290);
      await fixture.client.callOk("emulate", { cpuThrottlingRate: 20 });
      const throttledMs = await fixture.evaluate(loop.replace("Math.min", "Math.max"));
      assert.ok(throttledMs > baselineMs * 3, `${throttledMs} against ${baselineMs}`);
    });
  });
}
