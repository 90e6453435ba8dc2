import { quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { closeOrphanedTabs, releaseCallerResources } from "../../src/engine/targets/ownership.ts";
import { closesOnDisconnect, mayHaveUnsavedWork } from "../../src/engine/targets/retention.ts";

export const browserStatus: Handler<"browser_status"> = (_, { caller, getStatus }) => {
  const { browser: info, callers, capabilities } = getStatus();
  const browser = info && {
    product: info.product,
    transport: info.transport,
    reason: info.reason,
    launched: info.launched,
    headless: info.headless,
  };
  return { browser, you: caller.name, callers, capabilities };
};

export const releaseBrowser: Handler<"release_browser"> = async (_, { openBrowser, caller, getStatus }) => {
  const owned = openBrowser?.listRecords().filter(({ owner }) => owner === caller) ?? [];
  const orphanedTabs = await releaseCallerResources(openBrowser, caller);
  const closed = openBrowser ? await closeOrphanedTabs(openBrowser, orphanedTabs, caller) : [];
  caller.knownBrowser = undefined;
  caller.hasTask = false;
  const result = { closed: closed.map(({ id }) => id), kept: [] as string[], closing: [] as string[] };
  const remaining = owned.filter((record) => !record.closeReason);
  const { isPrivate } = getStatus();
  const staysOpen = await Promise.all(
    remaining.map(
      async (record) =>
        !closesOnDisconnect(openBrowser!, record) || (!isPrivate && (await mayHaveUnsavedWork(record, caller))),
    ),
  );
  remaining.forEach(({ id }, index) => result[staysOpen[index] ? "kept" : "closing"].push(id));
  return result;
};

export const browserStatusText: Formatter<"browser_status"> = ({ browser, you, callers, capabilities }) =>
  [
    browser
      ? `${browser.product}${browser.headless ? " (headless)" : ""}, by ${browser.transport}. ${browser.reason}`
      : "No browser is open yet. The first call that needs one opens it.",
    ...callers.map(
      ({ name, face, pages }) =>
        `Caller ${quoteString(name)} (${face}${name === you ? ", you" : ""}): ${pages.join(", ") || "no tabs"}`,
    ),
    `Capabilities: ${capabilities.join(", ")}`,
  ].join("\n");

export const releaseBrowserText: Formatter<"release_browser"> = ({ closed, kept, closing }) =>
  [
    `Released the browser. Closed: ${closed.join(", ") || "none"}.`,
    kept.length > 0 && `Left open: ${kept.join(", ")}.`,
    closing.length > 0 && `Will close, with any input, when the last caller disconnects: ${closing.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
