import { applyStyle } from "./terminal.ts";

const LINE_WIDTH = 100;
const MAX_TERM_WIDTH = 28;

export function formatSection(title: string, body: string): string {
  return `${applyStyle("bold", `${title}:`)}\n${body}`;
}

/** Terms on the left, and their wrapped descriptions on the right. */
export function formatColumns(rows: [term: string, description: string][]): string {
  const indent = Math.max(0, ...rows.map(([term]) => term.length).filter((length) => length <= MAX_TERM_WIDTH)) + 4;
  const linePattern = new RegExp(`\\S.{0,${LINE_WIDTH - indent - 1}}(?= |$)|\\S+`, "g");
  const margin = `\n${" ".repeat(indent)}`;
  return rows
    .map(([term, description]) => {
      const start = term.length > MAX_TERM_WIDTH ? `  ${term}${margin}` : `  ${term}`.padEnd(indent);
      return start + (description.match(linePattern) ?? []).join(margin);
    })
    .join("\n");
}
