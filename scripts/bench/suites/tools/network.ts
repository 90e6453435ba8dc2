// Scenarios for console logs, requests, cookies and files.
import { readFile } from "node:fs/promises";
import { expectText } from "../../adapter.ts";
import { REPORT_CSV } from "../../fixtures/all-tools-page.ts";
import type { Scenario } from "./scenario.ts";

export async function expectFile(path: string, expectedText: string): Promise<void> {
  expectText(await readFile(path, "latin1"), expectedText, path);
}

export const networkScenarios: Scenario[] = [
  {
    tools: ["list_console_messages", "get_console_message"],
    async run(context) {
      const list = await context.measureTool("list_console_messages", {}, "Loaded bay 20");
      await context.measureTool("get_console_message", { messageId: /msg-\d+/.exec(list)?.[0] ?? "" }, "Loaded bay");
    },
  },
  {
    tools: ["list_network_requests", "get_network_request", "export_har"],
    async run(context) {
      await context.measureTool("list_network_requests", {}, "stock.json");
      await context.measureTool("get_network_request", { filterUrl: "stock.json" }, "crates");
      await context.measureTool("export_har", { savePath: context.resolvePath("traffic.har") }, "traffic.har");
    },
  },
  {
    tools: ["mock_request", "list_mocks", "clear_mocks"],
    async run(context) {
      const urlPattern = `${context.iteration.baseUrl}/price`;
      const fetchPriceExpression = `fetch("/price").then((reply) => reply.text())`;
      await context.measureTool("mock_request", { urlPattern, body: "Nine euros" });
      await context.expectEvaluation(fetchPriceExpression, "Nine euros");
      await context.measureTool("list_mocks", {}, "/price");
      await context.measureTool("clear_mocks", {});
      await context.expectEvaluation(fetchPriceExpression, "Not found");
    },
  },
  {
    tools: ["set_cookie", "list_cookies", "save_state", "delete_cookies", "load_state"],
    invalidatesPage: true,
    async run(context) {
      const [cookie, path] = [{ name: "theme", url: context.url }, context.resolvePath("state.json")];
      await context.measureTool("set_cookie", { ...cookie, value: "dusk" });
      await context.measureTool("list_cookies", {}, "theme");
      await context.measureTool("save_state", { savePath: path });
      await context.measureTool("delete_cookies", cookie);
      await context.expectEvaluation(`"[" + document.cookie + "]"`, "[]");
      await context.measureTool("load_state", { path });
      if (context.iteration.session.tools.load_state) await context.expectEvaluation("document.cookie", "theme=dusk");
    },
  },
  {
    tools: ["download_url"],
    async run(context) {
      await context.measureTool("download_url", { url: "/report.csv", savePath: context.resolvePath("fetched.csv") });
      await expectFile(context.resolvePath("fetched.csv"), REPORT_CSV);
    },
  },
  {
    tools: ["wait_for_download"],
    async run(context) {
      await context.callTool("click", { uid: context.findUid("Report") });
      await context.measureTool("wait_for_download", { savePath: context.resolvePath("report.csv") });
      await expectFile(context.resolvePath("report.csv"), REPORT_CSV);
    },
  },
  {
    tools: ["save_pdf"],
    async run(context) {
      await context.measureTool("save_pdf", { savePath: context.resolvePath("page.pdf") });
      await expectFile(context.resolvePath("page.pdf"), "%PDF");
    },
  },
];
