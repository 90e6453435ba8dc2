import { before, describe } from "node:test";
import type { McpClient } from "./mcp.ts";
import { type Sandbox, useSandbox } from "./sandbox.ts";
import type { BrowserName } from "./browser.ts";
import type { FixtureServer } from "./server.ts";

/** Set TEST_BROWSERS=chrome or firefox to run only that browser. */
const BROWSERS = (process.env.TEST_BROWSERS?.split(",") ?? ["chrome", "firefox"]) as BrowserName[];

export interface BrowserFixture {
  sandbox: Sandbox;
  browser: BrowserName;
  client: McpClient;
  site: FixtureServer;
  /** Serves `body` as an HTML page, navigates the client's tab to it, and returns its snapshot. */
  loadHtml(body: string): Promise<string>;
  /** Evaluates `expression` in the client's tab and returns its value. */
  evaluate(expression: string): Promise<any>;
}

/** Defines one suite per browser, each with its own MCP client and fixture server. */
export function describeEachBrowser(
  name: string,
  defineTests: (fixture: BrowserFixture) => void,
  options: { root?: string; concurrency?: number; shared?: boolean } = {},
) {
  for (const browser of BROWSERS) {
    describe(`${name} (${browser})`, { concurrency: options.concurrency ?? 1 }, () => {
      let pageCount = 0;
      const fixture = {
        sandbox: useSandbox({ browser }),
        browser,
        async loadHtml(body: string) {
          const path = `/page-${++pageCount}`;
          fixture.site.routes[path] =
            `<!doctype html><meta charset="utf-8"><title>Test</title><link rel="icon" href="data:,">${body}`;
          await fixture.client.callOk("navigate_page", {
            url: fixture.site.url + path,
            dialog: "accept",
            snapshot: "none",
          });
          return fixture.client.callOk("take_snapshot");
        },
        async evaluate(expression: string) {
          const text = await fixture.client.callOk("evaluate_script", { expression });
          return text === "undefined" ? undefined : JSON.parse(text);
        },
      } as BrowserFixture;
      before(async () => {
        fixture.site = await fixture.sandbox.startServer({ root: options.root });
        fixture.client = await fixture.sandbox.startMcp({ args: options.shared ? [] : ["--isolated"] });
        await fixture.client.callOk("navigate_page", { url: "about:blank" });
      });
      defineTests(fixture);
    });
  }
}
