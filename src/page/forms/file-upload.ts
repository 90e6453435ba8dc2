import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { lookup } from "mrmime";
import {
  raceWithSignal,
  ignoreError,
  noop,
  addListener,
  raceWithTimeout,
  createCleanupSignal,
} from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { formatCount } from "../../isomorphic/strings.ts";
import type { TabEvents } from "../../drivers/api/tab-driver.ts";
import type { Action } from "../actions/action-runner.ts";
import { toElementRef, withElement, type ElementInput, type ResolvedElement } from "../actions/element-resolver.ts";
import { selectFiles } from "./file-transfer.ts";
import { clickElement } from "../input/mouse.ts";

/** A page may open its chooser only after a request or a timer. */
const FILE_CHOOSER_TIMEOUT_MS = 1500;
const MAX_DROP_BYTES = 20 * 2 ** 20;

type FileChooser = TabEvents["fileChooser"][0];

export async function uploadFiles(action: Action, element: ElementInput, paths: string[]): Promise<void> {
  const { page } = action;
  const target = await page.retry(() =>
    withElement(page, element, async ({ frameId, locator }) => ({
      ...(await page.callInjected(frameId, "resolveFileTarget", { locator })),
      frameId,
    })),
  );
  action.setTarget(`Gave ${formatCount(paths.length, "file")} to`, target);
  const { frameId, input } = target;
  const chooser = input
    ? { frameId, node: await page.getNodeHandle(frameId, input.uid), multiple: input.multiple }
    : await openFileChooser(action, target);
  if (!chooser) return dropFiles(action, target, paths);
  if (paths.length > 1 && !chooser.multiple)
    throw new TabwireError("invalid_input", `${target.label} takes one file at a time.`);
  await selectFiles(action, chooser.frameId, chooser.node, paths);
}

async function openFileChooser(action: Action, target: ResolvedElement): Promise<FileChooser | undefined> {
  const { driver, signal } = action.page;
  let removeListener!: () => void;
  const opened = new Promise<FileChooser>(
    (resolve) => (removeListener = addListener(driver.events, "fileChooser", resolve)),
  );
  try {
    await driver.interceptFileChooser(true, signal);
    await clickElement(action, toElementRef(target), {}, noop);
    return await raceWithSignal(raceWithTimeout(FILE_CHOOSER_TIMEOUT_MS, opened), signal);
  } finally {
    removeListener();
    driver.interceptFileChooser(false, createCleanupSignal()).catch(ignoreError);
  }
}

async function dropFiles(action: Action, target: ResolvedElement, paths: string[]): Promise<void> {
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path)).size));
  if (sizes.reduce((sum, size) => sum + size) > MAX_DROP_BYTES) {
    throw new TabwireError(
      "too_large",
      `${target.label} opened no file chooser, and a drop carries at most 20 MiB. Name the file input instead.`,
    );
  }
  const files = await Promise.all(
    paths.map(async (path) => ({
      name: basename(path),
      type: lookup(path) ?? "",
      base64: await readFile(path, "base64"),
    })),
  );
  const { frameId, locator } = toElementRef(target);
  if (
    (await action.send(() =>
      action.raceWithNavigation(action.page.callInjected(frameId, "dropFiles", { locator, files })),
    )) === false
  ) {
    throw new TabwireError(
      "not_editable",
      `${target.label} was clicked, but opened no file chooser and took no dropped file. Name the file input or its button.`,
    );
  }
}
