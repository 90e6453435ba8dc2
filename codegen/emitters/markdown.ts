export function formatTable(headerCells: string[], rows: string[][]): string {
  return [headerCells, headerCells.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function escapeMarkdown(text: string): string {
  return text.replaceAll(/[\\|<*~]/g, String.raw`\$&`).replaceAll("\n", " ");
}
