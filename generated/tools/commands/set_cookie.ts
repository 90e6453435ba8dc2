// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class SetCookieCommand extends ToolCommand {
  static override paths = [["set_cookie"], ["set-cookie"]];
  readonly spec: CommandSpec = {
    tool: "set_cookie",
    parameters: {
      name: { "type": "string" },
      value: { "type": "string" },
      url: { "type": "string" },
      domain: { "type": "string" },
      path: { "type": "string" },
      expires: { "type": "number" },
      httpOnly: { "type": "boolean" },
      secure: { "type": "boolean" },
      sameSite: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["name", "value"],
    help: [
      "Usage: tabwire set_cookie <name> <value> [flags]",
      "",
      "Set a cookie, and check that it was stored.",
      "",
      "Flags:",
      "  --name <string>             Required. The cookie's name.",
      "  --value <string>            Required. Its value.",
      "  --url <string>              A URL on the host that gets it.",
      "  --domain <string>           Instead of url: the host. With a leading dot, its subdomains get it",
      "                              too.",
      "  --path <string>             The path below which it is sent. Default: /.",
      "  --expires <number>          In seconds since 1970. Default: it ends with the session.",
      "  --http-only                 Hide it from the page's scripts. Default: false.",
      "  --secure                    Send it only over https. Default: where url or the cookie needs that.",
      "  --same-site <Strict|Lax|None>",
      "                              Whether requests from other sites carry it.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire set_cookie theme dark --url https://example.com",
      "",
    ].join("\n"),
  };
  nameFlag = Option.String("--name");
  valueFlag = Option.String("--value");
  urlFlag = Option.String("--url");
  domainFlag = Option.String("--domain");
  pathFlag = Option.String("--path");
  expiresFlag = Option.String("--expires");
  httpOnlyFlag = Option.String("--httpOnly,--http-only", { tolerateBoolean: true });
  secureFlag = Option.String("--secure", { tolerateBoolean: true });
  sameSiteFlag = Option.String("--sameSite,--same-site");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      name: this.nameFlag,
      value: this.valueFlag,
      url: this.urlFlag,
      domain: this.domainFlag,
      path: this.pathFlag,
      expires: this.expiresFlag,
      httpOnly: this.httpOnlyFlag,
      secure: this.secureFlag,
      sameSite: this.sameSiteFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
