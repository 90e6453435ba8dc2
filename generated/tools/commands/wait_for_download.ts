// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class WaitForDownloadCommand extends ToolCommand {
  static override paths = [["wait_for_download"], ["wait-for-download"]];
  readonly spec: CommandSpec = {
    tool: "wait_for_download",
    parameters: {
      filter: { "type": "string" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire wait_for_download [savePath] [flags]",
      "",
      "Wait for a download that the tab started to finish, and get its file.",
      "",
      "Call it after the click, or before: each call takes the oldest download that no call has taken yet.",
      "In the user's own browser the download stays where the browser put it, and this makes a copy.",
      "",
      "Needs a browser with the downloads capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --filter <string>           Only a download whose name or URL contains this.",
      "  --save-path <string>        The file to write. Default: the download's name in the artifact",
      "                              directory, numbered if it exists.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire wait_for_download",
      "  tabwire wait_for_download report.csv --filter .csv",
      "",
    ].join("\n"),
  };
  filterFlag = Option.String("--filter");
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      filter: this.filterFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
