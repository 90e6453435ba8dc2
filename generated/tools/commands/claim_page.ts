// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ClaimPageCommand extends ToolCommand {
  static override paths = [["claim_page"], ["claim-page"]];
  readonly spec: CommandSpec = {
    tool: "claim_page",
    parameters: {
      target: { "type": "string" },
      url: { "type": "string" },
      label: { "type": "string" },
      ttlMs: { "type": "number" },
      timeoutMs: { "type": "number" },
    },
    positional: ["target"],
    help: [
      "Usage: tabwire claim_page [target] [flags]",
      "",
      "Reserve a tab, so that only calls with its token may use it.",
      "",
      "For the user's own tabs, and for subagents that share one connection. Pass the token as lease on",
      "each call; it also names the tab. Each use renews the lease, and it ends when its holder leaves.",
      "",
      "Flags:",
      "  --target <string>           An open tab. Default: your current one.",
      "  --url <string>              Instead of target: open a new tab here.",
      "  --label <string>            A name for the tab.",
      "  --ttl-ms <number>           How long the lease lasts without a call. Default: 15 minutes.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire claim_page url:mail.example",
      "  tabwire claim_page --url example.com --label research",
      "",
    ].join("\n"),
  };
  targetFlag = Option.String("--target");
  urlFlag = Option.String("--url");
  labelFlag = Option.String("--label");
  ttlMsFlag = Option.String("--ttlMs,--ttl-ms");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      target: this.targetFlag,
      url: this.urlFlag,
      label: this.labelFlag,
      ttlMs: this.ttlMsFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
