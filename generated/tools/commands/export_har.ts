// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ExportHarCommand extends ToolCommand {
  static override paths = [["export_har"], ["export-har"]];
  readonly spec: CommandSpec = {
    tool: "export_har",
    parameters: {
      savePath: { "type": "string" },
      bodies: { "type": "boolean" },
      filterUrl: { "type": "string" },
      type: { "type": "string", "list": true },
      method: { "type": "string" },
      status: { "type": "string" },
      reveal: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["savePath"],
    help: [
      "Usage: tabwire export_har [savePath] [flags]",
      "",
      "Save the tab's recorded requests as a HAR 1.2 file.",
      "",
      "Covers the tab's earlier pages too. Credentials are masked in the file unless reveal is set.",
      "",
      "Flags:",
      "  --save-path <string>        Default: a new file in the artifact directory.",
      "  --[no-]bodies               Include the bodies that the browser still has. Default: true.",
      "  --filter-url <string>       Only URLs containing this, ignoring case; * matches anything.",
      "  --type <document|fetch|xhr|script|stylesheet|image|font|media|websocket|eventsource|preflight|ping|manifest|other>",
      "                              Only these types. Repeat the flag for each item.",
      "  --method <string>           Only this method, such as POST.",
      "  --status <string>           A status such as 404 or 5xx; failed (no response, or 400 and up); or",
      "                              pending.",
      "  --reveal                    Show tokens and other credentials, which are masked by default.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire export_har checkout.har",
      "",
    ].join("\n"),
  };
  savePathFlag = Option.String("--savePath,--save-path");
  bodiesFlag = Option.String("--bodies", { tolerateBoolean: true });
  filterUrlFlag = Option.String("--filterUrl,--filter-url");
  typeFlag = Option.Array("--type");
  methodFlag = Option.String("--method");
  statusFlag = Option.String("--status");
  revealFlag = Option.String("--reveal", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      savePath: this.savePathFlag,
      bodies: this.bodiesFlag,
      filterUrl: this.filterUrlFlag,
      type: this.typeFlag,
      method: this.methodFlag,
      status: this.statusFlag,
      reveal: this.revealFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
