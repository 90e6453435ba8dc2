import {
  type ImportDeclarationStructure,
  IndentationText,
  NewLineKind,
  Project,
  type StatementStructures,
  StructureKind,
  VariableDeclarationKind,
  type VariableStatementStructure,
} from "ts-morph";

/** File contents by path. Paths are relative to the project root and use forward slashes. */
export type Files = Record<string, string>;
export type Statement = StatementStructures | string;

const project = new Project({
  useInMemoryFileSystem: true,
  skipLoadingLibFiles: true,
  manipulationSettings: { indentationText: IndentationText.TwoSpaces, newLineKind: NewLineKind.LineFeed },
});

export function formatGeneratedHeader(source: string, command: string = "npm run codegen"): string {
  return `Generated from ${source}. Do not edit: run \`${command}\`.`;
}

/** Builds the file from one structure, because ts-morph reparses a file after every edit. */
export function printFile(header: string, statements: Statement[]): string {
  const structure = { statements: [`// ${header}`, ...statements] };
  const file = project.createSourceFile("file.ts", structure, { overwrite: true });
  file.formatText({ indentSize: 2 });
  return file.getFullText();
}

export function createValueImport(moduleSpecifier: string, ...namedImports: string[]): ImportDeclarationStructure {
  return { kind: StructureKind.ImportDeclaration, moduleSpecifier, namedImports };
}

export function createTypeImport(moduleSpecifier: string, ...names: string[]): ImportDeclarationStructure {
  return { ...createValueImport(moduleSpecifier, ...names), isTypeOnly: true };
}

export function createConstExport(
  name: string,
  type: string | undefined,
  initializer: string,
): VariableStatementStructure {
  return {
    kind: StructureKind.VariableStatement,
    isExported: true,
    declarationKind: VariableDeclarationKind.Const,
    declarations: [{ name, type, initializer }],
  };
}

export function toDocComment(text: string | undefined): string[] {
  return text ? [text.replaceAll("*/", "*\\/")] : [];
}

/** Formats an array or object literal with one item per line, so that additions on two branches merge cleanly. */
export function formatMultilineLiteral(openingBracket: "[" | "{", items: string[]): string {
  return [
    openingBracket,
    ...items.map((item) => `  ${item.replaceAll("\n", "\n  ")},`),
    openingBracket === "[" ? "]" : "}",
  ].join("\n");
}
