import { listenUntil } from "./events.ts";
import type { DetachDetails } from "./protocol.ts";
import { saveSettings, saveWorkerState } from "./state.ts";

export type EmitEvent = (method: string, params: object | undefined, sessionId?: string) => void;

interface Debuggee {
  targetId: string;
  /** Set for a cross-site frame or a worker in that tab. */
  sessionId?: string;
}

/** Presents chrome.debugger's attachments as flat CDP sessions. Other debuggers can attach to the same tabs. */
export class DebuggerSessions {
  readonly #emit: EmitEvent;
  readonly #closeSignal: AbortSignal;
  readonly #debuggees = new Map<string, Debuggee>();
  /** Each attached tab's own session id, by target id. */
  readonly #sessionIdsByTarget = new Map<string, string>();

  constructor(emit: EmitEvent, closeSignal: AbortSignal) {
    this.#emit = emit;
    this.#closeSignal = closeSignal;
    listenUntil(closeSignal, chrome.debugger.onEvent, ({ targetId = "", sessionId }, method, params) => {
      const tabSessionId = this.#sessionIdsByTarget.get(targetId);
      if (!tabSessionId) return;
      const childSessionId = (params as { sessionId: string } | undefined)?.sessionId ?? "";
      if (method === "Target.attachedToTarget")
        this.#debuggees.set(childSessionId, { targetId, sessionId: childSessionId });
      if (method === "Target.detachedFromTarget") this.#debuggees.delete(childSessionId);
      emit(method, params, sessionId ?? tabSessionId);
    });
    listenUntil(closeSignal, chrome.debugger.onDetach, ({ targetId = "" }, reason) => {
      void this.#removeSession(targetId, true);
      // The user pressed Cancel on Chrome's debugging bar.
      if (reason === "canceled_by_user") void saveSettings({ stopped: true });
    });
  }

  isAttached(targetId: string): boolean {
    return this.#sessionIdsByTarget.has(targetId);
  }

  async attach(targetId: string): Promise<string> {
    await chrome.debugger.attach({ targetId }, "1.3");
    const sessionId = crypto.randomUUID();
    this.#sessionIdsByTarget.set(targetId, sessionId);
    this.#debuggees.set(sessionId, { targetId });
    if (this.#closeSignal.aborted) await this.detach(sessionId);
    this.#reportAttachedTabs();
    return sessionId;
  }

  send(sessionId: string, method: string, params: Record<string, unknown>): Promise<unknown> {
    return chrome.debugger.sendCommand(this.#getDebuggee(sessionId), method, params);
  }

  async detach(sessionId: string): Promise<void> {
    const { targetId } = this.#getDebuggee(sessionId);
    await Promise.all([chrome.debugger.detach({ targetId }), this.#removeSession(targetId, false)]);
  }

  async detachAll(): Promise<void> {
    await Promise.allSettled([...this.#sessionIdsByTarget.values()].map((sessionId) => this.detach(sessionId)));
  }

  async closeTab(targetId: string): Promise<unknown> {
    return this.send(this.#sessionIdsByTarget.get(targetId) ?? (await this.attach(targetId)), "Target.closeTarget", {
      targetId,
    });
  }

  #getDebuggee(sessionId: string): Debuggee {
    const debuggee = this.#debuggees.get(sessionId);
    if (!debuggee) throw new Error("No session has that id.");
    return debuggee;
  }

  /** The tab can be reattached before the detach event has been sent. */
  async #removeSession(targetId: string, isDetachedByChrome: boolean): Promise<void> {
    const sessionId = this.#sessionIdsByTarget.get(targetId);
    if (!this.#sessionIdsByTarget.delete(targetId)) return;
    for (const [id, debuggee] of this.#debuggees) if (debuggee.targetId === targetId) this.#debuggees.delete(id);
    this.#reportAttachedTabs();
    const detachDetails: DetachDetails = { barred: isDetachedByChrome && (await isOpenTab(targetId)) };
    this.#emit("Target.detachedFromTarget", { sessionId, targetId, ...detachDetails });
  }

  #reportAttachedTabs(): void {
    void saveWorkerState({ targetIds: [...this.#sessionIdsByTarget.keys()] });
  }
}

/** Also checks `chrome.tabs`, because a target is still listed briefly after its tab closes. */
async function isOpenTab(targetId: string): Promise<boolean> {
  const [targets, tabs] = await Promise.all([chrome.debugger.getTargets(), chrome.tabs.query({})]);
  const tabId = targets.find(({ id }) => id === targetId)?.tabId;
  return tabs.some(({ id }) => id === tabId);
}
