import { StructureKind } from "ts-morph";
import { groupTools, type Tool } from "../tool.ts";
import { createConstExport, type Files, createTypeImport, formatMultilineLiteral, printFile } from "./typescript.ts";

export function emitToolRegistry(tools: Tool[], header: string): Files {
  return {
    "generated/tools/definitions.ts": printFile(header, [
      ...groupTools(tools).map(([group]) => ({
        ...createTypeImport(`../../tools/${group}/definitions.ts`),
        namespaceImport: `${group}Tools`,
      })),
      {
        kind: StructureKind.Interface,
        isExported: true,
        name: "ToolDefinitions",
        properties: tools.map(({ entry, camelName }) => ({
          name: entry.name,
          type: `typeof ${entry.group}Tools.${camelName}`,
        })),
      },
    ]),
    "generated/tools/registry.ts": printFile(header, [
      createTypeImport("../../src/engine/dispatch/tool-handler.ts", "Formatter", "Handler", "LoadedTool"),
      createTypeImport("./types.ts", "ToolName"),
      createConstExport(
        "registry",
        "Record<ToolName, () => Promise<LoadedTool>>",
        formatMultilineLiteral("{", tools.map(formatToolLoader)),
      ),
    ]),
  };
}

function formatToolLoader({
  entry: { name, scope },
  camelName,
  definitionFile,
  handlerFile,
  formatterFile,
}: Tool): string {
  const formatImport = (file: string): string => `(await import("../../${file}")).${camelName}`;
  const members = [
    `scope: "${scope}"`,
    `definition: ${formatImport(definitionFile)}`,
    `handler: ${formatImport(handlerFile)} satisfies Handler<"${name}">`,
    ...(formatterFile
      ? [`text: ${formatImport(formatterFile)}Text satisfies Formatter<"${name}", string | Promise<string>>`]
      : []),
  ];
  return `${name}: async () => (${formatMultilineLiteral("{", members)})`;
}
