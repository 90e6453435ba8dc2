import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { noop } from "../../../../src/utils/async.ts";
import { findExecutable } from "../../../../src/launch/executable.ts";
import { waitUntil } from "../../../../test/support/processes.ts";
import { type Adapter, createElementFinder, type ToolImplementations } from "../../adapter.ts";
import { resolvePackageFile } from "../../install-dependencies.ts";
import { type McpServer, startMcpServer } from "../../mcp-client.ts";
import { buildWaitForTextExpression } from "../baseline/page-scripts.ts";

const GECKODRIVER = { linux: ["geckodriver"], darwin: [], win32: [] };

function createTools(server: McpServer): ToolImplementations {
  return {
    list_pages: () => server.callForText("list_pages"),
    hover: ({ uid }) => server.callForText("hover_by_uid", { uid }),
    fill_form: ({ fields }) => server.callForText("fill_form_by_uid", { elements: fields }),
    upload_file: ({ uid, files }) => server.callForText("upload_file_by_uid", { uid, filePath: files[0] }),
  };
}

export const firefoxDevtoolsMcpAdapter: Adapter = {
  name: "firefox-devtools-mcp",
  browser: "firefox",
  kind: "peer",
  alwaysCapped: true,
  getSkipReason: () => (findExecutable([GECKODRIVER], process.env) ? undefined : "geckodriver is not on the PATH"),
  async start(workspace) {
    const script = resolvePackageFile("firefox-devtools-mcp", "dist/index.js");
    const profileFiles = { "user.js": 'user_pref("marionette.port", 0);' };
    const { profile } = await workspace.startBrowser({ args: ["--marionette"], profileFiles });
    const portFile = join(profile, "MarionetteActivePort");
    const port = await waitUntil("Marionette", () => readFile(portFile, "utf8").catch(noop));
    const flags = ["--connectExisting", "--marionettePort", port.trim(), "--enableScript"];
    // Selenium would otherwise download a driver and send usage statistics.
    const env = { ...workspace.env, SE_OFFLINE: "true", SE_AVOID_STATS: "true" };
    const server = await startMcpServer([process.execPath, script, ...flags], { ...workspace, env });
    const evaluate = (expression: string): Promise<string> =>
      server.callForText("evaluate_script", { function: `() => ${expression}` });
    return {
      navigate: (url) => server.callForText("navigate_page", { url }),
      snapshot: () => server.callForText("take_snapshot"),
      findElement: createElementFinder(/uid=(\S+)/),
      fill: (uid, value) => server.callForText("fill_by_uid", { uid, value }),
      click: (uid) => server.callForText("click_by_uid", { uid }),
      // This server has no wait tool.
      waitFor: (text) => evaluate(buildWaitForTextExpression(text)),
      evaluate,
      screenshot: () => server.callForImage("screenshot_page"),
      tools: createTools(server),
      getPids: () => [server.pid],
      coldStart: server.coldStart,
      close: () => server.close(),
    };
  },
};
