import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getErrorMessage } from "../utils/errors.ts";
import { createHomeDirectory } from "../utils/home-directory.ts";
import { applyChange, type FileChange, planChange } from "./change.ts";
import { type Client, getKnownClients, type Scope } from "./clients.ts";
import { planSettingsChange, type SettingsRequest } from "./save-settings.ts";
import { readConfiguredCommand, planEntryUpdate, planEntryRemoval } from "./server-entry.ts";

interface InstallRequest extends SettingsRequest {
  clients: Client[];
  scope: Scope;
  uninstall: boolean;
  dryRun: boolean;
}

export interface InstallResult {
  what: string;
  result: "created" | "updated" | "removed" | "unchanged" | "failed";
  path?: string;
  backup?: string | undefined;
  error?: string;
}

/** A file that cannot be changed is left intact and reported as failed; the other files are still processed. */
export function installClients(request: InstallRequest): InstallResult[] {
  const { clients, scope, uninstall, dryRun, env } = request;
  const tryApplyChange = (what: string, createChange: () => FileChange): InstallResult => {
    try {
      const change = createChange();
      const { path, before, after } = change;
      const result =
        before === after ? "unchanged" : uninstall ? "removed" : before === undefined ? "created" : "updated";
      return { what, result, path, backup: dryRun ? undefined : applyChange(change) };
    } catch (error) {
      return { what, result: "failed", error: getErrorMessage(error) };
    }
  };

  const installResults: InstallResult[] = [];
  if (!uninstall && Object.keys(request.overrides).length > 0) {
    const settingsChange = planSettingsChange(request);
    if (!dryRun) createHomeDirectory(env);
    installResults.push(tryApplyChange("Settings", () => settingsChange));
  }
  const skillDirectories = new Set<string>();
  for (const client of clients) {
    const installResult = tryApplyChange(client.title, () => {
      const path = client.config[scope];
      if (!path) throw new Error("It has no configuration for one project. Use --global.");
      return uninstall ? planEntryRemoval(client, path) : planEntryUpdate(client, path, env);
    });
    installResults.push(installResult);
    if (installResult.result !== "failed" && client.skills) skillDirectories.add(client.skills[scope]);
  }
  for (const directory of skillDirectories) {
    if (uninstall && isUsedByOtherClients(directory, request)) continue;
    installResults.push(
      tryApplyChange("Skill", () =>
        planChange(join(directory, "tabwire", "SKILL.md"), () => (uninstall ? undefined : readSkillText())),
      ),
    );
  }
  return installResults;
}

function readSkillText(): string {
  return readFileSync(join(import.meta.dirname, "skills", "tabwire", "SKILL.md"), "utf8");
}

/** Several clients share one skills directory. */
function isUsedByOtherClients(directory: string, { clients, scope, cwd, env }: InstallRequest): boolean {
  return getKnownClients(cwd, env).some((otherClient) => {
    const path = otherClient.config[scope];
    if (!path || otherClient.skills?.[scope] !== directory || clients.some(({ id }) => id === otherClient.id))
      return false;
    try {
      return readConfiguredCommand(otherClient, path) !== undefined;
    } catch {
      return true;
    }
  });
}
