// Simulates a user's desktop: an X11 display, a headed Chromium and mouse input. Requires Xvfb and xdotool.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHROMIUM_ARGS } from "./browser.ts";
import { waitUntil, type FixtureServer, type Sandbox } from "./index.ts";

export const WINDOW_ARGS = ["--window-position=0,0", "--window-size=1280,800", "--password-store=basic"];

function createProcessCloser(child: ReturnType<typeof spawn>, signal: NodeJS.Signals) {
  const exited = once(child, "exit");
  return async () => {
    child.kill(signal);
    await exited;
  };
}

export async function startDisplay(sandbox: Sandbox) {
  const framebufferDirectory = mkdtempSync(join(sandbox.userHome, "screen-"));
  const server = spawn(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-fbdir", framebufferDirectory],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const close = createProcessCloser(server, "SIGTERM");
  const env = { DISPLAY: `:${String(await once(server.stdout, "data")).trim()}` };
  const runXdotool = async (...args: string[]) =>
    (await promisify(execFile)("xdotool", args, { env: { ...process.env, ...env } }).catch(() => undefined))?.stdout ??
    "";
  /**
   * Returns the green channel of the pixel at (x, y). The framebuffer file ends with the pixel data, four bytes per
   * pixel.
   */
  const getBrightness = (x: number, y: number) =>
    readFileSync(join(framebufferDirectory, "Xvfb_screen0")).at(((y - 800) * 1280 + x) * 4 + 1)!;
  return { env, runXdotool, getBrightness, close };
}

export type Display = Awaited<ReturnType<typeof startDisplay>>;

/**
 * Starts Chromium with its default user data directory and remote debugging enabled, as chrome://inspect enables it.
 */
export async function startBrowserWithApprovalPrompt(sandbox: Sandbox, display: Display, url: string) {
  const profile = join(sandbox.userHome, ".config", "chromium");
  const portFile = join(profile, "DevToolsActivePort");
  mkdirSync(profile, { recursive: true });
  writeFileSync(join(profile, "Local State"), `{"devtools":{"remote_debugging":{"user-enabled":true}}}`);
  // Without this file Chromium would use the default debugging port, which this test does not own.
  writeFileSync(portFile, "0\n");
  const browser = spawn("chromium", [...CHROMIUM_ARGS, ...WINDOW_ARGS, url], {
    env: { ...sandbox.env, ...display.env },
    stdio: "ignore",
  });
  const close = createProcessCloser(browser, "SIGKILL");
  const port = await waitUntil("the port file", () => Number.parseInt(readFileSync(portFile, "utf8")));

  /** Returns the peer addresses connected to the debugging port. Each one triggered its own prompt. */
  const listConnections = () => {
    const rows = readFileSync("/proc/net/tcp", "utf8").split("\n");
    const hexPort = port.toString(16).toUpperCase().padStart(4, "0");
    return rows
      .map((row) => row.trim().split(/\s+/))
      .filter(([, local, , state]) => local?.endsWith(`:${hexPort}`) && state === "01")
      .map(([, , peer]) => peer);
  };
  /** The prompt dims the white page behind it. */
  const isPrompting = () => Math.abs(display.getBrightness(640, 700) - 102) < 20;
  /** Retries, because Chromium ignores a click immediately after the prompt appears or after another click. */
  const clickPromptButton = async (button: "Allow" | "Cancel") => {
    await waitUntil("the prompt", isPrompting);
    await waitUntil("the prompt to accept a click", async () => {
      await display.runXdotool("sleep", "0.6", "mousemove", button === "Allow" ? "801" : "713", "306", "click", "1");
      return waitUntil("the prompt to close", () => !isPrompting(), 500).catch(() => false);
    });
  };
  await waitUntil("the window", () => display.getBrightness(640, 700) === 255);
  return { profile, port, listConnections, isPrompting, clickPromptButton, close };
}

/** Serves the user's page, which sets a login cookie and reports each visibilityState change. */
export function serveUserPage(site: FixtureServer) {
  const visibilityStates: string[] = [];
  site.routes["/seen"] = (request, response) =>
    response.end(String(visibilityStates.push(request.url!.split("?")[1]!)));
  site.routes["/mine"] = `<!doctype html><title>Mine</title><body style="background:#fff"><script>
    document.cookie = "login=ann";
    (document.onvisibilitychange = () => fetch("/seen?" + document.visibilityState))();
  </script>`;
  return { url: `${site.url}/mine`, visibilityStates };
}
