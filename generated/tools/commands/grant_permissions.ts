// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class GrantPermissionsCommand extends ToolCommand {
  static override paths = [["grant_permissions"], ["grant-permissions"]];
  readonly spec: CommandSpec = {
    tool: "grant_permissions",
    parameters: {
      permissions: { "type": "string", "list": true },
      origin: { "type": "string" },
      state: { "type": "string" },
      reset: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["permissions"],
    help: [
      "Usage: tabwire grant_permissions [permissions...] [flags]",
      "",
      "Grant or deny a site permissions such as geolocation, so that it shows no prompt.",
      "",
      "It holds for every tab of that origin, until you reset it or release the browser.",
      "",
      "Needs a browser with the browserCommands capability (see tabwire --capabilities).",
      "",
      "Flags:",
      "  --permissions <string>      Web names: geolocation, notifications, camera, microphone,",
      "                              clipboard-read, clipboard-write, midi… Repeat the flag for each item.",
      "  --origin <string>           Such as https://maps.example. Default: the tab's.",
      "  --state <granted|denied>    The answer that the site gets. Default: granted.",
      "  --reset                     First undo what you have set: for origin if given, else everywhere.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire grant_permissions geolocation notifications",
      "  tabwire grant_permissions --reset",
      "",
    ].join("\n"),
  };
  permissionsFlag = Option.Array("--permissions");
  originFlag = Option.String("--origin");
  stateFlag = Option.String("--state");
  resetFlag = Option.String("--reset", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      permissions: this.permissionsFlag,
      origin: this.originFlag,
      state: this.stateFlag,
      reset: this.resetFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
