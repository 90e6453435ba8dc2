// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class StopScreenRecordingCommand extends ToolCommand {
  static override paths = [["stop_screen_recording"], ["stop-screen-recording"]];
  readonly spec: CommandSpec = {
    tool: "stop_screen_recording",
    parameters: {
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire stop_screen_recording [savePath] [flags]",
      "",
      "Stop recording, and write the video.",
      "",
      "It plays at the real speed. If encoding fails, the frames are kept and you can call this again.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --save-path <string>        The video to write: .mp4, .webm or .gif.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 300000.",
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
