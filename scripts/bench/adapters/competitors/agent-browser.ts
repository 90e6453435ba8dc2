import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { noop } from "../../../../src/utils/async.ts";
import { type Adapter, expectText, createElementFinder, type ToolImplementations } from "../../adapter.ts";
import { resolvePackageFile } from "../../install-dependencies.ts";
import { type McpServer, startMcpServer } from "../../mcp-client.ts";
import { runProgram } from "../../processes.ts";

function createTools(server: McpServer): ToolImplementations {
  const callTool = (tool: string, input?: object): Promise<string> =>
    server.callForText(`agent_browser_${tool}`, input);
  return {
    list_pages: () => callTool("tab_list"),
    new_page: ({ url }) => callTool("tab_new", { url }),
    close_page: () => callTool("tab_close"),
    select_page: () => callTool("tab_switch", { tab: "t1" }),
    get_text: () => callTool("get_text", { selector: "body" }),
    hover: ({ uid }) => callTool("hover", { selector: `@${uid}` }),
    drag: ({ from, to }) => callTool("drag", { source: `@${from.uid}`, target: `@${to?.uid}` }),
    scroll: ({ uid, deltaY }) => callTool("scroll", { selector: `@${uid}`, direction: "down", amount: deltaY }),
    dispatch_mouse: ({ x, y }) => callTool("mouse_move", { x, y }),
    type_text: ({ uid, text }) => callTool("type", { selector: `@${uid}`, text }),
    press_key: ({ key }) => callTool("press", { key }),
    select_option: ({ uid, values }) => callTool("select", { selector: `@${uid}`, values }),
    upload_file: ({ uid, files }) => callTool("upload", { selector: `@${uid}`, files }),
    handle_dialog: () => callTool("dialog_accept"),
    list_console_messages: () => callTool("console"),
    list_cookies: () => callTool("cookies_get"),
    set_cookie: ({ name, value, url }) => callTool("cookies_set", { name, value, url }),
    delete_cookies: () => callTool("cookies_clear"),
    save_state: ({ savePath }) => callTool("state_save", { path: savePath }),
    load_state: ({ path }) => callTool("state_load", { path }),
    emulate: ({ colorScheme }) => callTool("set_media", { colorScheme }),
    resize_page: ({ width, height }) => callTool("set_viewport", { width, height }),
    get_css_styles: ({ uid }) => callTool("get_styles", { selector: `@${uid}` }),
    save_pdf: ({ savePath }) => callTool("pdf", { path: savePath }),
    mock_request: ({ urlPattern, body }) => callTool("network_route", { url: urlPattern, body }),
    clear_mocks: () => callTool("network_unroute"),
  };
}

export const agentBrowserAdapter: Adapter = {
  name: "agent-browser",
  browser: "chrome",
  kind: "peer",
  async start(baseWorkspace) {
    const fileExtension = process.platform === "win32" ? ".exe" : "";
    const binary = resolvePackageFile(
      "agent-browser",
      `bin/agent-browser-${process.platform}-${process.arch}${fileExtension}`,
    );
    // The package's install script, which is skipped, would do this.
    chmodSync(binary, 0o755);
    const env = {
      ...baseWorkspace.env,
      AGENT_BROWSER_CDP: String((await baseWorkspace.startBrowser()).port),
      AGENT_BROWSER_SOCKET_DIR: baseWorkspace.directory,
      // Stops the daemon left by a killed benchmark run.
      AGENT_BROWSER_IDLE_TIMEOUT_MS: "600000",
    };
    const workspace = { ...baseWorkspace, env };
    const server = await startMcpServer([binary, "mcp"], workspace, ["--tools", "all"]);
    return {
      navigate: (url) => server.callForText("agent_browser_open", { url }),
      snapshot: () => server.callForText("agent_browser_snapshot", { interactive: false }),
      findElement: createElementFinder(/\bref=(\w+)/),
      fill: (ref, text) => server.callForText("agent_browser_fill", { selector: `@${ref}`, text }),
      click: (ref) => server.callForText("agent_browser_click", { selector: `@${ref}` }),
      waitFor: (text) => server.callForText("agent_browser_wait_for_text", { text }),
      evaluate: (script) => server.callForText("agent_browser_eval", { script }),
      screenshot: () => server.callForImage("agent_browser_screenshot"),
      tools: createTools(server),
      getPids: () => [server.pid, Number(readFileSync(join(workspace.directory, "default.pid"), "utf8"))],
      coldStart: server.coldStart,
      runCliCommand: async (url) => expectText(await runProgram(binary, ["tab"], workspace), url, "the list of tabs"),
      close: () =>
        server
          .close()
          .then(() => runProgram(binary, ["close"], workspace))
          .then(noop),
    };
  },
};
