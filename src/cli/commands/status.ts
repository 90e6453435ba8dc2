import { formatHubReports, getHubReports } from "../../hub/client/admin.ts";
import { defineCommand } from "../command.ts";
import { printResult } from "../terminal.ts";

export const command = defineCommand({
  flags: {},
  details: "It starts nothing, and touches no page.",
  async run({ output }) {
    printResult(output, { hubs: await getHubReports(process.env) }, ({ hubs }) => formatHubReports(hubs));
  },
});
