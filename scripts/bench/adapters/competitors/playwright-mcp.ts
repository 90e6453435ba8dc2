import { type Adapter, createElementFinder, type ToolImplementations } from "../../adapter.ts";
import { resolvePackageFile } from "../../install-dependencies.ts";
import { type McpServer, startMcpServer } from "../../mcp-client.ts";

function createTools(server: McpServer): ToolImplementations {
  const callTool = (tool: string, input?: object): Promise<string> => server.callForText(`browser_${tool}`, input);
  return {
    list_pages: () => callTool("tabs", { action: "list" }),
    new_page: ({ url }) => callTool("tabs", { action: "new", url }),
    close_page: () => callTool("tabs", { action: "close" }),
    select_page: () => callTool("tabs", { action: "select", index: 0 }),
    hover: ({ uid }) => callTool("hover", { target: uid }),
    drag: ({ from, to }) => callTool("drag", { startTarget: from.uid, endTarget: to?.uid }),
    dispatch_mouse: ({ x, y }) => callTool("mouse_move_xy", { x, y }),
    type_text: ({ uid, text }) => callTool("type", { target: uid, text, slowly: true }),
    press_key: ({ key }) => callTool("press_key", { key }),
    fill_form: ({ fields }) =>
      callTool("fill_form", {
        fields: fields.map(({ uid, value }) => ({ target: uid, name: uid, type: "textbox", value })),
      }),
    select_option: ({ uid, values }) => callTool("select_option", { target: uid, values }),
    handle_dialog: ({ accept }) => callTool("handle_dialog", { accept }),
    list_console_messages: () => callTool("console_messages", { level: "debug" }),
    list_network_requests: () => callTool("network_requests", { static: true }),
    list_cookies: () => callTool("cookie_list"),
    set_cookie: ({ name, value }) => callTool("cookie_set", { name, value }),
    delete_cookies: ({ name }) => callTool("cookie_delete", { name }),
    save_state: ({ savePath }) => callTool("storage_state", { filename: savePath }),
    load_state: ({ path }) => callTool("set_storage_state", { filename: path }),
    emulate: ({ colorScheme }) => callTool("emulate_media", { colorScheme }),
    resize_page: ({ width, height }) => callTool("resize", { width, height }),
    save_pdf: ({ savePath }) => callTool("pdf_save", { filename: savePath }),
    mock_request: ({ urlPattern, body }) => callTool("route", { pattern: urlPattern, body }),
    list_mocks: () => callTool("route_list"),
    clear_mocks: () => callTool("unroute"),
  };
}

export const playwrightMcpAdapter: Adapter = {
  name: "playwright-mcp",
  browser: "chrome",
  kind: "peer",
  async start(workspace) {
    const script = resolvePackageFile("@playwright/mcp", "cli.js");
    const { browserUrl } = await workspace.startBrowser();
    const extraToolArgs = ["--caps", "vision,pdf,storage,network"];
    const server = await startMcpServer(
      [process.execPath, script, "--cdp-endpoint", browserUrl],
      workspace,
      extraToolArgs,
    );
    return {
      navigate: (url) => server.callForText("browser_navigate", { url }),
      snapshot: () => server.callForText("browser_snapshot"),
      findElement: createElementFinder(/\[ref=(\w+)]/),
      fill: (target, text) => server.callForText("browser_type", { target, text }),
      click: (target) => server.callForText("browser_click", { target }),
      waitFor: (text) => server.callForText("browser_wait_for", { text }),
      evaluate: (expression) => server.callForText("browser_evaluate", { function: `() => ${expression}` }),
      screenshot: () => server.callForImage("browser_take_screenshot", { scale: "css" }),
      tools: createTools(server),
      getPids: () => [server.pid],
      coldStart: server.coldStart,
      close: () => server.close(),
    };
  },
};
