// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class LighthouseAuditCommand extends ToolCommand {
  static override paths = [["lighthouse_audit"], ["lighthouse-audit"]];
  readonly spec: CommandSpec = {
    tool: "lighthouse_audit",
    parameters: {
      mode: { "type": "string" },
      device: { "type": "string" },
      categories: { "type": "string", "list": true },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire lighthouse_audit [flags]",
      "",
      "Run Lighthouse on the tab, with its logins: accessibility, SEO, best practices and performance.",
      "",
      "Needs the lighthouse package. It clears no cookies, storage or cache.",
      "",
      "Needs a browser with the secondSession capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --mode <navigation|snapshot>",
      "                              navigation loads the page again. snapshot audits it as it is now.",
      "                              Default: navigation.",
      "  --device <desktop|mobile>   What Lighthouse emulates. Default: desktop.",
      "  --categories <performance|accessibility|best-practices|seo>",
      "                              Default: all, but for performance in a snapshot. Repeat the flag for",
      "                              each item.",
      "  --save-path <string>        Where to keep the whole report: .html or .json.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 180000.",
      "",
      "Examples:",
      "  tabwire lighthouse_audit",
      "  tabwire lighthouse_audit --mode snapshot --categories accessibility",
      "",
    ].join("\n"),
  };
  modeFlag = Option.String("--mode");
  deviceFlag = Option.String("--device");
  categoriesFlag = Option.Array("--categories");
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      mode: this.modeFlag,
      device: this.deviceFlag,
      categories: this.categoriesFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
