import { toKebabCase } from "../../src/isomorphic/strings.ts";
import type { Parameter, Tool } from "../tool.ts";
import {
  formatCommandLine,
  describeParameter,
  describeValue,
  getDescriptionParagraphs,
  formatUsage,
} from "./tool-descriptions.ts";

const LINE_WIDTH = 100;
const FLAG_COLUMN_WIDTH = 30;

export function formatHelpText(tool: Tool): string {
  const examples = tool.entry.examples.map((example) => `  ${formatCommandLine(tool, example)}`);
  const sections = [
    [`Usage: ${formatUsage(tool)}`],
    ...getDescriptionParagraphs(tool.entry).map((paragraph) => wrapText(paragraph, LINE_WIDTH)),
    ["Flags:", ...tool.parameters.flatMap(formatFlagLines)],
    ...(examples.length > 0 ? [["Examples:", ...examples]] : []),
  ];
  return `${sections.map((section) => section.join("\n")).join("\n\n")}\n`;
}

function formatFlagLines(parameter: Parameter): string[] {
  const { name, type, list, required, schema } = parameter;
  const negation = required || schema.default === true ? "[no-]" : "";
  const flag =
    type === "boolean" && !list
      ? `  --${negation}${toKebabCase(name)}`
      : `  --${toKebabCase(name)} <${describeValue(parameter)}>`;
  const description = `${describeParameter(parameter)}${list ? " Repeat the flag for each item." : ""}`;
  const rows = wrapText(description, LINE_WIDTH - FLAG_COLUMN_WIDTH);
  if (flag.length > FLAG_COLUMN_WIDTH - 2) rows.unshift("");
  return rows.map((row, index) => `${(index === 0 ? flag : "").padEnd(FLAG_COLUMN_WIDTH)}${row}`.trimEnd());
}

function wrapText(text: string, width: number): string[] {
  return text.match(new RegExp(String.raw`\S.{0,${width - 1}}(?=\s|$)|\S+`, "g")) ?? [];
}
