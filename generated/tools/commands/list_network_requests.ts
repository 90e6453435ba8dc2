// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ListNetworkRequestsCommand extends ToolCommand {
  static override paths = [["list_network_requests"], ["list-network-requests"]];
  readonly spec: CommandSpec = {
    tool: "list_network_requests",
    parameters: {
      filterUrl: { "type": "string" },
      type: { "type": "string", "list": true },
      method: { "type": "string" },
      status: { "type": "string" },
      all: { "type": "boolean" },
      limit: { "type": "number" },
      before: { "type": "string" },
      after: { "type": "string" },
      reload: { "type": "boolean" },
      reveal: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["filterUrl"],
    help: [
      "Usage: tabwire list_network_requests [filterUrl] [flags]",
      "",
      "List the requests of the page, its frames and its workers.",
      "",
      "A tab is recorded from its first use, so no reload is needed. Returns the latest matches, oldest",
      "first. Each step of a redirect is a request.",
      "",
      "Flags:",
      "  --filter-url <string>       Only URLs containing this, ignoring case; * matches anything.",
      "  --type <document|fetch|xhr|script|stylesheet|image|font|media|websocket|eventsource|preflight|ping|manifest|other>",
      "                              Only these types. Repeat the flag for each item.",
      "  --method <string>           Only this method, such as POST.",
      "  --status <string>           A status such as 404 or 5xx; failed (no response, or 400 and up); or",
      "                              pending.",
      "  --all                       Include this tab's earlier pages. Default: false.",
      "  --limit <number>            How many to give. Default: 50.",
      "  --before <string>           Only those older than this id.",
      "  --after <string>            Only those newer than this id, starting with the oldest.",
      "  --reload                    Reload the page first. Default: false.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire list_network_requests --status failed",
      "  tabwire list_network_requests /api/ --type fetch --type xhr",
      "",
    ].join("\n"),
  };
  filterUrlFlag = Option.String("--filterUrl,--filter-url");
  typeFlag = Option.Array("--type");
  methodFlag = Option.String("--method");
  statusFlag = Option.String("--status");
  allFlag = Option.String("--all", { tolerateBoolean: true });
  limitFlag = Option.String("--limit");
  beforeFlag = Option.String("--before");
  afterFlag = Option.String("--after");
  reloadFlag = Option.String("--reload", { tolerateBoolean: true });
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      filterUrl: this.filterUrlFlag,
      type: this.typeFlag,
      method: this.methodFlag,
      status: this.statusFlag,
      all: this.allFlag,
      limit: this.limitFlag,
      before: this.beforeFlag,
      after: this.afterFlag,
      reload: this.reloadFlag,
      reveal: this.revealFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
