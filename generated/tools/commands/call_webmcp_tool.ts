// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class CallWebmcpToolCommand extends ToolCommand {
  static override paths = [["call_webmcp_tool"], ["call-webmcp-tool"]];
  readonly spec: CommandSpec = {
    tool: "call_webmcp_tool",
    parameters: {
      name: { "type": "string" },
      input: { "type": "json" },
      digest: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["name", "input"],
    help: [
      "Usage: tabwire call_webmcp_tool <name> [input] [flags]",
      "",
      "Call a tool that the page offers through WebMCP, once the user has confirmed it.",
      "",
      "List the tools first. One that has changed since is refused.",
      "",
      "Needs a browser with the cdp capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --name <string>             Required. The tool's name.",
      "  --input <json>              Its arguments. Default: {}.",
      "  --digest <string>           From the list; needed only if several frames offer this name.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 300000.",
      "",
      "Examples:",
      "  tabwire call_webmcp_tool add_to_cart '{\"sku\":\"A-12\"}'",
      "",
    ].join("\n"),
  };
  nameFlag = Option.String("--name");
  inputFlag = Option.String("--input");
  digestFlag = Option.String("--digest");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      name: this.nameFlag,
      input: this.inputFlag,
      digest: this.digestFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
