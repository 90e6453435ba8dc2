import { groupTools, type Tool } from "../tool.ts";
import {
  createConstExport,
  type Files,
  createTypeImport,
  createValueImport,
  formatMultilineLiteral,
  printFile,
} from "./typescript.ts";

export function emitToolCatalogue(tools: Tool[], header: string): Files {
  const groups = groupTools(tools);
  const files: Files = {
    "generated/tools/catalogue.ts": printFile(header, [
      createTypeImport("../../src/tool-api/catalogue-types.ts", "CatalogueEntry"),
      ...groups.map(([group]) => createValueImport(`./catalogue/${group}.ts`, `${group}Tools`)),
      createTypeImport("./types.ts", "ToolName"),
      createConstExport(
        "catalogue",
        "Record<ToolName, CatalogueEntry>",
        formatMultilineLiteral(
          "{",
          groups.map(([group]) => `...${group}Tools`),
        ),
      ),
    ]),
  };
  for (const [group, members] of groups) {
    const names = members.map(({ entry }) => `"${entry.name}"`).join(" | ");
    const entries = Object.fromEntries(members.map(({ entry }) => [entry.name, entry]));
    files[`generated/tools/catalogue/${group}.ts`] = printFile(header, [
      createTypeImport("../../../src/tool-api/catalogue-types.ts", "CatalogueEntry"),
      createConstExport(`${group}Tools`, `Record<${names}, CatalogueEntry>`, JSON.stringify(entries, undefined, 2)),
    ]);
  }
  return files;
}
