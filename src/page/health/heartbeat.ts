// Pings a tab during a call.
import { ignoreError } from "../../utils/async.ts";
import { checkResponsiveness, createPendingNavigationError, createUnresponsiveError } from "./responsiveness.ts";
import type { Tab } from "../tab.ts";
import type { CallContext } from "../call-context.ts";
import type { TabwireError } from "../../utils/errors.ts";

/** A responsive page replies much faster, so a ping that is pending this long at the deadline explains the timeout. */
const PING_THRESHOLD_MS = 100;

const HEARTBEAT_INTERVAL_MS = 1000;

interface MonitoredCall extends CallContext {
  fail(reason: TabwireError): void;
  onEnd(cleanup: () => void): void;
  setTimeoutDiagnosis(level: "page", diagnose: (reason: TabwireError | undefined) => TabwireError | undefined): void;
}

/**
 * Fails the call early if the tab is unresponsive when it begins. A tab that responds once gets the full timeout,
 * because a long task may be the requested work; later pings only diagnose a timeout.
 */
export function monitorResponsiveness(tab: Tab, call: MonitoredCall, worksWhenBlocked: boolean): void {
  let pingSentAt: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  const onPingResponse = (): void => {
    pingSentAt = undefined;
    if (!call.signal.aborted)
      timer = setTimeout(
        sendPing,
        Math.min(HEARTBEAT_INTERVAL_MS, Math.max(PING_THRESHOLD_MS, call.getRemainingMs() / 2)),
      );
  };
  const sendPing = (): void => {
    pingSentAt = Date.now();
    tab.driver.ping(call.signal).then(onPingResponse, ignoreError);
  };
  call.onEnd(() => clearTimeout(timer));
  call.setTimeoutDiagnosis("page", (reason) => {
    if (tab.dialog) return undefined;
    if (!pingSentAt || Date.now() - pingSentAt < PING_THRESHOLD_MS)
      return reason ?? tab.unresponsiveFrames.getTimeoutReason(call);
    return tab.navigating ? (reason ?? createPendingNavigationError(tab)) : createUnresponsiveError(tab);
  });
  if (worksWhenBlocked) return onPingResponse();
  pingSentAt = Date.now();
  void checkResponsiveness(tab, call.signal).then((state) =>
    state === "unresponsive" ? call.fail(createUnresponsiveError(tab)) : onPingResponse(),
  );
}
