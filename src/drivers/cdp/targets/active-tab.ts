import getForegroundScoreSource from "injected:functions/cdp#getForegroundScore";
import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import type { CdpSession } from "../session.ts";
import { formatCall } from "../../common/evaluate-source.ts";

const EVALUATE_TIMEOUT_MS = 500;

/**
 * Chromium reports the active tab of each window. Pages are queried only if several candidates remain: with more than
 * one window, or in a version without `tabActive`. `emulatesFocus` identifies the pages whose focus state is emulated,
 * and therefore uninformative.
 */
export async function findActivePage(
  root: CdpSession,
  emulatesFocus: (targetId: string) => boolean,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { Target } = root.cdp;
  const { targetInfos } = await Target.getTargets({ filter: [{ type: "tab" }] }, { signal });
  const activeTabs = targetInfos.filter((tab) => tab.embedderData?.tabActive);
  const candidates = activeTabs.length > 0 ? activeTabs : targetInfos;

  const queryTabState = async (targetId: string): Promise<{ id: string; score: number } | undefined> => {
    const { sessionId } = await Target.attachToTarget({ targetId, flatten: true }, { signal });
    try {
      const tab = root.getChildSession(sessionId);
      const pages: { id: string; session: CdpSession }[] = [];
      tab.cdp.Target.on("attachedToTarget", ({ targetInfo, sessionId: pageSessionId }) => {
        if (targetInfo.type !== "page" || targetInfo.subtype) return;
        pages.push({ id: targetInfo.targetId, session: tab.getChildSession(pageSessionId) });
      });
      await tab.cdp.Target.setAutoAttach(
        { autoAttach: true, waitForDebuggerOnStart: false, flatten: true },
        { signal },
      );
      const [page] = pages;
      if (!page || candidates.length === 1 || emulatesFocus(page.id)) return page && { id: page.id, score: 1.5 };
      const reply = await raceWithTimeout(
        EVALUATE_TIMEOUT_MS,
        page.session.cdp.Runtime.evaluate({ expression: formatCall(getForegroundScoreSource) }, { signal }),
      );
      return { id: page.id, score: Number(reply?.result.value ?? 0) };
    } finally {
      Target.detachFromTarget({ sessionId }).catch(ignoreError);
    }
  };
  const pages = await Promise.all(candidates.map(({ targetId }) => queryTabState(targetId).catch(ignoreError)));
  signal.throwIfAborted();
  return pages.filter((page) => page !== undefined).sort((a, b) => b.score - a.score)[0]?.id;
}
