// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ClosePageCommand extends ToolCommand {
  static override paths = [["close_page"], ["close-page"]];
  readonly spec: CommandSpec = {
    tool: "close_page",
    parameters: {
      force: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire close_page [flags]",
      "",
      "Close a tab.",
      "",
      "Works on a hung or crashed tab too. A tab whose page asks before leaving stays open unless force is",
      "set.",
      "",
      "Flags:",
      "  --force                     Close even if the page warns of unsaved changes.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire close_page --target label:docs",
      "",
    ].join("\n"),
  };
  forceFlag = Option.String("--force", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      force: this.forceFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
