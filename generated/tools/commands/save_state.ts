// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class SaveStateCommand extends ToolCommand {
  static override paths = [["save_state"], ["save-state"]];
  readonly spec: CommandSpec = {
    tool: "save_state",
    parameters: {
      savePath: { "type": "string" },
      all: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire save_state [savePath] [flags]",
      "",
      "Save cookies and local storage to a file, in Playwright's storageState format.",
      "",
      "Local storage is that of the origins which this tab has shown. The file holds logins, and only its",
      "owner can read it.",
      "",
      "Flags:",
      "  --save-path <string>        Default: a new file in the artifact directory.",
      "  --all                       Every site's cookies, not only those of this tab's sites. Default:",
      "                              only in a launched browser.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire save_state auth.json",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  allFlag = Option.String("--all", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      all: this.allFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
