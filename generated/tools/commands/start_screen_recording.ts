// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class StartScreenRecordingCommand extends ToolCommand {
  static override paths = [["start_screen_recording"], ["start-screen-recording"]];
  readonly spec: CommandSpec = {
    tool: "start_screen_recording",
    parameters: {
      savePath: { "type": "string" },
      maxDurationMs: { "type": "number" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire start_screen_recording [savePath] [flags]",
      "",
      "Start recording a video of a tab.",
      "",
      "It continues across navigations and in the background, until stop_screen_recording. Needs ffmpeg.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --save-path <string>        The video to write: .mp4, .webm or .gif.",
      "  --max-duration-ms <number>  Record nothing after this long. Default: 600000.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire start_screen_recording checkout.mp4",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  maxDurationMsFlag = Option.String("--maxDurationMs,--max-duration-ms");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      maxDurationMs: this.maxDurationMsFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
