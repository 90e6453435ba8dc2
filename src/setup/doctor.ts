import { accessSync, constants, existsSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { ignoreError, raceWithTimeout } from "../utils/async.ts";
import { getErrorMessage } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { findLighthouse, getLighthouseInstallHint } from "../utils/resolve-lighthouse.ts";
import { getHubReports } from "../hub/client/admin.ts";
import { getEnvVariable } from "../launch/executable.ts";
import { type ProcessContext, type Settings, getUserSettingsPath } from "../settings/resolve.ts";
import { VERSION } from "../version.ts";
import {
  checkApprovalMode,
  checkSelectedBrowser,
  checkDisplay,
  checkExtension,
  checkInstalledBrowsers,
} from "./browser-checks.ts";
import { getKnownClients } from "./clients.ts";
import { type Finding, createNoteResult, createOkResult, createProblemResult, type CheckResult } from "./finding.ts";
import { readConfiguredCommand } from "./server-entry.ts";

const CHECK_TIMEOUT_MS = 30_000;
const MIN_NODE_VERSION = "20.19";

type Check = (
  settings: Settings,
  signal: AbortSignal,
) => CheckResult | CheckResult[] | Promise<CheckResult | CheckResult[]>;

const CHECKS: Record<string, Check> = {
  Node: checkNode,
  "Home directory": checkHome,
  "Installed browsers": checkInstalledBrowsers,
  Display: checkDisplay,
  "Chosen browser": checkSelectedBrowser,
  "Approval mode": checkApprovalMode,
  Extension: checkExtension,
  Hub: checkHubs,
  Clients: checkClients,
  "Optional part": checkOptionalDependencies,
};

/** Runs all checks concurrently, each with a timeout of CHECK_TIMEOUT_MS. */
export async function runDiagnostics(loadSettings: () => Promise<Settings>): Promise<Finding[]> {
  const processContext = { cwd: process.cwd(), env: process.env };
  const path = getUserSettingsPath(processContext.env);
  let settings: Settings;
  try {
    settings = await loadSettings();
  } catch (error) {
    return [
      {
        subject: "Settings",
        ...createProblemResult(getErrorMessage(error), "Correct that, and run this again for the other checks."),
      },
    ];
  }
  const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
  const findings = Object.entries(CHECKS).map(async ([subject, check]) => {
    const resultPromise = Promise.resolve().then(() => check(settings, signal));
    const results = await raceWithTimeout(CHECK_TIMEOUT_MS, resultPromise).catch((error: unknown) =>
      createProblemResult(getErrorMessage(error)),
    );
    const timeoutResult = createProblemResult(
      `No answer within ${CHECK_TIMEOUT_MS / 1000} s.`,
      "Try again when the machine is less busy.",
    );
    return [results ?? timeoutResult].flat().map((result) => ({ subject, ...result }));
  });
  const settingsFinding = {
    subject: "Settings",
    ...createOkResult(existsSync(path) ? `${path} is valid.` : `There is no ${path}, so the defaults apply.`),
  };
  return [settingsFinding, ...(await Promise.all(findings)).flat()];
}

function checkNode(): CheckResult {
  const { node } = process.versions;
  return node.localeCompare(MIN_NODE_VERSION, "en", { numeric: true }) >= 0
    ? createOkResult(`${node}, with tabwire ${VERSION}.`)
    : createProblemResult(
        `${node} is too old.`,
        `Install Node ${MIN_NODE_VERSION} or newer, and run \`tabwire install\` again.`,
      );
}

function checkHome({ env }: ProcessContext): CheckResult {
  const home = getHomeDirectory(env);
  let existingAncestor = home;
  while (!existsSync(existingAncestor) && existingAncestor !== dirname(existingAncestor))
    existingAncestor = dirname(existingAncestor);
  try {
    accessSync(join(existingAncestor, "/"), constants.W_OK);
    return createOkResult(home);
  } catch {
    return createProblemResult(
      `${home} cannot be written.`,
      "Make it writable, or set TABWIRE_HOME to another directory.",
    );
  }
}

async function checkHubs({ env }: ProcessContext): Promise<CheckResult[]> {
  const hubs = await getHubReports(env);
  if (hubs.length === 0) return [createOkResult("None is running. The first call starts one.")];
  return hubs.map((hub) => {
    if (hub.version === undefined)
      return createProblemResult(`Process ${hub.pid} is not answering.`, "Run `tabwire stop --all`.");
    if (hub.version === VERSION)
      return createOkResult(`Process ${hub.pid} holds ${hub.browser?.product ?? "no browser"}.`);
    return createProblemResult(
      `Process ${hub.pid} is version ${hub.version}.`,
      "Run `tabwire stop --all`, and restart your clients.",
    );
  });
}

function checkClients({ cwd, env }: ProcessContext): CheckResult[] {
  const results = getKnownClients(cwd, env).flatMap((client) =>
    Object.entries(client.config).flatMap(([scope, path]) => {
      const reinstallHint = `Run \`tabwire install --client ${client.id} --${scope}\`.`;
      try {
        const commandLine = readConfiguredCommand(client, path);
        const missingPath = commandLine?.slice(0, 2).find((argument) => isAbsolute(argument) && !existsSync(argument));
        if (missingPath)
          return createProblemResult(`${client.title} starts ${missingPath}, which is gone.`, reinstallHint);
        return commandLine ? createOkResult(`${client.title} is set up, in ${path}.`) : [];
      } catch (error) {
        return createNoteResult(getErrorMessage(error), reinstallHint);
      }
    }),
  );
  return results.length > 0
    ? results
    : [createNoteResult("None has tabwire. The CLI and the SDK need none.", "Run `tabwire install`.")];
}

async function checkOptionalDependencies({ env }: ProcessContext): Promise<CheckResult[]> {
  const checkDependency = async (
    name: string,
    purpose: string,
    fix: string,
    locate: () => unknown,
  ): Promise<CheckResult> => {
    const isAvailable = await Promise.resolve().then(locate).catch(ignoreError);
    return isAvailable
      ? createOkResult(`${name}, for ${purpose}.`)
      : createNoteResult(`${name} is missing. It is needed only for ${purpose}.`, fix);
  };
  return Promise.all([
    checkDependency(
      "sharp",
      "tall or resized screenshots",
      "Install tabwire again, without --omit=optional.",
      () => import("sharp"),
    ),
    checkDependency("ffmpeg", "screen recordings", "Install ffmpeg, so that it is on the PATH.", () =>
      isOnPath("ffmpeg", env),
    ),
    checkDependency("Lighthouse", "audits", getLighthouseInstallHint(env), () => findLighthouse(env)),
  ]);
}

function isOnPath(executableName: string, env: NodeJS.ProcessEnv): boolean {
  const file = process.platform === "win32" ? `${executableName}.exe` : executableName;
  return (getEnvVariable(env, "PATH") ?? "").split(delimiter).some((directory) => existsSync(join(directory, file)));
}
