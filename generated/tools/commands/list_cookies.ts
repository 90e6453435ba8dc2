// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ListCookiesCommand extends ToolCommand {
  static override paths = [["list_cookies"], ["list-cookies"]];
  readonly spec: CommandSpec = {
    tool: "list_cookies",
    parameters: {
      url: { "type": "string" },
      domain: { "type": "string" },
      all: { "type": "boolean" },
      name: { "type": "string" },
      reveal: { "type": "boolean" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire list_cookies [flags]",
      "",
      "List the cookies of the page and its frames, httpOnly ones too.",
      "",
      "Values are masked unless reveal is set, or the list is saved with savePath.",
      "",
      "Flags:",
      "  --url <string>              Instead: those that the browser would send to this URL.",
      "  --domain <string>           Instead: those of this domain and its subdomains.",
      "  --all                       Instead: those of every site. Default: false.",
      "  --name <string>             Only cookies of this name.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire list_cookies",
      "  tabwire list_cookies --domain example.com --reveal",
      "",
    ].join("\n"),
  };
  urlFlag = Option.String("--url");
  domainFlag = Option.String("--domain");
  allFlag = Option.String("--all", { tolerateBoolean: true });
  nameFlag = Option.String("--name");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      url: this.urlFlag,
      domain: this.domainFlag,
      all: this.allFlag,
      name: this.nameFlag,
      reveal: this.revealFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
