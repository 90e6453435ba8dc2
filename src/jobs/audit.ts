// Runs Lighthouse on a tab whose CDP sessions the hub proxies.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type * as Lighthouse from "lighthouse";
import { ignoreError, noop } from "../utils/async.ts";
import { getErrorMessage, TabwireError } from "../utils/errors.ts";
import { serveJob, sendToParent } from "../utils/child-process-job.ts";
import { truncate, quoteString } from "../isomorphic/strings.ts";
import { createPageAdapter } from "./audit-page.ts";
import { type Audit, summarizeAudit } from "./audit-summary.ts";

export interface AuditRequest {
  /** The path of Lighthouse's main module. */
  module: string;
  rootId: string;
  url: string;
  mode: "navigation" | "snapshot";
  device: "mobile" | "desktop";
  categories: string[];
  format: "html" | "json";
}

/** The build converts `import()` to `require`, which cannot load a module with top-level await. */
// oxlint-disable-next-line typescript/no-implied-eval
const importFile = new Function("url", "return import(url)") as <Module>(url: URL) => Promise<Module>;

async function reportProgress(module: string): Promise<void> {
  type Logger = { default: { events: NodeJS.EventEmitter } };
  const logger = await importFile<Logger>(pathToFileURL(createRequire(module).resolve("lighthouse-logger")));
  let lastStep = "";
  logger.default.events.on("status", ([, status]: string[]) => {
    const step = /^(Connecting|Navigating|Getting|Analyzing|Generating)/.exec(status ?? "")?.[1];
    if (step && step !== lastStep) sendToParent({ progress: `Lighthouse: ${status}` });
    lastStep = step ?? lastStep;
  });
}

serveJob(async (request: AuditRequest): Promise<{ audit: Audit; report: string }> => {
  const { module, url } = request;
  const page = createPageAdapter(request.rootId, url) as Parameters<typeof Lighthouse.snapshot>[0];
  // Lighthouse does not handle the rejections of some commands sent to detached frames.
  process.on("unhandledRejection", noop);
  const lighthouse = await importFile<typeof Lighthouse>(pathToFileURL(module));
  await reportProgress(module).catch(ignoreError);
  const flags: Lighthouse.Flags = {
    onlyCategories: request.categories,
    output: request.format,
    // By default Lighthouse clears the user's cache and the site's storage, and navigates the tab away and back.
    disableStorageReset: true,
    skipAudits: ["bf-cache"],
  };
  const options = { flags, config: request.device === "desktop" ? lighthouse.desktopConfig : undefined };
  const resultPromise =
    request.mode === "snapshot" ? lighthouse.snapshot(page, options) : lighthouse.navigation(page, url, options);
  const createAuditError = (cause: string): TabwireError =>
    new TabwireError("navigation_failed", `Lighthouse could not audit the page: ${quoteString(truncate(cause, 500))}`);
  const { lhr, report } = (await resultPromise.catch((error: unknown) =>
    Promise.reject(createAuditError(getErrorMessage(error))),
  ))!;
  if (lhr.runtimeError) throw createAuditError(lhr.runtimeError.message);
  return { audit: summarizeAudit(lhr), report: String(report) };
});
