import { formatToolSummary } from "../../catalogue/search-tools.ts";
import { ALL_TOOLS, groupTools, getUnavailableReason } from "../../catalogue/tools.ts";
import { formatColumns, formatSection } from "../columns.ts";
import { defineCommand } from "../command.ts";
import { printResult } from "../terminal.ts";

export const command = defineCommand({
  operands: "[what you want to do]",
  flags: {},
  details: "With words, it shows the five tools that match best. --output json gives each tool's schema.",
  async run({ settings, output, operands }) {
    const resolvedSettings = await settings();
    const query = operands.join(" ");
    const matches = query ? (await import("../../catalogue/search.ts")).rankTools(query).slice(0, 5) : [];
    const groups = matches.length > 0 ? new Map([["Best matches", matches]]) : groupTools(ALL_TOOLS);
    const value = [...groups.values()].flat().map((tool) => {
      const { name, group, summary, inputSchema } = tool;
      return { name, group, summary, unavailable: getUnavailableReason(tool, resolvedSettings), inputSchema };
    });
    printResult(output, value, () =>
      [...groups]
        .map(([group, tools]) =>
          formatSection(
            group,
            formatColumns(tools.map((tool) => [tool.name, formatToolSummary(tool, resolvedSettings)])),
          ),
        )
        .join("\n\n"),
    );
  },
});
