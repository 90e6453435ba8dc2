// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class DeleteCookiesCommand extends ToolCommand {
  static override paths = [["delete_cookies"], ["delete-cookies"]];
  readonly spec: CommandSpec = {
    tool: "delete_cookies",
    parameters: {
      url: { "type": "string" },
      domain: { "type": "string" },
      name: { "type": "string" },
      path: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["name"],
    help: [
      "Usage: tabwire delete_cookies [name] [flags]",
      "",
      "Delete one site's cookies, or one of them.",
      "",
      "Flags:",
      "  --url <string>              Those of this URL's host, on any path.",
      "  --domain <string>           Instead of url: those of this domain and its subdomains.",
      "  --name <string>             Only cookies of this name.",
      "  --path <string>             Only cookies with this path.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire delete_cookies --domain example.com",
      "  tabwire delete_cookies session --url https://example.com",
      "",
    ].join("\n"),
  };
  urlFlag = Option.String("--url");
  domainFlag = Option.String("--domain");
  nameFlag = Option.String("--name");
  pathFlag = Option.String("--path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      url: this.urlFlag,
      domain: this.domainFlag,
      name: this.nameFlag,
      path: this.pathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
