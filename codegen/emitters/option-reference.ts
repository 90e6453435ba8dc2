import {
  BROWSER_OPTIONS,
  FRONTEND_OPTIONS,
  getFlagName,
  type OptionSpec,
  POLICY_OPTIONS,
  getEnvVariableName,
} from "../../src/settings/options.ts";
import { escapeMarkdown, formatTable } from "./markdown.ts";
import type { Files } from "./typescript.ts";

const INTRODUCTION =
  "The key is the name in the settings file and in the SDK's options. [Settings](settings.md) says how they combine.";

export function emitOptionReference(header: string): Files {
  const groups = {
    "Choosing a browser": BROWSER_OPTIONS,
    "Limits and permissions": POLICY_OPTIONS,
    Other: FRONTEND_OPTIONS,
  };
  const sections = Object.entries(groups).flatMap(([title, options]) => [
    `## ${title}`,
    formatTable(
      ["Flag", "Variable", "Key", "Meaning"],
      Object.entries<OptionSpec>(options).map(([name, option]) => formatOptionRow(name, option)),
    ),
  ]);
  return { "docs/options.md": `${[`<!-- ${header} -->`, "# Options", INTRODUCTION, ...sections].join("\n\n")}\n` };
}

function formatOptionRow(name: string, { kind, help }: OptionSpec): string[] {
  const flag = kind.placeholder
    ? `${getFlagName(name)} <${kind.placeholder.replaceAll("|", "\\|")}>`
    : getFlagName(name);
  const flagAndVariableCells = "fromText" in kind ? [`\`${flag}\``, `\`${getEnvVariableName(name)}\``] : ["", ""];
  return [...flagAndVariableCells, `\`${name}\``, escapeMarkdown(help)];
}
