// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class SavePdfCommand extends ToolCommand {
  static override paths = [["save_pdf"], ["save-pdf"]];
  readonly spec: CommandSpec = {
    tool: "save_pdf",
    parameters: {
      savePath: { "type": "string" },
      format: { "type": "string" },
      landscape: { "type": "boolean" },
      background: { "type": "boolean" },
      scale: { "type": "number" },
      marginMm: { "type": "number" },
      pageRanges: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire save_pdf [savePath] [flags]",
      "",
      "Print the page to a PDF file.",
      "",
      "Flags:",
      "  --save-path <string>        Default: a new file in the artifact directory.",
      "  --format <letter|legal|tabloid|a3|a4|a5>",
      "                              The paper's size. Default: letter.",
      "  --landscape                 Landscape orientation. Default: false.",
      "  --[no-]background           Print background colours and images. Default: true.",
      "  --scale <number>            How large the content is printed. Default: 1.",
      "  --margin-mm <number>        The margin on each side. Default: 10.",
      "  --page-ranges <string>      Such as 1-3,5. Default: all.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire save_pdf receipt.pdf --format a4",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  formatFlag = Option.String("--format");
  landscapeFlag = Option.String("--landscape", { tolerateBoolean: true });
  backgroundFlag = Option.String("--background", { tolerateBoolean: true });
  scaleFlag = Option.String("--scale");
  marginMmFlag = Option.String("--marginMm,--margin-mm");
  pageRangesFlag = Option.String("--pageRanges,--page-ranges");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      format: this.formatFlag,
      landscape: this.landscapeFlag,
      background: this.backgroundFlag,
      scale: this.scaleFlag,
      marginMm: this.marginMmFlag,
      pageRanges: this.pageRangesFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
