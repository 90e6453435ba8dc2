// Scenarios for tabs, leases and reading page content.
import { expectText } from "../../adapter.ts";
import { ALL_PAGE_SIZES, type Scenario } from "./scenario.ts";

const BIN_COUNT_SCHEMA = { type: "object", properties: { bins: { type: "number", description: "How many bins." } } };

export const pageScenarios: Scenario[] = [
  {
    tools: ["list_pages"],
    run: (context) =>
      context.measureTool("list_pages", {}).then((list) => expectText(list.toLowerCase(), "workshop", "the list")),
  },
  {
    tools: ["new_page", "close_page", "select_page"],
    invalidatesPage: true,
    async run(context) {
      await context.measureTool("new_page", { url: `${context.iteration.baseUrl}/form.html`, snapshot: "none" });
      await context.measureTool("close_page", {});
      await context.measureTool("select_page", { target: `url:${context.url}` });
      await context.expectEvaluation("document.title", "Workshop");
    },
  },
  {
    tools: ["claim_page", "list_leases", "release_page"],
    async run(context) {
      const target = `url:${context.url}`;
      const reply = await context.measureTool("claim_page", { target, label: "bench" });
      await context.measureTool("list_leases", {}, "bench");
      await context.measureTool("release_page", { target, lease: /lease\W+([\w-]{8,})/.exec(reply)?.[1] });
    },
  },
  { tools: ["browser_status"], run: (context) => context.measureTool("browser_status", {}) },
  {
    tools: ["navigate_page"],
    sizes: ["bigtools"],
    invalidatesPage: true,
    run: (context) =>
      context
        .measureTool("navigate_page", { url: context.url })
        .then(() => context.expectEvaluation("document.title", "Workshop")),
  },
  {
    tools: ["evaluate_script"],
    sizes: ["bigtools"],
    run: (context) => context.measureTool("evaluate_script", { expression: "document.title + 6 * 7" }, "Workshop42"),
  },
  { tools: ["take_screenshot"], sizes: ["bigtools"], run: (context) => context.measureTool("take_screenshot", {}) },
  { tools: ["get_text"], sizes: ALL_PAGE_SIZES, run: (context) => context.measureTool("get_text", {}, "Bench ready") },
  {
    tools: ["wait_for"],
    sizes: ALL_PAGE_SIZES,
    run: (context) => context.measureTool("wait_for", { text: "Bench ready" }),
  },
  {
    tools: ["get_css_styles"],
    sizes: ALL_PAGE_SIZES,
    run: (context) => context.measureTool("get_css_styles", { uid: context.findUid("Crate") }, "rgb(1, 2, 3)"),
  },
  {
    tools: ["extract_page"],
    sizes: ALL_PAGE_SIZES,
    run: (context) => context.measureTool("extract_page", { schema: BIN_COUNT_SCHEMA, maxChars: 10_000_000 }, "200"),
  },
];
