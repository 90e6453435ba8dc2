// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class SaveFlowCommand extends ToolCommand {
  static override paths = [["save_flow"], ["save-flow"]];
  readonly spec: CommandSpec = {
    tool: "save_flow",
    parameters: {
      savePath: { "type": "string" },
      description: { "type": "string" },
      variables: { "type": "json" },
      expect: { "type": "json" },
      from: { "type": "number" },
      omit: { "type": "number", "list": true },
      restart: { "type": "boolean" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire save_flow [savePath] [flags]",
      "",
      "Save your actions so far as a flow, which `tabwire run` replays without a model.",
      "",
      "Elements are saved by role, name and row. What you typed into a secret field becomes a variable with",
      "no value. Without savePath it lists your actions by number.",
      "",
      "Flags:",
      "  --save-path <string>        A .json file for a flow, or .ts, .mts or .mjs for an SDK script.",
      "  --description <string>      What the flow does.",
      "  --variables <json>          Values that a run may change, by name: {\"city\":\"Lisbon\"}. Default: {}.",
      "  --expect <json>             What must hold at the end. It is checked now too.",
      "  --from <number>             The number of the first action to keep. Default: 1.",
      "  --omit <number>             The numbers of actions to leave out. Repeat the flag for each item.",
      "  --restart                   Afterwards, forget your actions, so that the next flow starts here.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire save_flow order.flow.json --variables '{\"city\":\"Lisbon\"}' --expect '{\"text\":\"Order confirmed\"}'",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  descriptionFlag = Option.String("--description");
  variablesFlag = Option.String("--variables");
  expectFlag = Option.String("--expect");
  fromFlag = Option.String("--from");
  omitFlag = Option.Array("--omit");
  restartFlag = Option.String("--restart", { tolerateBoolean: true });
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      description: this.descriptionFlag,
      variables: this.variablesFlag,
      expect: this.expectFlag,
      from: this.fromFlag,
      omit: this.omitFlag,
      restart: this.restartFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
