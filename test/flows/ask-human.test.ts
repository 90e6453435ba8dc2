import assert from "node:assert/strict";
import { before, test } from "node:test";
import { type Display, startDisplay, WINDOW_ARGS } from "../support/x11-display.ts";
import { waitUntil, type FixtureServer, useSandbox } from "../support/index.ts";
import type { McpClient } from "../support/mcp.ts";

const sandbox = useSandbox();
/** The green channel of the banner's background color. */
const BANNER_GREEN = 0x2b;
let screen: Display;
let client: McpClient;
let site: FixtureServer;

before(async () => {
  screen = await sandbox.closeOnTeardown(startDisplay(sandbox));
  site = await sandbox.startServer({
    routes: {
      "/login": (_, response) =>
        void response
          .setHeader("content-type", "text/html")
          .setHeader(
            "content-security-policy",
            "default-src 'none'; style-src 'nonce-a'; require-trusted-types-for 'script'",
          )
          .end('<style nonce="a">a { position: fixed; inset: 0 }</style><a href="/home">Sign in</a>'),
      "/home": "<h1>Welcome</h1>",
    },
  });
  const browser = await sandbox.startBrowser({ headless: false, env: screen.env, args: WINDOW_ARGS });
  client = await sandbox.startMcp({ args: browser.flags });
});

const isBannerVisible = () => screen.getBrightness(900, 770) === BANNER_GREEN;
const clickScreen = (x: number, y: number) => screen.runXdotool("mousemove", String(x), String(y), "click", "1");

test("ask_human activates the tab, shows the message and returns when the condition is met", async () => {
  await client.callOk("navigate_page", { url: `${site.url}/login` });
  const progress: unknown[] = [];
  const pendingCall = client.call(
    "ask_human",
    { message: "Please sign in.", text: "Welcome" },
    { onProgress: (update) => progress.push(update) },
  );
  await waitUntil("the banner", isBannerVisible);
  await clickScreen(600, 400);
  assert.match((await pendingCall).text, /^The condition holds.*\/home"/);
  assert.match(JSON.stringify(progress), /Please sign in/);
  await waitUntil("the banner to be removed", () => !isBannerVisible());
  assert.doesNotMatch(await client.callOk("take_snapshot"), /Please sign in/);
});

test("ask_human ends when the user presses Done or declines, or on timeout", async () => {
  for (const [x, expectedReply] of [
    [1220, /^The user pressed Done/],
    [1120, /^denied: The user declined/],
  ] as const) {
    const pendingCall = client.call("ask_human", { message: "Check the order." });
    await waitUntil("the banner", isBannerVisible);
    await clickScreen(x, 765);
    assert.match((await pendingCall).text, expectedReply);
    await waitUntil("the banner to be removed", () => !isBannerVisible());
  }
  assert.match(
    await client.callExpectingError("ask_human", { message: "Anyone?", timeoutMs: 1000 }),
    /^timeout: The user did not finish/,
  );
});

test("ask_human fails in a headless browser and with --unattended", async () => {
  await sandbox.runCli(["navigate_page", "about:blank"]);
  assert.match((await sandbox.runCli(["ask_human", "Hello"])).stderr, /^unsupported: This browser has no window/);
  assert.match((await sandbox.runCli(["ask_human", "Hello", "--unattended"])).stderr, /^denied: /);
});
