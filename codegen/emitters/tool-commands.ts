import { StructureKind } from "ts-morph";
import { toKebabCase } from "../../src/isomorphic/strings.ts";
import type { Parameter, Tool } from "../tool.ts";
import { formatHelpText } from "./tool-help.ts";
import {
  createConstExport,
  type Files,
  createTypeImport,
  createValueImport,
  formatMultilineLiteral,
  printFile,
} from "./typescript.ts";

/** Emits one file per command, because clipanion's start-up time grows with the number of registered commands. */
export function emitToolCommands(tools: Tool[], header: string): Files {
  const loaders = tools.map(
    ({ entry: { name }, pascalName }) =>
      `${name}: async () => (await import("./commands/${name}.ts")).${pascalName}Command`,
  );
  return {
    "generated/tools/commands.ts": printFile(header, [
      createTypeImport("clipanion", "CommandClass"),
      createTypeImport("./types.ts", "ToolName"),
      createConstExport(
        "commands",
        "Record<ToolName, () => Promise<CommandClass>>",
        formatMultilineLiteral("{", loaders),
      ),
    ]),
    ...Object.fromEntries(
      tools.map((tool) => [`generated/tools/commands/${tool.entry.name}.ts`, printCommandFile(tool, header)]),
    ),
  };
}

function printCommandFile(tool: Tool, header: string): string {
  const { entry, pascalName, parameters, positional } = tool;
  const parameterSpecs = parameters.map(({ name, type, list }) => `${name}: ${JSON.stringify({ type, list })}`);
  const helpLines = formatHelpText(tool)
    .split("\n")
    .map((line) => JSON.stringify(line));
  const spec = [
    `tool: "${entry.name}"`,
    `parameters: ${formatMultilineLiteral("{", parameterSpecs)}`,
    `positional: ${JSON.stringify(positional)}`,
    String.raw`help: ${formatMultilineLiteral("[", helpLines)}.join("\n")`,
  ];
  const values = parameters.map(({ name }) => `${name}: this.${name}Flag`);
  return printFile(header, [
    createValueImport("clipanion", "Option"),
    createTypeImport("../../../src/tool-api/catalogue-types.ts", "CommandSpec", "FlagValues"),
    createValueImport("../../../src/cli/tool-command.ts", "ToolCommand"),
    {
      kind: StructureKind.Class,
      isExported: true,
      name: `${pascalName}Command`,
      extends: "ToolCommand",
      properties: [
        {
          name: "paths",
          isStatic: true,
          hasOverrideKeyword: true,
          initializer: JSON.stringify(getNameVariants(entry.name).map((name) => [name])),
        },
        { name: "spec", isReadonly: true, type: "CommandSpec", initializer: formatMultilineLiteral("{", spec) },
        ...parameters.map((parameter) => ({
          name: `${parameter.name}Flag`,
          initializer: formatOptionInitializer(parameter),
        })),
      ],
      methods: [
        { name: "flags", returnType: "FlagValues", statements: [`return ${formatMultilineLiteral("{", values)};`] },
      ],
    },
  ]);
}

function formatOptionInitializer({ name, type, list }: Parameter): string {
  const names = getNameVariants(name)
    .map((variant) => `--${variant}`)
    .join(",");
  if (list) return `Option.Array("${names}")`;
  // Unlike Option.Boolean, this also accepts --flag=false.
  return type === "boolean" ? `Option.String("${names}", { tolerateBoolean: true })` : `Option.String("${names}")`;
}

function getNameVariants(name: string): string[] {
  return [...new Set([name, toKebabCase(name)])];
}
