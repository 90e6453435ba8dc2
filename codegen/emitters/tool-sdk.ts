import {
  type ClassDeclarationStructure,
  type MethodDeclarationStructure,
  type OptionalKind,
  Scope,
  StructureKind,
} from "ts-morph";
import type { Tool } from "../tool.ts";
import { getDescriptionParagraphs } from "./tool-descriptions.ts";
import { toDocComment, type Files, createTypeImport, printFile } from "./typescript.ts";

/** The SDK implements these methods itself, because they return more than the tool's result. */
const NON_GENERATED_TOOLS = ["new_page"];

const optionsParameter = { name: "options", type: "ToolCallOptions", hasQuestionToken: true };

export function emitToolSdk(tools: Tool[], header: string): Files {
  const getToolsInScope = (scope: string): Tool[] =>
    tools.filter(({ entry }) => entry.scope === scope && !NON_GENERATED_TOOLS.includes(entry.name));
  return {
    "generated/tools/sdk.ts": printFile(header, [
      { ...createTypeImport("./types.ts"), namespaceImport: "Types" },
      {
        kind: StructureKind.Interface,
        isExported: true,
        name: "ToolCallOptions",
        properties: [
          { name: "signal", type: "AbortSignal | undefined", hasQuestionToken: true, docs: ["Cancels the call."] },
          {
            name: "onProgress",
            type: "((message: string) => void) | undefined",
            hasQuestionToken: true,
            docs: ["Receives progress messages during a long call."],
          },
        ],
      },
      createToolsClass("BrowserTools", getToolsInScope("browser")),
      createToolsClass("PageTools", getToolsInScope("page")),
    ]),
  };
}

function createToolsClass(name: string, tools: Tool[]): ClassDeclarationStructure {
  const callMethod = {
    name: "call",
    scope: Scope.Protected,
    isAbstract: true,
    parameters: [{ name: "tool", type: "Types.ToolName" }, { name: "input", type: "object" }, optionsParameter],
    returnType: "Promise<unknown>",
  };
  return {
    kind: StructureKind.Class,
    isExported: true,
    isAbstract: true,
    name,
    methods: [callMethod, ...tools.map(createToolMethod)],
  };
}

function createToolMethod({
  entry,
  camelName,
  pascalName,
  parameters,
}: Tool): OptionalKind<MethodDeclarationStructure> {
  const isPageTool = entry.scope === "page";
  const input = isPageTool ? `Omit<Types.${pascalName}Input, "target">` : `Types.${pascalName}Input`;
  const result = `Promise<Types.${pascalName}Result>`;
  const examples = entry.examples
    .filter((example) => !(isPageTool && "target" in example))
    .map((example) => `@example await ${entry.scope}.${camelName}(${JSON.stringify(example)});`);
  return {
    name: camelName,
    docs: toDocComment([...getDescriptionParagraphs(entry), ...examples].join("\n\n")),
    parameters: [
      { name: "input", type: input, initializer: parameters.some(({ required }) => required) ? undefined : "{}" },
      optionsParameter,
    ],
    returnType: result,
    statements: [`return this.call("${entry.name}", input, options) as ${result};`],
  };
}
