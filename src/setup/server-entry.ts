// Reads and edits tabwire's server entry in a client's configuration.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { TabwireError } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { isRecord } from "../utils/json.ts";
import { type FileChange, planChange, readConfigIfPresent } from "./change.ts";
import type { Client, ServerCommand } from "./clients.ts";
import { getConfigFormat } from "./formats.ts";

const SERVER_NAME = "tabwire";

/** Uses absolute paths, because a desktop application does not inherit the shell's PATH. */
export function getServerCommand(env: NodeJS.ProcessEnv): ServerCommand {
  // A symlink such as Homebrew's survives a Node update, unlike its target path. fnm's symlinks are per shell, so they
  // are skipped.
  const stableLink = (env.PATH ?? "")
    .split(delimiter)
    .filter((directory) => isAbsolute(directory) && !/fnm_multishells|node_modules/.test(directory))
    .map((directory) => join(directory, "node"))
    .find((path) => existsSync(path) && realpathSync(path) === process.execPath);
  return { command: stableLink ?? process.execPath, args: [join(import.meta.dirname, "cli.cjs"), "mcp"] };
}

function getServerEntry(
  config: Record<string, unknown>,
  { section }: Client,
  path: string,
): Record<string, unknown> | undefined {
  const servers = config[section] ?? {};
  const entry = isRecord(servers) ? servers[SERVER_NAME] : null;
  if (config[section] !== null && (entry === undefined || isRecord(entry))) return entry;
  throw new TabwireError("invalid_input", `"${section}" in ${path} must be an object of objects. Correct it there.`);
}

function getCommandLine(entry: Record<string, unknown>): string[] {
  return [entry.command, entry.args].flat().filter((argument) => typeof argument === "string");
}

/** Returns the executable and arguments of the client's tabwire entry, or `undefined` if it has none. */
export function readConfiguredCommand(client: Client, path: string): string[] | undefined {
  const entry = getServerEntry(getConfigFormat(path).parse(readConfigIfPresent(path)?.text ?? "", path), client, path);
  return entry && getCommandLine(entry);
}

/** An existing entry keeps its flags and its other keys. */
export function planEntryUpdate(client: Client, path: string, env: NodeJS.ProcessEnv): FileChange {
  return planChange(path, (text = "") => {
    const format = getConfigFormat(path);
    const existingEntry = getServerEntry(format.parse(text, path), client, path);
    const commandLine = existingEntry ? getCommandLine(existingEntry) : [];
    const { command, args } = getServerCommand(env);
    if (commandLine.includes("mcp")) args.push(...commandLine.slice(commandLine.indexOf("mcp") + 1));
    const variables = env.TABWIRE_HOME && {
      [client.usesCommandArray ? "environment" : "env"]: { TABWIRE_HOME: getHomeDirectory(env) },
    };
    if (existingEntry && commandLine.length === 0)
      throw createManualEditError(path, "its tabwire entry starts no program, and may be for HTTP");
    const expectedFields = {
      ...(client.usesCommandArray ? { command: [command, ...args] } : { command, args }),
      ...(!existingEntry && { ...client.extraFields, ...variables }),
    };
    const changedFields = Object.entries(expectedFields).filter(
      ([key, value]) => !isDeepStrictEqual(existingEntry?.[key], value),
    );
    return applyVerifiedEdit(client, path, text, { ...existingEntry, ...expectedFields }, () =>
      format.assign(text, [client.section, SERVER_NAME], Object.fromEntries(changedFields)),
    );
  });
}

export function planEntryRemoval(client: Client, path: string): FileChange {
  return planChange(path, (text) => {
    const format = getConfigFormat(path);
    if (text === undefined || !getServerEntry(format.parse(text, path), client, path)) return text;
    return applyVerifiedEdit(client, path, text, undefined, () => format.remove(text, [client.section, SERVER_NAME]));
  });
}

/** Runs `edit` and parses the result, which must contain `entry` and otherwise equal `text`. */
function applyVerifiedEdit(
  client: Client,
  path: string,
  text: string,
  entry: object | undefined,
  edit: () => string,
): string {
  const splitConfig = (source: string): { own: unknown; rest: unknown } => {
    const { [client.section]: servers, ...rest } = structuredClone(getConfigFormat(path).parse(source, path));
    const { [SERVER_NAME]: own, ...otherServers } = isRecord(servers) ? servers : {};
    return { own, rest: [rest, otherServers] };
  };
  try {
    const edited = edit();
    if (isDeepStrictEqual(splitConfig(edited), { ...splitConfig(text), own: structuredClone(entry) })) return edited;
  } catch {
    // Reported below.
  }
  throw createManualEditError(path, "its servers are written in a form that tabwire cannot edit safely");
}

function createManualEditError(path: string, reason: string): TabwireError {
  return new TabwireError("unsupported", `Cannot change ${path}: ${reason}. Edit it by hand.`);
}
