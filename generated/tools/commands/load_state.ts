// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class LoadStateCommand extends ToolCommand {
  static override paths = [["load_state"], ["load-state"]];
  readonly spec: CommandSpec = {
    tool: "load_state",
    parameters: {
      path: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["path"],
    help: [
      "Usage: tabwire load_state <path> [flags]",
      "",
      "Load cookies and local storage from a Playwright storageState file, and verify them.",
      "",
      "Adds to what the browser has. No site is contacted. A page that is already open sees the state after",
      "a reload.",
      "",
      "Flags:",
      "  --path <string>             Required. A file from save_state or from Playwright, of up to 32 MiB.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 60000.",
      "",
      "Examples:",
      "  tabwire load_state auth.json",
      "",
    ].join("\n"),
  };
  pathFlag = Option.String("--path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      path: this.pathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
