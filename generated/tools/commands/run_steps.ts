// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class RunStepsCommand extends ToolCommand {
  static override paths = [["run_steps"], ["run-steps"]];
  readonly spec: CommandSpec = {
    tool: "run_steps",
    parameters: {
      steps: { "type": "json", "list": true },
      target: { "type": "string" },
      lease: { "type": "string" },
      snapshot: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire run_steps [flags]",
      "",
      "Run several tool calls in order, in one turn.",
      "",
      "Every step is checked before the first runs. It stops at the first failure, and says which steps",
      "ran, which may have, and which did not. Name elements that appear on the way by selector.",
      "",
      "Flags:",
      "  --steps <json>              Required. Each has a tool's name and its arguments. Repeat the flag",
      "                              for each item.",
      "  --target <string>           The tab for steps that name none. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for steps that name no tab.",
      "  --snapshot <none>           Omit the snapshot of the new page that the steps end on.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
      "Examples:",
      "  tabwire run_steps --steps '{\"tool\":\"fill\",\"arguments\":{\"uid\":\"b3\",\"value\":\"Lisbon\"}}' --steps '{\"tool\":\"click\",\"arguments\":{\"uid\":\"b5\"}}' --steps '{\"tool\":\"wait_for\",\"arguments\":{\"text\":\"Order confirmed\"}}'",
      "",
    ].join("\n"),
  };
  stepsFlag = Option.Array("--steps");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  snapshotFlag = Option.String("--snapshot");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      steps: this.stepsFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      snapshot: this.snapshotFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
