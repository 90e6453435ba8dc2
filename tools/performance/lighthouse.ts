import type { Serializable } from "node:child_process";
import { ignoreError, createCleanupSignal } from "../../src/utils/async.ts";
import { hasErrorCode, getErrorMessage, TabwireError } from "../../src/utils/errors.ts";
import { runJob } from "../../src/utils/child-process-job.ts";
import { findLighthouse, getLighthouseInstallHint } from "../../src/utils/resolve-lighthouse.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { TemporarySessions } from "../../src/drivers/api/features.ts";
import type { Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";
import type { AuditCommand } from "../../src/jobs/audit-page.ts";
import type { Audit } from "../../src/jobs/audit-summary.ts";
import type { AuditRequest } from "../../src/jobs/audit.ts";
import { reapplyOverrides } from "../../src/page/emulation.ts";
import type { Tab } from "../../src/page/tab.ts";
import { hasUnsavedInput } from "../../src/page/forms/unsaved-input.ts";

const CATEGORIES = ["accessibility", "best-practices", "seo"];

/** Forwards the job's commands to the tab, and forwards each session's events back after its first command. */
function createCommandRelay(
  sessions: TemporarySessions,
  signal: AbortSignal,
): (command: AuditCommand, reply: (message: Serializable) => void) => void {
  const subscribedSessionIds = new Set<string>();
  return ({ id, sessionId, method, params }, reply) => {
    const channel = sessions.get(sessionId);
    if (!subscribedSessionIds.has(sessionId)) channel.on("*", (event) => reply(event as object));
    subscribedSessionIds.add(sessionId);
    channel.send(method, params, { signal }).then(
      (result) => reply({ id, result }),
      (error: unknown) =>
        reply({ id, error: hasErrorCode(error, "page_closed") ? "Target closed" : getErrorMessage(error) }),
    );
  };
}

async function restoreTab(tab: Tab, url: string): Promise<void> {
  await reapplyOverrides(tab);
  // Lighthouse navigates through about:blank, where an interrupted audit would leave the tab.
  if (tab.driver.getFrames()[0]?.url === "about:blank" && !tab.navigating)
    await tab.driver.navigate(url, createCleanupSignal());
}

export const lighthouseAudit: Handler<"lighthouse_audit"> = async (input, { page, call, save }) => {
  const { mode, device, savePath } = input;
  const { signal, driver, tab } = page;
  const module = findLighthouse(call.info.env);
  if (!module)
    throw new TabwireError("unsupported", `Lighthouse is not installed. ${getLighthouseInstallHint(call.info.env)}`);
  const url = driver.getFrames()[0]?.url ?? "";
  if (!/^https?:/.test(url))
    throw new TabwireError(
      "invalid_input",
      `Lighthouse audits only http and https pages, and this is ${quoteString(url)}.`,
    );
  const categories = input.categories ?? (mode === "snapshot" ? CATEGORIES : ["performance", ...CATEGORIES]);
  const format = /\.json$/i.test(savePath ?? "") ? "json" : "html";
  if (mode === "navigation" && (await hasUnsavedInput(page))) {
    const advice = "Use mode: snapshot, or reload the page first.";
    throw new TabwireError("denied", `Loading the page again would lose what has been entered in it. ${advice}`);
  }

  // Lighthouse answers dialogs itself while it navigates.
  call.setAbortOn("dialog", mode !== "navigation");
  call.reportProgress("Starting Lighthouse");
  const profiler = await driver.loadFeature("profiler");
  const { audit, report } = await profiler
    .withTemporarySession((sessions) => {
      const request: AuditRequest = { module, rootId: sessions.rootId, url, mode, device, categories, format };
      const options = {
        signal,
        onProgress: (message: string) => call.reportProgress(message),
        onMessage: createCommandRelay(sessions, signal),
      };
      return runJob<{ audit: Audit; report: string }>("audit", request, options);
    }, signal)
    .finally(() => restoreTab(tab, url).catch(ignoreError));
  return {
    ...audit,
    saved: await save(savePath ?? (await createArtifactPath(call.info, "lighthouse", format)), report),
  };
};
