import { compile, type JSONSchema } from "json-schema-to-typescript";
import { type InterfaceDeclarationStructure, StructureKind } from "ts-morph";
import { groupTools, type Tool } from "../tool.ts";
import { type Files, createTypeImport, printFile } from "./typescript.ts";

export async function emitToolTypes(tools: Tool[], header: string): Promise<Files> {
  const groups = groupTools(tools);
  const createTypeMap = (name: string, suffix: string): InterfaceDeclarationStructure => ({
    kind: StructureKind.Interface,
    isExported: true,
    name,
    properties: tools.map(({ entry, pascalName }) => ({
      name: entry.name,
      type: `${entry.group}Types.${pascalName}${suffix}`,
    })),
  });
  const files: Files = {
    "generated/tools/types.ts": printFile(header, [
      ...groups.map(([group]) => ({ ...createTypeImport(`./types/${group}.ts`), namespaceImport: `${group}Types` })),
      ...groups.map(
        ([group]) =>
          ({
            kind: StructureKind.ExportDeclaration,
            isTypeOnly: true,
            moduleSpecifier: `./types/${group}.ts`,
          }) as const,
      ),
      { kind: StructureKind.TypeAlias, isExported: true, name: "ToolName", type: "keyof ToolInputs" },
      createTypeMap("ToolInputs", "Input"),
      createTypeMap("ToolResults", "Result"),
    ]),
  };
  for (const [group, members] of groups) {
    const declarations = members.flatMap(({ entry, pascalName, outputSchema }) => [
      compileDeclaration(`${pascalName}Input`, { description: entry.summary, ...entry.inputSchema }),
      compileDeclaration(`${pascalName}Result`, outputSchema),
    ]);
    files[`generated/tools/types/${group}.ts`] = printFile(header, await Promise.all(declarations));
  }
  return files;
}

function compileDeclaration(name: string, schema: object): Promise<string> {
  return compile(structuredClone(schema) as JSONSchema, name, {
    bannerComment: "",
    additionalProperties: false,
    // Otherwise an array with minItems becomes a tuple type, to which a plain array is not assignable.
    ignoreMinAndMaxItems: true,
  });
}
