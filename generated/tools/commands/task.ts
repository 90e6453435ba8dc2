// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class TaskCommand extends ToolCommand {
  static override paths = [["task"]];
  readonly spec: CommandSpec = {
    tool: "task",
    parameters: {
      name: { "type": "string" },
      goal: { "type": "string" },
      note: { "type": "string" },
      next: { "type": "string" },
      state: { "type": "json" },
      action: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["name"],
    help: [
      "Usage: tabwire task [name] [flags]",
      "",
      "Keep a long job's goal, notes, state and labelled tabs on disk, so that it outlives a crash or a",
      "restart.",
      "",
      "Give a goal to start a task, a note, next or state to update it, and only its name to resume it.",
      "While you have one, your labelled tabs are remembered, and using a label brings its tab back. A call",
      "interrupted by a crash is flagged, never rerun.",
      "",
      "Flags:",
      "  --name <string>             Default: your current task, or the project's only open one.",
      "  --goal <string>             What the task is for.",
      "  --note <string>             Progress to add to its notes.",
      "  --next <string>             The next step.",
      "  --state <json>              Keys to set in its state; null removes one.",
      "  --action <finish|delete|list>",
      "                              Close it, remove it, or list the project's.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire task invoices --goal 'Download the 2030 invoices'",
      "  tabwire task --note 'January to March done' --next April --state '{\"month\":4}'",
      "  tabwire task invoices",
      "",
    ].join("\n"),
  };
  nameFlag = Option.String("--name");
  goalFlag = Option.String("--goal");
  noteFlag = Option.String("--note");
  nextFlag = Option.String("--next");
  stateFlag = Option.String("--state");
  actionFlag = Option.String("--action");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      name: this.nameFlag,
      goal: this.goalFlag,
      note: this.noteFlag,
      next: this.nextFlag,
      state: this.stateFlag,
      action: this.actionFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
