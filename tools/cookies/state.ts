import { stat } from "node:fs/promises";
import syncLocalStorageSource from "injected:functions/main-world#syncLocalStorage";
import { ignoreError, createCleanupSignal } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { formatCount, quoteString } from "../../src/isomorphic/strings.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import { readCheckedFile } from "../../src/engine/policy/file-access.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";
import { matchesHost } from "../../src/page/network/cookie-matching.ts";
import { getInterception, type Interceptor } from "../../src/page/network/interception.ts";
import { performNavigation } from "../../src/page/navigation/navigate.ts";
import { PageSession } from "../../src/page/page-session.ts";
import { formatSavedFile } from "../action-text.ts";
import { getAllowedCookies, hasExpired, getHostnames, storeCookies } from "./cookie-store.ts";
import { type OriginState, parseState, serializeState } from "./state-file.ts";

type StorageItems = OriginState["localStorage"];

const MAX_FILE_BYTES = 32 * 2 ** 20;

const EMPTY_PAGE_INTERCEPTOR: Interceptor = {
  priority: "mock",
  bypassesCache: true,
  handleRequest: () => ({
    action: "fulfill",
    status: 200,
    headers: [
      { name: "Content-Type", value: "text/html" },
      { name: "Cache-Control", value: "no-store" },
    ],
    body: Buffer.from('<!doctype html><link rel="icon" href="data:,">'),
  }),
};

/**
 * Only a document of an origin can access its storage. For other origins than the tab's, a temporary tab loads an empty
 * document.
 */
async function syncLocalStorage(context: PageToolContext, origins: OriginState[]): Promise<OriginState[]> {
  const { browser, record, page, call } = context;
  const openTemporaryTab = async (): Promise<PageSession> => {
    const options = { isolatedContext: record.isolatedContextId, owner: context.caller.name };
    const temporaryRecord = browser.getOrCreateRecord({
      id: await browser.driver.openTab(options, createCleanupSignal()),
      type: "page",
    });
    call.onEnd(() => void browser.closeTab(temporaryRecord, createCleanupSignal()).catch(ignoreError));
    const tab = await browser.attach(temporaryRecord, call.signal);
    await getInterception(tab).add(EMPTY_PAGE_INTERCEPTOR, call.signal);
    return new PageSession(tab, call);
  };
  let temporaryPage: PageSession | undefined;
  const results: OriginState[] = [];
  for (const { origin, localStorage } of origins) {
    let originPage = new PageSession(page.tab, call);
    if (URL.parse(originPage.url)?.origin !== origin) {
      originPage = temporaryPage ??= await openTemporaryTab();
      await performNavigation(originPage, { url: `${origin}/.tabwire-storage` }, { waitUntil: "commit" });
    }
    const script = {
      source: syncLocalStorageSource,
      args: [{ value: origin }, { value: localStorage }],
      userGesture: false,
    };
    results.push({
      origin,
      localStorage: (await originPage.driver.evaluate(originPage.frameId, script, call.signal)) as StorageItems,
    });
  }
  if (temporaryPage) await browser.closeTab(browser.getRecord(temporaryPage.tab.id)!, call.signal);
  return results;
}

export const saveState: Handler<"save_state"> = async ({ savePath, all }, context) => {
  const { page, browser, call, save } = context;
  const { logs } = page.tab;
  const frameUrls = page.driver.getFrames().map(({ url }) => url);
  const visitedOrigins = new Set([
    ...logs.origins,
    ...(/^https?:/.test(frameUrls[0]!) ? [new URL(frameUrls[0]!).origin] : []),
  ]);
  const stored = await syncLocalStorage(
    context,
    [...visitedOrigins].map((origin) => ({ origin, localStorage: [] })),
  );
  const origins = stored.filter(({ localStorage }) => localStorage.length > 0);

  // A login often redirects through another host, and stores its session cookie on the API's host.
  const requestEntries = logs.requests.entries().filter(({ item }) => /^(document|fetch|xhr)$/.test(item.type));
  const hosts = getHostnames([...visitedOrigins, ...frameUrls, ...requestEntries.map(({ item }) => item.url)]);
  const cookies = (await getAllowedCookies(page)).filter(
    (cookie) => (all ?? browser.driver.info.launched) || hosts.some((host) => matchesHost(cookie, host)),
  );
  const file = serializeState({ cookies, origins });
  const saved = await save(savePath ?? (await createArtifactPath(call.info, "state", "json")), file);
  if (saved.bytes !== Buffer.byteLength(file))
    call.notes.push(
      "The site stored a secret that fill typed. It is left out of the file, so type it again after loading.",
    );
  return { saved, cookies: cookies.length, origins: origins.length };
};

export const loadState: Handler<"load_state"> = async ({ path }, context) => {
  const { page, call } = context;
  if ((await stat(path)).size > MAX_FILE_BYTES)
    throw new TabwireError("too_large", `A state file may have ${MAX_FILE_BYTES / 2 ** 20} MiB. Give a smaller one.`);
  const state = parseState(await readCheckedFile(path, context.call.info), path);
  if (state.hasIndexedDb) call.notes.push("The file's IndexedDB data was not loaded.");
  const origins = state.origins.filter(({ localStorage }) => localStorage.length > 0);
  const cookies = state.cookies.filter((cookie) => !hasExpired(cookie));
  call.markSideEffect();
  for (const [index, { origin, localStorage }] of (await syncLocalStorage(context, origins)).entries()) {
    const stored = new Map(localStorage.map(({ name, value }) => [name, value]));
    const missingItem = origins[index]!.localStorage.find(({ name, value }) => stored.get(name) !== value);
    if (missingItem)
      throw new TabwireError(
        "value_rejected",
        `${origin} did not keep the item ${quoteString(missingItem.name)}. Check the file.`,
      );
  }
  await storeCookies(page, cookies);
  return { cookies: cookies.length, origins: origins.length, expired: state.cookies.length - cookies.length };
};

function formatCounts({ cookies, origins }: { cookies: number; origins: number }): string {
  return `${formatCount(cookies, "cookie")}, and the local storage of ${formatCount(origins, "origin")}`;
}

export const saveStateText: Formatter<"save_state"> = (result) =>
  `${formatSavedFile(result.saved)} (${formatCounts(result)})`;

export const loadStateText: Formatter<"load_state"> = (result) =>
  `Loaded ${formatCounts(result)}.${result.expired > 0 ? ` Left out ${formatCount(result.expired, "expired cookie")}.` : ""}`;
