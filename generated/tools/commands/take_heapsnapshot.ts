// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class TakeHeapsnapshotCommand extends ToolCommand {
  static override paths = [["take_heapsnapshot"], ["take-heapsnapshot"]];
  readonly spec: CommandSpec = {
    tool: "take_heapsnapshot",
    parameters: {
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire take_heapsnapshot [savePath] [flags]",
      "",
      "Save a snapshot of the page's JavaScript heap, for DevTools' Memory panel.",
      "",
      "The file holds every string in the page's memory, secrets too.",
      "",
      "Needs a browser with the heapSnapshots capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --save-path <string>        The .heapsnapshot file to write.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
