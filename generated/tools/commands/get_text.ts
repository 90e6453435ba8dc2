// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class GetTextCommand extends ToolCommand {
  static override paths = [["get_text"], ["get-text"]];
  readonly spec: CommandSpec = {
    tool: "get_text",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      format: { "type": "string" },
      mainContent: { "type": "boolean" },
      maxTokens: { "type": "number" },
      cursor: { "type": "string" },
      reveal: { "type": "boolean" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["element"],
    help: [
      "Usage: tabwire get_text [uid or selector] [flags]",
      "",
      "Read a page or an element as Markdown, plain text or HTML.",
      "",
      "Markdown keeps tables and links. All three formats include shadow roots.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --format <markdown|text|html>",
      "                              The form of the text. Default: markdown.",
      "  --main-content              Only the article, without menus, adverts and footers.",
      "  --max-tokens <number>       The cap on the reply; 0 gives everything. Default: 6000.",
      "  --cursor <string>           Continue a capped reply.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire get_text",
      "  tabwire get_text --selector table --format text",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  formatFlag = Option.String("--format");
  mainContentFlag = Option.String("--mainContent,--main-content", { tolerateBoolean: true });
  maxTokensFlag = Option.String("--maxTokens,--max-tokens");
  cursorFlag = Option.String("--cursor");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      format: this.formatFlag,
      mainContent: this.mainContentFlag,
      maxTokens: this.maxTokensFlag,
      cursor: this.cursorFlag,
      reveal: this.revealFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
