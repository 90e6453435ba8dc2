import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import { hasErrorCode, TabwireError } from "../../src/utils/errors.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { Driver } from "../../src/drivers/api/browser-driver.ts";
import { checkPath } from "../../src/engine/policy/file-access.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";

const MANIFEST_FILENAME = "manifest.json";

type Extension = Result<"install_extension">;

async function readExtensionInfo(id: string, path: string): Promise<Extension> {
  const text = await readFile(join(path, MANIFEST_FILENAME), "utf8").catch(() => "");
  const { name, version } = (parse(text) ?? {}) as Record<string, unknown>;
  const toShortString = (value: unknown): string => (typeof value === "string" ? truncate(value, 100) : "");
  return { id, name: toShortString(name), version: toShortString(version), path };
}

function listInstalled({ extensions }: Driver): Promise<Extension[]> {
  return Promise.all([...extensions].map(([id, path]) => readExtensionInfo(id, path)));
}

async function findExtension(driver: Driver, idOrName: string): Promise<Extension> {
  const matches = (await listInstalled(driver)).filter(({ id, name }) => id === idOrName || name === idOrName);
  if (matches.length === 1) return matches[0]!;
  const code = matches.length > 1 ? "ambiguous" : "not_found";
  throw new TabwireError(
    code,
    `${matches.length} extensions match ${quoteString(idOrName)}. Give an id from list_extensions.`,
  );
}

async function loadExtension(driver: Driver, path: string, signal: AbortSignal): Promise<Extension> {
  const id = await driver.installExtension(path, signal).catch((error: unknown) => {
    if (!hasErrorCode(error, "protocol_error")) throw error;
    throw new TabwireError(
      "invalid_input",
      `The browser would not load ${quoteString(path)}. ${error.message}`,
      false,
      { cause: error },
    );
  });
  return readExtensionInfo(id, path);
}

export const installExtension: Handler<"install_extension"> = async ({ path }, { browser: { driver }, call }) => {
  if (!driver.info.launched) {
    throw new TabwireError(
      "denied",
      "Extensions are installed only in a browser that tabwire launched. Use --isolated.",
    );
  }
  const manifest = basename(path) === MANIFEST_FILENAME ? path : join(path, MANIFEST_FILENAME);
  return loadExtension(driver, dirname(await checkPath(manifest, "read", call.info)), call.signal);
};

export const listExtensions: Handler<"list_extensions"> = async (_, { browser }) => ({
  extensions: await listInstalled(browser.driver),
});

export const reloadExtension: Handler<"reload_extension"> = async ({ id }, { browser: { driver }, call }) => {
  const { path } = await findExtension(driver, id);
  return loadExtension(driver, path, call.signal);
};

export const uninstallExtension: Handler<"uninstall_extension"> = async ({ id }, { browser: { driver }, call }) => {
  const extension = await findExtension(driver, id);
  await driver.uninstallExtension(extension.id, call.signal);
  return extension;
};

function formatExtension({ id, name, version, path }: Extension): string {
  return `${id} ${quoteString(name)} version=${quoteString(version)} ${path}`;
}

export const installExtensionText: Formatter<"install_extension"> = (extension) =>
  `Installed ${formatExtension(extension)}`;
export const reloadExtensionText: Formatter<"reload_extension"> = (extension) =>
  `Reloaded ${formatExtension(extension)}`;
export const uninstallExtensionText: Formatter<"uninstall_extension"> = (extension) =>
  `Removed ${formatExtension(extension)}`;
export const listExtensionsText: Formatter<"list_extensions"> = ({ extensions }) =>
  extensions.map(formatExtension).join("\n") || "No unpacked extensions.";
