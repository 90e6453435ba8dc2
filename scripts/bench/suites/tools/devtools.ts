// Scenarios for emulation, profiling, recording and extensions.
import { mkdir } from "node:fs/promises";
import { ALL_PAGE_SIZES, type Scenario } from "./scenario.ts";
import { expectFile } from "./network.ts";

const IS_DARK_EXPRESSION = `"dark " + matchMedia("(prefers-color-scheme: dark)").matches`;

export const devtoolsScenarios: Scenario[] = [
  {
    tools: ["grant_permissions"],
    async run(context) {
      await context.measureTool("grant_permissions", {
        permissions: ["geolocation"],
        origin: context.iteration.baseUrl,
      });
      await context.expectEvaluation(
        `navigator.permissions.query({ name: "geolocation" }).then(({ state }) => state)`,
        "granted",
      );
    },
  },
  {
    tools: ["send_command"],
    run(context) {
      const firefoxCommand = { method: "browsingContext.getTree", params: { root: "$tab" } };
      const command = context.iteration.adapter.browser === "chrome" ? { method: "Page.getFrameTree" } : firefoxCommand;
      return context.measureTool("send_command", command, context.url);
    },
  },
  {
    tools: ["list_webmcp_tools", "call_webmcp_tool"],
    async run(context) {
      await context.measureTool("list_webmcp_tools", {}, "count");
      await context.measureTool("call_webmcp_tool", { name: "count" }, "7 crates");
    },
  },
  {
    tools: ["install_extension", "list_extensions", "reload_extension", "uninstall_extension"],
    async run(context) {
      if (!context.iteration.adapter.launchesBrowser) return;
      await mkdir(context.resolvePath("stamp"), { recursive: true });
      await context.createFile(
        "stamp/manifest.json",
        JSON.stringify({ manifest_version: 3, name: "Stamp", version: "1.0" }),
      );
      await context.measureTool("install_extension", { path: context.resolvePath("stamp") }, "Stamp");
      await context.measureTool("list_extensions", {}, "Stamp");
      await context.measureTool("reload_extension", { id: "Stamp" }, "Stamp");
      await context.measureTool("uninstall_extension", { id: "Stamp" }, "Stamp");
    },
  },
  {
    tools: ["performance_start_trace", "performance_stop_trace", "performance_analyze_insight"],
    isSlow: true,
    invalidatesPage: true,
    async run(context) {
      await context.measureTool("performance_start_trace", { reload: true });
      await context.measureTool("performance_stop_trace", {}, "LCP");
      await context.measureTool("performance_analyze_insight", { insightName: "LCPBreakdown" }, "LCP");
    },
  },
  {
    tools: ["performance_trace"],
    isSlow: true,
    invalidatesPage: true,
    run: (context) => context.measureTool("performance_trace", {}, "LCP"),
  },
  {
    tools: ["take_heapsnapshot"],
    isSlow: true,
    async run(context) {
      await context.measureTool("take_heapsnapshot", { savePath: context.resolvePath("page.heapsnapshot") });
      await expectFile(context.resolvePath("page.heapsnapshot"), "node_count");
    },
  },
  {
    tools: ["lighthouse_audit"],
    isSlow: true,
    invalidatesPage: true,
    run: (context) => context.measureTool("lighthouse_audit", { mode: "snapshot" }, "ccessibility"),
  },
  {
    tools: ["start_screen_recording", "stop_screen_recording"],
    isSlow: true,
    async run(context) {
      await context.measureTool("start_screen_recording", { savePath: context.resolvePath("film.mp4") });
      await context.callTool("click", { uid: context.findUid("Crate") });
      await context.measureTool("stop_screen_recording", {});
      await expectFile(context.resolvePath("film.mp4"), "ftyp");
    },
  },
  {
    tools: ["emulate"],
    sizes: ALL_PAGE_SIZES,
    async run(context) {
      if (context.iteration.adapter.browser === "firefox") {
        await context.measureTool("emulate", { timezone: "Asia/Tokyo" });
        return context.expectEvaluation("Intl.DateTimeFormat().resolvedOptions().timeZone", "Tokyo");
      }
      const wasDark = (await context.evaluate(IS_DARK_EXPRESSION)).includes("dark true");
      await context.measureTool("emulate", { colorScheme: wasDark ? "light" : "dark" });
      return context.expectEvaluation(IS_DARK_EXPRESSION, `dark ${!wasDark}`);
    },
  },
  {
    tools: ["resize_page"],
    sizes: ALL_PAGE_SIZES,
    async run(context) {
      const width = (await context.evaluate(`"width " + innerWidth`)).includes("width 1200") ? 1240 : 1200;
      await context.measureTool("resize_page", { width, height: 700 });
      await context.expectEvaluation(`"width " + innerWidth`, `width ${width}`);
    },
  },
];
