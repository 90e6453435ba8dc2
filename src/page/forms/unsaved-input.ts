import { raceWithTimeout } from "../../utils/async.ts";
import { scaleTimeoutForCpuLoad } from "../../utils/timeouts.ts";
import type { PageSession } from "../page-session.ts";

const RESPONSE_TIMEOUT_MS = 2000;

/** Whether any frame holds input that may not have been saved. A frame that cannot respond counts if the tab had input. */
export async function hasUnsavedInput(page: PageSession): Promise<boolean> {
  const { tab } = page;
  if (tab.crashed) return false;
  if (tab.submission.hasFailed || tab.dialog?.type === "beforeunload") return true;
  const submittedHashes = tab.submission.valueHashes;
  return queryFrames(page, (frameId) => page.callInjected(frameId, "hasUnsavedInput", { submittedHashes }));
}

/** Runs the `beforeunload` listeners of every frame, which can have side effects. */
export async function hasBeforeUnloadPrompt(page: PageSession): Promise<boolean> {
  return (
    !page.tab.crashed && queryFrames(page, (frameId) => page.callInjected(frameId, "hasBeforeUnloadPrompt", undefined))
  );
}

async function queryFrames(page: PageSession, query: (frameId: string) => Promise<boolean>): Promise<boolean> {
  const timeoutMs = scaleTimeoutForCpuLoad(RESPONSE_TIMEOUT_MS);
  const results = page.getFrames().map(async ({ id }) => {
    const result = await raceWithTimeout(timeoutMs, query(id)).catch(() => (page.getFrame(id) ? undefined : false));
    return result ?? page.tab.hasHadInput;
  });
  return (await Promise.all(results)).includes(true);
}
