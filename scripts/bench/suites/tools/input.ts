import { setTimeout as sleep } from "node:timers/promises";
import { PAUSE_ROUTE_DELAY_MS } from "../../fixtures/server.ts";
import { ALL_PAGE_SIZES, type Scenario, type ScenarioContext } from "./scenario.ts";

function getFormFields(context: ScenarioContext): { uid: string; value: string }[] {
  return [
    { uid: context.findUid("Name"), value: "Ada" },
    { uid: context.findUid("City"), value: "Lisbon" },
  ];
}

const allSizeScenarios: Scenario[] = [
  {
    tools: ["type_text"],
    async run(context) {
      await context.evaluate("Name.focus()");
      await context.measureTool("type_text", { uid: context.findUid("Name"), text: "adabyron" });
      await context.expectEvents("Name=adabyron");
    },
  },
  {
    tools: ["press_key"],
    async run(context) {
      await context.evaluate("City.focus()");
      await context.measureTool("press_key", { key: "x" });
      await context.expectEvents("keydown City", "City=x");
    },
  },
  {
    tools: ["fill_form"],
    run: (context) =>
      context
        .measureTool("fill_form", { fields: getFormFields(context) })
        .then(() => context.expectEvents("Name=Ada", "City=Lisbon")),
  },
  {
    tools: ["run_steps"],
    async run(context) {
      await context.measureTool("run_steps", {
        steps: getFormFields(context).map((field) => ({ tool: "fill", arguments: field })),
      });
      await context.expectEvents("Name=Ada", "City=Lisbon");
    },
  },
  {
    tools: ["select_option"],
    async run(context) {
      await context.measureTool("select_option", { uid: context.findUid("Country"), values: ["Portugal"] });
      await context.expectEvents("Country=Portugal");
    },
  },
  {
    tools: ["upload_file"],
    async run(context) {
      await context.measureTool("upload_file", {
        uid: context.findUid("Manifest"),
        files: [await context.createFile("list.txt", "7 crates")],
      });
      await context.expectEvents("Manifest=list.txt");
    },
  },
  {
    tools: ["hover", "dispatch_mouse"],
    async run(context) {
      await context.measureTool("hover", { uid: context.findUid("Shelf") });
      await context.expectEvents("mousemove Shelf");
      await context.measureTool("dispatch_mouse", { action: "move", x: 20, y: 30 });
    },
  },
  {
    tools: ["drag"],
    async run(context) {
      await context.measureTool("drag", {
        from: { uid: context.findUid("Crate") },
        to: { uid: context.findUid("Shelf") },
      });
      await context.expectEvents("mousedown Crate", "mouseup Shelf");
    },
  },
  {
    tools: ["scroll"],
    async run(context) {
      await context.measureTool("scroll", { uid: context.findUid("Stock"), deltaY: 40 });
      await sleep(100);
      await context.expectEvents("scrolled");
    },
  },
  {
    tools: ["click_focus_gated"],
    run: (context) =>
      context
        .measureTool("click_focus_gated", { uid: context.findUid("Crate") })
        .then(() => context.expectEvents("click Crate")),
  },
];

export const inputScenarios: Scenario[] = [
  ...allSizeScenarios.map((scenario) => ({ ...scenario, sizes: ALL_PAGE_SIZES })),
  { tools: ["focus_emulation"], run: (context) => context.measureTool("focus_emulation", { enabled: true }) },
  {
    tools: ["handle_dialog"],
    async run(context) {
      await context.evaluate(`void fetch("/pause").then(() => note("answered " + confirm("Sure?")))`);
      await sleep(PAUSE_ROUTE_DELAY_MS);
      await context.measureTool("handle_dialog", { accept: true });
      await context.expectEvents("answered true");
    },
  },
];
