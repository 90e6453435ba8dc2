// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class GetNetworkRequestCommand extends ToolCommand {
  static override paths = [["get_network_request"], ["get-network-request"]];
  readonly spec: CommandSpec = {
    tool: "get_network_request",
    parameters: {
      requestId: { "type": "string" },
      filterUrl: { "type": "string" },
      maxBodyChars: { "type": "number" },
      savePath: { "type": "string" },
      requestSavePath: { "type": "string" },
      reveal: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["requestId"],
    help: [
      "Usage: tabwire get_network_request [requestId] [flags]",
      "",
      "Show one request: headers, timing, redirects, both bodies and WebSocket frames.",
      "",
      "Cookies, credential headers and token-shaped fields are masked unless reveal is set. A saved body is",
      "exactly what was sent.",
      "",
      "Flags:",
      "  --request-id <string>       From list_network_requests, such as req-7.",
      "  --filter-url <string>       Instead of requestId: the latest request whose URL contains this.",
      "  --max-body-chars <number>   How much of each body to give; 0 is all. Default: 6000.",
      "  --save-path <string>        Write the response's body to this file.",
      "  --request-save-path <string>",
      "                              Write the request's body to this file.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire get_network_request req-7",
      "  tabwire get_network_request --filter-url /api/orders --save-path orders.json",
      "",
    ].join("\n"),
  };
  requestIdFlag = Option.String("--requestId,--request-id");
  filterUrlFlag = Option.String("--filterUrl,--filter-url");
  maxBodyCharsFlag = Option.String("--maxBodyChars,--max-body-chars");
  savePathFlag = Option.String("--savePath,--save-path");
  requestSavePathFlag = Option.String("--requestSavePath,--request-save-path");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      requestId: this.requestIdFlag,
      filterUrl: this.filterUrlFlag,
      maxBodyChars: this.maxBodyCharsFlag,
      savePath: this.savePathFlag,
      requestSavePath: this.requestSavePathFlag,
      reveal: this.revealFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
