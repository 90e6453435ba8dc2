// Scenarios for flows, tasks, scripts and releasing the browser.
import type { Scenario } from "./scenario.ts";
import { expectFile } from "./network.ts";

export const flowScenarios: Scenario[] = [
  {
    tools: ["save_flow"],
    async run(context) {
      await context.callTool("click", { uid: context.findUid("Crate") });
      await context.measureTool("save_flow", { savePath: context.resolvePath("bench.flow.json") });
      await expectFile(context.resolvePath("bench.flow.json"), "Crate");
    },
  },
  {
    tools: ["task"],
    async run(context) {
      await context.measureTool("task", { name: "count", goal: "Count the crates" }, "count");
      await context.callTool("task", { name: "count", action: "delete" });
    },
  },
  {
    tools: ["run_script"],
    run: (context) =>
      context.measureTool(
        "run_script",
        { code: `return page.evaluateScript({ expression: "document.title" })` },
        "Workshop",
      ),
  },
  {
    tools: ["release_browser"],
    invalidatesPage: true,
    run: (context) => context.measureTool("release_browser", {}),
  },
];
