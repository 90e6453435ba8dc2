import { formatSuggestions } from "../../utils/suggestions.ts";
import { createCommaListKind, booleanKind } from "../../settings/kinds.ts";
import { type Client, CLIENT_IDS, isClientDetected, getKnownClients } from "../../setup/clients.ts";
import { installClients, type InstallResult } from "../../setup/install.ts";
import { getServerCommand } from "../../setup/server-entry.ts";
import { formatColumns, formatSection } from "../columns.ts";
import { defineCommand } from "../command.ts";
import { createUsageError } from "../flags.ts";
import { promptForLine, canPrompt, printResult, printNote } from "../terminal.ts";

const BROWSER_MODES: { settings: Record<string, unknown>; flag: string; text: string }[] = [
  {
    settings: { autoConnect: true },
    flag: "--auto-connect",
    text: "Your own Chrome. Turn on chrome://inspect/#remote-debugging, and click Allow when Chrome asks.",
  },
  {
    settings: { extension: true },
    flag: "--extension",
    text: "Your own Chrome, with no prompt. Add the tabwire extension once; `tabwire extension` has the steps.",
  },
  {
    settings: { browser: "chrome" },
    flag: "--browser chrome",
    text: "A separate Chrome, as by default. It has its own persistent profile, where you log in once.",
  },
];

export const command = defineCommand({
  flags: {
    client: { kind: createCommaListKind("name"), help: `${CLIENT_IDS.join(", ")}. Default: those that are installed.` },
    global: { kind: booleanKind, help: "For all of your projects. The default." },
    project: { kind: booleanKind, help: "For the working directory only." },
    yes: { kind: booleanKind, help: "Ask nothing, and take the defaults." },
    dryRun: { kind: booleanKind, help: "Say what would change, and change nothing." },
    uninstall: { kind: booleanKind, help: "Remove the server and the skill." },
  },
  details: "Settings given with it are saved for every later use: `tabwire install --auto-connect`.",
  async run({ flags, settingFlags, output }) {
    if (flags.global && flags.project) throw createUsageError("--global and --project conflict. Leave one out.");
    const environment = { cwd: process.cwd(), env: process.env };
    const { uninstall = false, dryRun = false } = flags;
    const isInteractive = !flags.yes && canPrompt();
    const availableClients = getKnownClients(environment.cwd, environment.env).filter(
      ({ id, config }) => flags.client?.includes(id) || !flags.project || config.project,
    );
    const clients =
      flags.client?.map((name) => findClient(name, availableClients)) ??
      (await chooseClients(availableClients, isInteractive, flags.yes || dryRun));
    const shouldPromptForScope =
      isInteractive && !flags.global && !flags.project && clients.every(({ config }) => config.project);
    const inProject = shouldPromptForScope
      ? (await promptForChoices("Where?", ["All of my projects", "This project only"], "1"))[0] === 1
      : flags.project;
    const settings =
      isInteractive && !uninstall && Object.keys(settingFlags).length === 0 ? await chooseBrowser() : settingFlags;

    const outcomes = installClients({
      ...environment,
      clients,
      scope: inProject ? "project" : "global",
      overrides: settings,
      uninstall,
      dryRun,
    });
    const hasSuccess = outcomes.some(({ result }) => result !== "failed");
    printResult(output, { dryRun, outcomes }, () =>
      [
        outcomes.map(formatOutcome).join("\n"),
        ...(dryRun
          ? ["This was a dry run: nothing has changed."]
          : hasSuccess && !uninstall
            ? formatNextSteps(settings)
            : []),
      ].join("\n\n"),
    );
    return outcomes.some(({ result }) => result === "failed") ? 1 : 0;
  },
});

function findClient(name: string, availableClients: Client[]): Client {
  const client = availableClients.find(({ id }) => id === name);
  if (client) return client;
  throw createUsageError(
    `There is no client ${JSON.stringify(name)}.${formatSuggestions(name, CLIENT_IDS)} Choose from ${CLIENT_IDS.join(", ")}.`,
  );
}

async function chooseClients(
  availableClients: Client[],
  isInteractive: boolean,
  usesDefault: boolean,
): Promise<Client[]> {
  const detectedClients = availableClients.filter(isClientDetected);
  if (isInteractive) {
    const titles = availableClients.map((client) =>
      detectedClients.includes(client) ? `${client.title} (installed)` : client.title,
    );
    const numbers = detectedClients.map((client) => availableClients.indexOf(client) + 1).join(" ");
    const selectedIndexes = await promptForChoices("Which clients? Give their numbers.", titles, numbers);
    return availableClients.filter((_, index) => selectedIndexes.includes(index));
  }
  if (detectedClients.length === 0)
    throw createUsageError(`No client was found. Name one with --client: ${CLIENT_IDS.join(", ")}.`);
  if (usesDefault) return detectedClients;
  const ids = detectedClients.map(({ id }) => id).join(",");
  throw createUsageError(
    `There is no terminal to ask on. Add --yes for the clients that were found (${ids}), or name some with --client.`,
  );
}

async function chooseBrowser(): Promise<Record<string, unknown>> {
  const options = ["Decide later, keeping the present setting.", ...BROWSER_MODES.map(({ text }) => text)];
  const [index = 0] = await promptForChoices("Which browser should agents use?", options, "1");
  return BROWSER_MODES[index - 1]?.settings ?? {};
}

/** Resolves to indexes into `options`. */
async function promptForChoices(question: string, options: string[], defaultAnswer: string): Promise<number[]> {
  printNote(`\n${formatColumns(options.map((option, index) => [`${index + 1}.`, option]))}`);
  for (;;) {
    const answer = (await promptForLine(defaultAnswer ? `${question} [${defaultAnswer}]` : question)) || defaultAnswer;
    const indexes = answer.split(/[\s,]+/).map((word) => Number(word) - 1);
    if (indexes.every((index) => options[index] !== undefined)) return indexes;
  }
}

function formatOutcome({ what, result, path, backup, error }: InstallResult): string {
  return `${what}: ${result}${error ? `. ${error}` : ` (${path}${backup ? `, old file kept as ${backup}` : ""})`}`;
}

function formatNextSteps(settings: Record<string, unknown>): string[] {
  const selectedMode = BROWSER_MODES.find((mode) =>
    Object.entries(mode.settings).every(([name, value]) => settings[name] === value),
  );
  const isTemporary = /[\\/](_npx|dlx)[\\/]/.test(getServerCommand(process.env).args[0] ?? "");
  return [
    selectedMode?.text ??
      formatSection(
        "To choose the browser, run `tabwire install` with",
        formatColumns(BROWSER_MODES.map(({ flag, text }) => [flag, text])),
      ),
    ...(isTemporary
      ? [
          "This copy of tabwire is in a cache that may be emptied. Install it with `npm install --global`, and run this again.",
        ]
      : []),
    "Restart your client, and ask it to open a page. If that fails, run `tabwire doctor`.",
  ];
}
