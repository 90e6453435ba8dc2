import { type Adapter, createElementFinder, type ToolImplementations } from "../../adapter.ts";
import { resolvePackageFile } from "../../install-dependencies.ts";
import { type McpServer, startMcpServer } from "../../mcp-client.ts";

function createTools(server: McpServer, pageId: number): ToolImplementations {
  const callTool = (tool: string, input?: object): Promise<string> => server.callForText(tool, { pageId, ...input });
  let openedPageId = 0;
  return {
    list_pages: () => server.callForText("list_pages"),
    async new_page({ url }) {
      const ids = (await server.callForText("new_page", { url, background: true })).matchAll(/^(\d+): /gm);
      openedPageId = Math.max(...[...ids].map(([, id]) => Number(id)));
    },
    close_page: () => callTool("close_page", { pageId: openedPageId }),
    select_page: () => callTool("select_page"),
    hover: ({ uid }) => callTool("hover", { uid }),
    drag: ({ from, to }) => callTool("drag", { from_uid: from.uid, to_uid: to?.uid }),
    type_text: ({ text }) => callTool("type_text", { text }),
    press_key: ({ key }) => callTool("press_key", { key }),
    fill_form: ({ fields }) => callTool("fill_form", { elements: fields }),
    select_option: ({ uid, values }) => callTool("fill", { uid, value: values[0] }),
    upload_file: ({ uid, files }) => callTool("upload_file", { uid, filePaths: files }),
    handle_dialog: () => callTool("handle_dialog", { action: "accept" }),
    list_console_messages: () => callTool("list_console_messages"),
    list_network_requests: () => callTool("list_network_requests"),
    emulate: ({ colorScheme }) => callTool("emulate", { colorScheme: colorScheme ?? "auto" }),
    resize_page: ({ width, height }) => callTool("emulate", { viewport: `${width}x${height}` }),
    get_css_styles: ({ uid }) => callTool("get_css_styles", { uid }),
    performance_trace: () => callTool("performance_start_trace", { reload: true, autoStop: true }),
    take_heapsnapshot: ({ savePath }) => callTool("take_heapsnapshot", { filePath: savePath }),
    lighthouse_audit: ({ mode }) => callTool("lighthouse_audit", { mode }),
  };
}

export const chromeDevtoolsMcpAdapter: Adapter = {
  name: "chrome-devtools-mcp",
  browser: "chrome",
  kind: "peer",
  async start(workspace) {
    const script = resolvePackageFile("chrome-devtools-mcp", "out/Default/gen/src/bin/chrome-devtools-mcp.js");
    const { browserUrl } = await workspace.startBrowser();
    const flags = ["--browser-url", browserUrl, "--no-usage-statistics", "--no-performance-crux"];
    const env = { ...workspace.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" };
    const server = await startMcpServer([process.execPath, script, ...flags], { ...workspace, env });
    const pageId = Number(/^(\d+): /m.exec(await server.callForText("list_pages"))?.[1]);
    return {
      navigate: (url) => server.callForText("navigate_page", { pageId, type: "url", url }),
      snapshot: () => server.callForText("take_snapshot", { pageId }),
      findElement: createElementFinder(/uid=(\S+)/),
      fill: (uid, value) => server.callForText("fill", { pageId, uid, value }),
      click: (uid) => server.callForText("click", { pageId, uid }),
      waitFor: (text) => server.callForText("wait_for", { pageId, text: [text] }),
      evaluate: (expression) => server.callForText("evaluate_script", { pageId, function: `() => ${expression}` }),
      screenshot: () => server.callForImage("take_screenshot", { pageId }),
      tools: createTools(server, pageId),
      getPids: () => [server.pid],
      coldStart: server.coldStart,
      close: () => server.close(),
    };
  },
};
