import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ts } from "ts-morph";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { CodegenError } from "../errors.ts";

export interface ToolDirectory {
  group: string;
  definitionFile: string;
  /** The exports of definitions.ts, in source order. */
  exports: [name: string, value: unknown][];
  /** The names exported by each other file in the directory. */
  otherFiles: [path: string, names: string[]][];
}

export async function readTools(root: string): Promise<ToolDirectory[]> {
  const groups = readdirSync(join(root, "tools"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const directories: ToolDirectory[] = [];
  for (const group of groups.map(({ name }) => name).sort()) directories.push(await readToolDirectory(root, group));
  return directories;
}

async function readToolDirectory(root: string, group: string): Promise<ToolDirectory> {
  const definitionFile = `tools/${group}/definitions.ts`;
  if (!existsSync(join(root, definitionFile))) throw new CodegenError(`tools/${group} has no definitions.ts.`);
  const moduleExports = (await import(pathToFileURL(join(root, definitionFile)).href).catch((error: unknown) => {
    throw new CodegenError(`${definitionFile} cannot be loaded: ${getErrorMessage(error)}`);
  })) as Record<string, unknown>;

  const namesInSourceOrder = parseExportedNames(join(root, definitionFile));
  return {
    group,
    definitionFile,
    exports: Object.entries(moduleExports).sort(
      ([a], [b]) => namesInSourceOrder.indexOf(a) - namesInSourceOrder.indexOf(b),
    ),
    otherFiles: readdirSync(join(root, "tools", group))
      .filter((name) => name.endsWith(".ts") && name !== "definitions.ts")
      .sort()
      .map((name) => [`tools/${group}/${name}`, parseExportedNames(join(root, "tools", group, name))]),
  };
}

/** Parses instead of importing, because handlers import generated code, which may not exist yet. */
function parseExportedNames(file: string): string[] {
  const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  return statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement)) {
      const clause = statement.exportClause;
      return clause && ts.isNamedExports(clause) ? clause.elements.map(({ name }) => name.text) : [];
    }
    if (!ts.isVariableStatement(statement) && !ts.isFunctionDeclaration(statement)) return [];
    if (!statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    const declarations = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
    return declarations.flatMap(({ name }) => (name && ts.isIdentifier(name) ? [name.text] : []));
  });
}
