import { commands } from "../../generated/tools/commands.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import { hasErrorCode, TabwireError } from "../utils/errors.ts";
import { formatSuggestions, normalizeName } from "../utils/suggestions.ts";
import { VERSION } from "../version.ts";
import { getFlagName } from "../settings/options.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { Invocation, Subcommand } from "./command.ts";
import { validateFlags, parseFlagValues, parseOperands, extractFlags, createUsageError } from "./flags.ts";
import { GLOBAL_FLAGS, OUTPUT_FLAGS, SETTING_FLAGS } from "./global-flags.ts";
import { SUBCOMMANDS } from "./subcommands.ts";
import { type OutputFormat, printLine, printError } from "./terminal.ts";
import { runTool } from "./tool-command.ts";

/** Resolves to the exit code: 1 for a failure, and 2 for a usage error. */
export async function runCli(argv: string[]): Promise<number> {
  let output: OutputFormat = "text";
  try {
    const beforeOperands = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
    if (
      argv.length === 0 ||
      argv[0] === "help" ||
      beforeOperands.some((token) => token === "--help" || token === "-h")
    ) {
      const { formatHelp } = await import("./help.ts");
      printLine(
        await formatHelp(
          beforeOperands.find((token) => findToolName(token) ?? Object.hasOwn(SUBCOMMANDS, token)),
          findToolName,
        ),
      );
      return 0;
    }
    const { texts, rest } = extractFlags(argv, GLOBAL_FLAGS);
    output = validateFlags(texts, OUTPUT_FLAGS).output ?? output;
    const settingFlags = parseFlagValues(texts, SETTING_FLAGS);
    const getSettings: Invocation["settings"] = () =>
      resolveSettings(settingFlags, getFlagName, { cwd: process.cwd(), env: process.env });
    return (
      (await dispatchCommand(rest, { output, settingFlags, settings: getSettings, subcommands: SUBCOMMANDS })) ?? 0
    );
  } catch (error) {
    printError(TabwireError.from(error), output);
    return hasErrorCode(error, "invalid_input", "unknown_tool") ? 2 : 1;
  }
}

function findToolName(word: string): ToolName | undefined {
  const normalizedName = normalizeName(word);
  return word.startsWith("-")
    ? undefined
    : (Object.keys(commands) as ToolName[]).find((name) => normalizeName(name) === normalizedName);
}

async function dispatchCommand([name = "", ...args]: string[], invocation: Invocation): Promise<number | void> {
  if (name === "--version" || name === "-v") return printLine(VERSION);
  const entry = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (entry) return runSubcommand(name, (await entry.load()).command, args, invocation);
  const tool = findToolName(name);
  if (tool) return runTool(await commands[tool](), args, invocation);

  const names = [...Object.keys(SUBCOMMANDS), ...Object.keys(commands), "--version"];
  if (name === "") throw createUsageError("Name a tool or a command. See `tabwire --help`.");
  if (name.startsWith("-")) {
    const hint = formatSuggestions(name, [
      ...names.filter((candidate) => candidate.startsWith("-")),
      ...Object.keys(GLOBAL_FLAGS).map(getFlagName),
    ]);
    throw createUsageError(
      `tabwire has no flag ${name.replace(/=.*/s, "")}.${hint} A tool's own flags go after its name.`,
    );
  }
  const hint = `${formatSuggestions(name, names)} \`tabwire --list\` shows every tool.`;
  throw new TabwireError("unknown_tool", `There is no tool or command ${JSON.stringify(name)}.${hint}`);
}

function runSubcommand(
  name: string,
  command: Subcommand,
  args: string[],
  invocation: Invocation,
): Promise<number | void> {
  const { texts, rest } = extractFlags(args, command.flags);
  const operands = parseOperands(rest, Object.keys({ ...command.flags, ...GLOBAL_FLAGS }), `tabwire ${name}`);
  if (operands.length > 0 && !command.operands) {
    throw createUsageError(
      `tabwire ${name} takes no argument, but got ${JSON.stringify(operands[0])}. See \`tabwire ${name} --help\`.`,
    );
  }
  return command.run({ ...invocation, flags: validateFlags(texts, command.flags), operands });
}
