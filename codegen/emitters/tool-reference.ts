import { groupTools, type JsonSchema, type Parameter, type Tool } from "../tool.ts";
import { escapeMarkdown, formatTable } from "./markdown.ts";
import { formatCommandLine, describeParameter, describeValue, getDescriptionParagraphs } from "./tool-descriptions.ts";
import type { Files } from "./typescript.ts";

const INTRODUCTION = `# Tools

Every tool is the same in all three front ends: the MCP tool \`take_snapshot\`, the command \`tabwire take_snapshot\` and the
SDK method \`page.takeSnapshot()\`. On the command line, \`fullPage\` is \`--fullPage\` or \`--full-page\`, a list is a
repeated flag, and \`--json '<object>'\` gives the whole input. The examples are quoted for a POSIX shell.

"Returns" lists the fields of the SDK's value and of \`--output json\`; \`?\` marks those that can be absent.`;

export function emitToolReference(tools: Tool[], header: string): Files {
  const groups = groupTools(tools);
  const contents = groups.map(([group, members]) => [
    group,
    members.map(({ entry: { name } }) => `[${name}](#${name})`).join(", "),
  ]);
  const commonParameters = getCommonParameters(tools);
  const blocks = [
    `<!-- ${header} -->`,
    INTRODUCTION,
    formatTable(["Group", "Tools"], contents),
    "## Common parameters",
    "Every page tool takes these. A browser tool takes only `timeoutMs`.",
    formatParameterTable(commonParameters),
    ...groups.flatMap(([group, members]) => [
      `## Group: ${group}`,
      ...members.flatMap((tool) => formatToolSection(tool, commonParameters)),
    ]),
  ];
  return { "docs/tools.md": `${blocks.join("\n\n")}\n` };
}

/** Returns the parameters that `defineTool` adds to every page tool. */
function getCommonParameters(tools: Tool[]): Parameter[] {
  const parameters = tools.find(({ entry }) => entry.scope === "page")?.parameters ?? [];
  return parameters.filter(({ name }) => ["target", "lease", "timeoutMs"].includes(name));
}

function formatToolSection(tool: Tool, commonParameters: Parameter[]): string[] {
  const { entry, parameters, outputSchema } = tool;
  const specificParameters = parameters.filter(({ name, schema }) =>
    commonParameters.every((other) => other.name !== name || other.schema.description !== schema.description),
  );
  const examples = entry.examples.map((example) => formatCommandLine(tool, example));
  const scopeSentence = `A ${entry.scope} tool with the effect \`${entry.effect}\`.`;
  return [
    `### ${entry.name}`,
    escapeMarkdown(getDescriptionParagraphs(entry).join(" ")),
    ...(specificParameters.length > 0 ? [formatParameterTable(specificParameters)] : []),
    `${scopeSentence}${formatResultFields(outputSchema)}`,
    ...(examples.length > 0 ? [["```sh", ...examples, "```"].join("\n")] : []),
  ];
}

function formatResultFields({ properties = {}, required = [] }: JsonSchema): string {
  const fields = Object.keys(properties as object).map(
    (name) => `\`${name}${(required as string[]).includes(name) ? "" : "?"}\``,
  );
  return fields.length > 0 ? ` Returns ${fields.join(", ")}.` : "";
}

function formatParameterTable(parameters: Parameter[]): string {
  const rows = parameters.map((parameter) => [
    `\`${parameter.name}\``,
    `${parameter.list ? "list of " : ""}${describeValue(parameter).replaceAll("|", ", ")}`,
    escapeMarkdown(describeParameter(parameter)),
  ]);
  return formatTable(["Parameter", "Value", "Meaning"], rows);
}
