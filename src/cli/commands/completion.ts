import { ALL_TOOLS, findTool } from "../../catalogue/tools.ts";
import { booleanKind } from "../../settings/kinds.ts";
import { getFlagName } from "../../settings/options.ts";
import { defineCommand } from "../command.ts";
import { type FlagTable, createUsageError } from "../flags.ts";
import { GLOBAL_FLAGS } from "../global-flags.ts";
import { printLine } from "../terminal.ts";

/** Each script asks tabwire for the candidates, so that it stays correct after an update. */
const COMPLETION_SCRIPTS: Record<string, string> = {
  bash: `_tabwire() {
  local IFS=$'\\n'
  COMPREPLY=($(tabwire completion --candidates -- "\${COMP_WORDS[@]:1:COMP_CWORD}"))
}
complete -o default -F _tabwire tabwire`,
  zsh: `_tabwire() {
  compadd -- \${(f)"$(tabwire completion --candidates -- "\${(@)words[2,CURRENT]}")"} || _files
}
compdef _tabwire tabwire`,
  fish: `complete -c tabwire -f -a '(tabwire completion --candidates -- (commandline -opc)[2..-1] (commandline -ct | string collect -a))'`,
};

export const command = defineCommand({
  operands: `<${Object.keys(COMPLETION_SCRIPTS).join("|")}>`,
  flags: { candidates: { kind: booleanKind, help: "Complete the last of the words after --. The scripts use this." } },
  details:
    'In ~/.bashrc: eval "$(tabwire completion bash)"\nIn ~/.zshrc: eval "$(tabwire completion zsh)"\nIn config.fish: tabwire completion fish | source',
  async run({ flags, operands, subcommands }) {
    if (!flags.candidates) {
      const script = Object.entries(COMPLETION_SCRIPTS).find(([shell]) => shell === operands.join(" "))?.[1];
      if (!script) throw createUsageError(`Name one shell: ${Object.keys(COMPLETION_SCRIPTS).join(", ")}.`);
      return printLine(script);
    }
    const [currentWord = "", previous = ""] = operands.toReversed();
    const name = operands
      .slice(0, -1)
      .find((word) => Object.hasOwn(subcommands, word) || findTool(word.replaceAll("-", "_")));
    const subcommandFlags = (await subcommands[name ?? ""]?.load())?.command.flags ?? {};
    const schemas = {
      ...getFlagSchemas(GLOBAL_FLAGS),
      ...getFlagSchemas(subcommandFlags),
      ...findTool(name?.replaceAll("-", "_") ?? "")?.inputSchema.properties,
    };
    const values = Object.entries(schemas).find(([flag]) => previous === getFlagName(flag))?.[1].enum as
      | string[]
      | undefined;
    const names = name ? [] : [...Object.keys(subcommands), ...ALL_TOOLS.map((tool) => tool.name)];
    const words = currentWord.startsWith("-")
      ? [...names, ...Object.keys(schemas).map(getFlagName), "--help"]
      : (values ?? names);
    const matches = words.filter((word) => word.startsWith(currentWord));
    if (matches.length > 0) printLine(matches.join("\n"));
  },
});

function getFlagSchemas(table: FlagTable): Record<string, Record<string, unknown>> {
  return Object.fromEntries(Object.entries(table).map(([name, { kind }]) => [name, { ...kind.schema }]));
}
