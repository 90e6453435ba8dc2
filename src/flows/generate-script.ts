// Generates an SDK script from a flow. It has no type annotations, so it is valid TypeScript and JavaScript.
import { catalogue } from "../../generated/tools/catalogue.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import { isRecord } from "../utils/json.ts";
import { toCamelCase, quoteString } from "../isomorphic/strings.ts";
import { getEnvironmentName, type Flow, OUTPUT_FIELDS, type Step } from "./format.ts";
import { PATH_PARAMETERS } from "./paths.ts";
import { type Part, parseTemplate } from "./placeholders.ts";

export const SCRIPT_EXTENSIONS = [".ts", ".mts", ".mjs", ".js"];

function formatPropertyKey(name: string): string {
  return /^[a-z]\w*$/i.test(name) ? name : `[${quoteString(name)}]`;
}

/** Names from the flow are prefixed or accessed as properties, so that none can be a keyword or shadow an import. */
function getTabVariable(tab: string | undefined): string {
  return tab === undefined ? "page" : `page_${tab}`;
}

class ScriptWriter {
  readonly lines: string[] = [];
  readonly outputs: string[] = [];

  writeStep(step: Step, number: number): void {
    const { tool, tab, opens, as, expect, status } = step;
    const method = toCamelCase(tool);
    const owner = catalogue[tool as ToolName].scope === "page" ? getTabVariable(tab) : "browser";
    const { target, ...rest } = step.arguments ?? {};
    const isInFrame = typeof target === "string" && owner !== "browser";
    const call = isInFrame
      ? `await (await browser.page(${owner}.id + ${this.formatValue(` ${target}`)})).${method}(${this.formatValue(rest)})`
      : `await ${owner}.${method}(${this.formatValue(step.arguments ?? {})})`;
    const result = `step${number}`;
    const isNavigation = tool === "navigate_page";
    if (tool === "new_page") return void this.lines.push(`${opens ? `const ${getTabVariable(opens)} = ` : ""}${call};`);
    if (opens === undefined && as === undefined && expect === undefined && !isNavigation)
      return void this.lines.push(`${call};`);

    this.lines.push(`const ${result} = ${call};`);
    const output = Object.hasOwn(OUTPUT_FIELDS, tool) ? `${result}.${OUTPUT_FIELDS[tool]}` : result;
    if (isNavigation)
      this.lines.push(
        status
          ? `assert.equal(${result}.status, ${status});`
          : `assert.ok((${result}.status ?? 0) < 400, \`HTTP \${${result}.status}\`);`,
      );
    if (opens !== undefined) {
      this.lines.push(`assert.ok(${result}.newPages?.[0], "No tab opened.");`);
      this.lines.push(`const ${getTabVariable(opens)} = await browser.page(${result}.newPages[0].id);`);
    }
    if (expect !== undefined) this.lines.push(`assert.deepEqual(${output}, ${this.formatValue(expect)});`);
    if (as !== undefined) this.lines.push(`const output_${as} = ${output};`);
    if (as !== undefined) this.outputs.push(as);
  }

  private formatValue(value: unknown, key: string = ""): string {
    if (typeof value === "string")
      return (
        parseTemplate(value, key)
          .map((part) => this.formatPart(part, key))
          .join(" + ") || '""'
      );
    if (Array.isArray(value)) return `[${value.map((item) => this.formatValue(item, key)).join(", ")}]`;
    if (!isRecord(value)) return JSON.stringify(value);
    const entries = Object.entries(value).map(
      ([name, item]) => `${formatPropertyKey(name)}: ${this.formatValue(item, name)}`,
    );
    return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
  }

  private formatPart(part: Part, key: string): string {
    if (typeof part === "string") return quoteString(part);
    const { name, escape } = part;
    const output = `output_${name}`;
    const value = this.outputs.includes(name)
      ? `(typeof ${output} === "string" ? ${output} : JSON.stringify(${output}))`
      : `variables.${name}`;
    // Page text must stay one segment of a path.
    if (PATH_PARAMETERS.has(key) && this.outputs.includes(name))
      return String.raw`${value}.replace(/^\.|^$|[\\/:]/g, "_")`;
    if (escape === "url") return `encodeURIComponent(${value})`;
    return escape === "selector" ? String.raw`${value}.replace(/["'\\]/g, "\\$&")` : value;
  }
}

export function generateScript({ description, variables, steps }: Flow): string {
  const writer = new ScriptWriter();
  steps.forEach((step, index) => writer.writeStep(step, index + 1));
  const { lines, outputs } = writer;
  if (outputs.length > 0)
    lines.push(
      `const json = JSON.stringify({ ${outputs.map((name) => `${formatPropertyKey(name)}: output_${name}`).join(", ")} });`,
      "// Page text can hold terminal controls and direction overrides.",
      String.raw`console.log(json.replace(/[\p{Cc}\p{Cf}]/gu, (text) => text.replace(/[^]/g, (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0"))));`,
    );
  const declared = Object.entries(variables).map(([name, { default: defaultValue }]) => {
    const variable = getEnvironmentName(name);
    const fallback = defaultValue === undefined ? `assert.fail("Set ${variable}.")` : quoteString(defaultValue);
    return `  ${formatPropertyKey(name)}: process.env.${variable} ?? ${fallback},`;
  });
  return [
    ...(description?.split(/[\r\n\u2028\u2029]+/).map((line) => `// ${line}`) ?? []),
    'import assert from "node:assert/strict";',
    'import { connect } from "tabwire";',
    "",
    ...(declared.length > 0 ? ["const variables = {", ...declared, "};", ""] : []),
    "const browser = await connect();",
    "try {",
    ...["const page = await browser.newPage();", ...lines].map((line) => `  ${line}`),
    "} finally {",
    "  await browser.close();",
    "}",
    "",
  ].join("\n");
}
