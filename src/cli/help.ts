import { commands } from "../../generated/tools/commands.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import { VERSION } from "../version.ts";
import { ALL_TOOLS, groupTools } from "../catalogue/tools.ts";
import { BROWSER_OPTIONS, getFlagName } from "../settings/options.ts";
import { formatColumns, formatSection } from "./columns.ts";
import type { FlagTable } from "./flags.ts";
import { GLOBAL_FLAGS } from "./global-flags.ts";
import { SUBCOMMANDS } from "./subcommands.ts";
import { getCommandSpec } from "./tool-command.ts";

const EXAMPLES = `  tabwire navigate_page example.com
  tabwire fill b3 Lisbon --submit
  tabwire click 'text=Sign in'
  tabwire list_pages --auto-connect --output json`;

const JSON_FLAG: [string, string] = [
  "--json <object>",
  "A tool's arguments as JSON, or - for standard input. Flags win.",
];
const GLOBAL_FLAGS_HINT = "`tabwire --help` has the flags that choose the browser and limit what may be done.";

/** The help of a tool, of a command, or else of tabwire itself. */
export async function formatHelp(
  name: string | undefined,
  findToolName: (word: string) => ToolName | undefined,
): Promise<string> {
  const tool = findToolName(name ?? "");
  if (tool) {
    const shared = getFlagRows(GLOBAL_FLAGS, (flag) => flag === "session" || flag === "output");
    return [
      getCommandSpec(await commands[tool]()).help.trimEnd(),
      formatSection("For every tool", formatColumns([JSON_FLAG, ...shared])),
      GLOBAL_FLAGS_HINT,
    ].join("\n\n");
  }
  const entry = SUBCOMMANDS[name ?? ""];
  if (!entry) return formatOverview();
  const { operands, flags, details } = (await entry.load()).command;
  const rows = getFlagRows(flags);
  const usage = ["Usage: tabwire", name, operands, "[flags]"].filter(Boolean).join(" ");
  return [
    usage,
    entry.summary,
    rows.length > 0 && formatSection("Flags", formatColumns(rows)),
    details,
    GLOBAL_FLAGS_HINT,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function formatOverview(): string {
  const groups = [...groupTools(ALL_TOOLS)].map(([group, tools]): [string, string] => [
    group,
    tools.map(({ name }) => name).join(", "),
  ]);
  const subcommandRows = Object.entries(SUBCOMMANDS).map(([name, { summary }]): [string, string] => [name, summary]);
  return [
    `tabwire ${VERSION}: drive a real browser from an agent, a shell or a script.`,
    "Usage: tabwire <tool> [arguments] [flags]\n       tabwire <command> [flags]",
    formatSection("Examples", EXAMPLES),
    formatSection("Commands", formatColumns([...subcommandRows, ["--version", "Print the version."]])),
    formatSection("Tools (tabwire <tool> --help)", formatColumns(groups)),
    formatSection("Choosing a browser", formatColumns(getFlagRows(GLOBAL_FLAGS, (name) => name in BROWSER_OPTIONS))),
    formatSection(
      "Other flags",
      formatColumns([...getFlagRows(GLOBAL_FLAGS, (name) => !(name in BROWSER_OPTIONS)), JSON_FLAG]),
    ),
    "Each setting is also a variable (TABWIRE_HEADLESS=true) and a key of ~/.tabwire/settings.json.",
  ].join("\n\n");
}

function getFlagRows(table: FlagTable, shouldInclude: (name: string) => boolean = () => true): [string, string][] {
  return Object.entries(table)
    .filter(([name]) => shouldInclude(name))
    .map(([name, { kind, help }]) => [
      kind.placeholder ? `${getFlagName(name)} <${kind.placeholder}>` : getFlagName(name),
      help,
    ]);
}
