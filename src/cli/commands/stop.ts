import { getHubReports, stopHub } from "../../hub/client/admin.ts";
import { getHubId } from "../../hub/hub-id.ts";
import { listHubIds } from "../../hub/discovery-file.ts";
import { getCliSessionName } from "../../settings/caller.ts";
import { booleanKind } from "../../settings/kinds.ts";
import { defineCommand, type Invocation } from "../command.ts";
import { printResult } from "../terminal.ts";

export const command = defineCommand({
  flags: { all: { kind: booleanKind, help: "Every browser, not only the one that the flags and settings choose." } },
  details: "This ends the work of every caller of that browser. A browser that tabwire did not launch stays open.",
  async run({ flags, output, settings }) {
    const ids = flags.all ? listHubIds(process.env) : [await getSelectedHubId(settings)];
    const stopped = (await Promise.all(ids.map((id) => stopHub(id, process.env)))).filter((pid) => pid !== undefined);
    const running = (await getHubReports(process.env)).map(({ pid }) => pid);
    const stoppedText =
      stopped.length > 0 ? `Stopped hub process ${stopped.join(", ")}.` : "There was nothing to stop.";
    const runningText = ` Still running, for other browsers: ${running.join(", ")}. \`tabwire stop --all\` ends every one.`;
    printResult(output, { stopped, running }, () => (running.length > 0 ? stoppedText + runningText : stoppedText));
  },
});

async function getSelectedHubId(resolve: Invocation["settings"]): Promise<string> {
  const settings = await resolve();
  return getHubId(settings.browserOptions, getCliSessionName(settings));
}
