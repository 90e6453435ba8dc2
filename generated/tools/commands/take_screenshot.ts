// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class TakeScreenshotCommand extends ToolCommand {
  static override paths = [["take_screenshot"], ["take-screenshot"]];
  readonly spec: CommandSpec = {
    tool: "take_screenshot",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      fullPage: { "type": "boolean" },
      format: { "type": "string" },
      quality: { "type": "number" },
      scale: { "type": "number" },
      renderWidth: { "type": "number" },
      renderHeight: { "type": "number" },
      annotate: { "type": "boolean" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire take_screenshot [savePath] [flags]",
      "",
      "Capture the viewport, an element or the whole page.",
      "",
      "Over MCP the image comes inline, sized for a model, with the factor that turns its pixels into page",
      "coordinates. The CLI writes it to a file.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --full-page                 The whole page, however tall.",
      "  --format <png|jpeg|webp>    Default: by savePath's suffix, else png.",
      "  --quality <number>          For jpeg and webp.",
      "  --scale <number>            Image pixels per CSS pixel.",
      "  --render-width <number>     Lay the page out at this width for the image.",
      "  --render-height <number>    Lay the page out at this height for the image.",
      "  --annotate                  Draw the uids of the controls on the image.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire take_screenshot",
      "  tabwire take_screenshot page.png --full-page",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  fullPageFlag = Option.String("--fullPage,--full-page", { tolerateBoolean: true });
  formatFlag = Option.String("--format");
  qualityFlag = Option.String("--quality");
  scaleFlag = Option.String("--scale");
  renderWidthFlag = Option.String("--renderWidth,--render-width");
  renderHeightFlag = Option.String("--renderHeight,--render-height");
  annotateFlag = Option.String("--annotate", { tolerateBoolean: true });
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      fullPage: this.fullPageFlag,
      format: this.formatFlag,
      quality: this.qualityFlag,
      scale: this.scaleFlag,
      renderWidth: this.renderWidthFlag,
      renderHeight: this.renderHeightFlag,
      annotate: this.annotateFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
