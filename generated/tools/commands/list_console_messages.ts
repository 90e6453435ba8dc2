// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ListConsoleMessagesCommand extends ToolCommand {
  static override paths = [["list_console_messages"], ["list-console-messages"]];
  readonly spec: CommandSpec = {
    tool: "list_console_messages",
    parameters: {
      levels: { "type": "string", "list": true },
      text: { "type": "string" },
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
    positional: ["text"],
    help: [
      "Usage: tabwire list_console_messages [text] [flags]",
      "",
      "List what the page, its frames and its workers logged, and their uncaught errors.",
      "",
      "A tab is recorded from its first use, so no reload is needed. Returns the latest matches, oldest",
      "first. console.log has the level info.",
      "",
      "Flags:",
      "  --levels <debug|info|warn|error|log|warning>",
      "                              Only these levels. log means info, and warning means warn. Repeat the",
      "                              flag for each item.",
      "  --text <string>             Only messages containing this, ignoring case; * matches anything.",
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
      "  tabwire list_console_messages --levels error --levels warn",
      "  tabwire list_console_messages checkout --all",
      "",
    ].join("\n"),
  };
  levelsFlag = Option.Array("--levels");
  textFlag = Option.String("--text");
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
      levels: this.levelsFlag,
      text: this.textFlag,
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
