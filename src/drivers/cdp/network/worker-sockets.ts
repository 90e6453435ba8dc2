// Offline rules do not apply to a shared worker's WebSockets, so an origin policy disables WebSockets in shared and
// service workers.
import disableWebSocketsSource from "injected:functions/cdp#disableWebSockets";
import { ignoreError } from "../../../utils/async.ts";
import type { IsWorkerLimited } from "../../api/browser-driver.ts";
import type { CdpSession } from "../session.ts";
import { formatCall } from "../../common/evaluate-source.ts";

/** Not awaited: a worker that waits for the debugger handles its commands in order once it is resumed. */
export function disableWebSockets({ cdp }: CdpSession): void {
  cdp.Runtime.evaluate({ expression: formatCall(disableWebSocketsSource) }).catch(ignoreError);
}

/** Disables WebSockets in the restricted workers that attach to `root`, before their scripts run. */
export class WorkerSocketBlocker {
  readonly #isLimited: IsWorkerLimited;
  /** The URLs of the running workers that still have WebSockets. */
  readonly #unrestricted = new Map<CdpSession, string>();
  readonly close: () => void;

  constructor(root: CdpSession, isLimited: IsWorkerLimited) {
    this.#isLimited = isLimited;
    this.close = root.cdp.Target.on("attachedToTarget", ({ sessionId, targetInfo: { type, url } }) => {
      if (type !== "shared_worker" && type !== "service_worker") return;
      const session = root.getChildSession(sessionId);
      const startWorker = (): void => {
        this.#unrestricted.set(session, url);
        this.update();
        session.cdp.Runtime.runIfWaitingForDebugger().catch(ignoreError);
      };
      session.onEnd(() => this.#unrestricted.delete(session));
      // A stopped worker keeps its session, and waits for the debugger again when it restarts.
      session.cdp.Inspector.on("targetReloadedAfterCrash", startWorker);
      startWorker();
    });
  }

  update(): void {
    for (const [session, url] of this.#unrestricted) {
      if (!this.#isLimited(url)) continue;
      this.#unrestricted.delete(session);
      disableWebSockets(session);
    }
  }
}
