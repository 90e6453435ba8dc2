import { ModuleDeclarationKind, StructureKind, type TypeAliasDeclarationStructure } from "ts-morph";
import { toTypeName } from "../names.ts";
import type { Field, Rules, Shape } from "../shape.ts";
import { type Files, printFile, type Statement } from "./typescript.ts";

/** Emits one namespace per BiDi module. */
export function emitBidiTypes(rules: Rules, header: string): Files {
  const modules = new Map<string, TypeAliasDeclarationStructure[]>([["", []]]);
  for (const [rule, shape] of rules) {
    const path = toTypeName(rule).split(".");
    const name = path.pop() ?? rule;
    const alias = { kind: StructureKind.TypeAlias, isExported: true, name, type: formatType(shape) } as const;
    modules.set(path.join("."), [...(modules.get(path.join(".")) ?? []), alias]);
  }
  const statements = [...modules].flatMap(([name, aliases]): Statement[] =>
    name === ""
      ? aliases
      : [
          {
            kind: StructureKind.Module,
            declarationKind: ModuleDeclarationKind.Namespace,
            isExported: true,
            name,
            statements: aliases,
          },
        ],
  );
  return { "generated/bidi/types.ts": printFile(header, statements) };
}

export function formatType(shape: Shape): string {
  switch (shape.kind) {
    case "primitive":
      return shape.name;
    case "literal":
      return JSON.stringify(shape.value);
    case "reference":
      return toTypeName(shape.name);
    case "union":
      return shape.members.map(formatType).join(" | ");
    case "intersection":
      return shape.members.map(formatOperand).join(" & ");
    case "tuple":
      return `[${shape.members.map(formatType).join(", ")}]`;
    case "list":
      return shape.nonEmpty
        ? `[${formatType(shape.of)}, ...${formatOperand(shape.of)}[]]`
        : `${formatOperand(shape.of)}[]`;
    case "record":
      return `{ [key: string]: ${formatType(shape.of)} }`;
    case "partial":
      return `Partial<${formatType(shape.of)}>`;
    case "object":
      return shape.fields.length === 0 ? "object" : `{\n${shape.fields.map(formatField).join("")}}`;
  }
}

function formatOperand(shape: Shape): string {
  return shape.kind === "union" || shape.kind === "intersection" ? `(${formatType(shape)})` : formatType(shape);
}

function formatField({ name, shape, optional, defaultValue }: Field): string {
  const docs = defaultValue === undefined ? "" : `  /** @defaultValue ${defaultValue} */\n`;
  const key = /^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name);
  return `${docs}  ${key}${optional ? "?" : ""}: ${formatType(shape).replaceAll("\n", "\n  ")};\n`;
}
