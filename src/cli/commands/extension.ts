import { cpSync } from "node:fs";
import { join } from "node:path";
import { getHomeDirectory } from "../../utils/home-directory.ts";
import { stopHub } from "../../hub/client/admin.ts";
import { getHubId } from "../../hub/hub-id.ts";
import { createPairing, readPairing } from "../../launch/pairing.ts";
import { booleanKind } from "../../settings/kinds.ts";
import { getUserSettingsPath } from "../../settings/resolve.ts";
import { saveSettings } from "../../setup/save-settings.ts";
import { defineCommand } from "../command.ts";
import { printResult } from "../terminal.ts";

export const command = defineCommand({
  flags: { reset: { kind: booleanKind, help: "Make a new token, and disconnect the browser that has the old one." } },
  details: "Run it again after updating tabwire: it refreshes the directory, and the token stays the same.",
  async run({ flags, output }) {
    const { env } = process;
    // Chrome stores the extension's path, and the package's directory changes with each version.
    const directory = join(getHomeDirectory(env), "extension");
    const existingPairing = flags.reset ? undefined : readPairing(env);
    // Only the first time, so that a refresh does not undo a later choice of browser.
    const isFirstPairing = !existingPairing && !flags.reset;
    if (isFirstPairing) saveSettings({ overrides: { extension: true }, cwd: process.cwd(), env });
    const { token } = existingPairing ?? (await createPairing(env));
    cpSync(join(import.meta.dirname, "extension"), directory, { recursive: true });
    if (flags.reset) await stopHub(getHubId({ extension: true }, ""), env);
    printResult(output, { folder: directory, token, chosen: isFirstPairing }, () =>
      [
        "1. Open chrome://extensions, turn on Developer mode, choose Load unpacked and pick:",
        `     ${directory}`,
        "2. Open the tabwire popup from the toolbar, and paste this pairing token:",
        `     ${token}`,
        isFirstPairing
          ? `3. Restart your agents. They and tabwire's commands now use that browser: to go back, remove "extension" from ${getUserSettingsPath(env)}.`
          : `3. Unless ${getUserSettingsPath(env)} has "extension": true, add --extension to tabwire's commands.`,
      ].join("\n"),
    );
  },
});
