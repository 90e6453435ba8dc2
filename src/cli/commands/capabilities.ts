import { ALL_TOOLS, getUnavailableReason } from "../../catalogue/tools.ts";
import { getBrowserKind, getCapabilities, getMissingCapabilities } from "../../drivers/api/capabilities.ts";
import { formatColumns, formatSection } from "../columns.ts";
import { defineCommand } from "../command.ts";
import { printResult } from "../terminal.ts";

export const command = defineCommand({
  flags: {},
  details: "It answers from the flags and settings, without starting a browser.",
  async run({ settings, output }) {
    const resolvedSettings = await settings();
    const report = {
      browser: getBrowserKind(resolvedSettings.browserOptions),
      capabilities: [...getCapabilities(resolvedSettings.browserOptions)],
      missing: getMissingCapabilities(resolvedSettings.browserOptions),
      tools: ALL_TOOLS.filter((tool) => !getUnavailableReason(tool, resolvedSettings)).map(({ name }) => name),
      unavailableTools: ALL_TOOLS.flatMap((tool) => {
        const reason = getUnavailableReason(tool, resolvedSettings);
        return reason ? [{ name: tool.name, reason }] : [];
      }),
    };
    printResult(output, report, ({ browser, capabilities, missing, tools, unavailableTools }) =>
      [
        `${browser} runs ${tools.length} of ${ALL_TOOLS.length} tools.\nIt has: ${capabilities.join(", ")}`,
        missing.length > 0 &&
          formatSection("It lacks", formatColumns(missing.map(({ capability, reason }) => [capability, reason]))),
        unavailableTools.length > 0 &&
          formatSection("Unavailable tools", formatColumns(unavailableTools.map(({ name, reason }) => [name, reason]))),
      ]
        .filter(Boolean)
        .join("\n\n"),
    );
  },
});
