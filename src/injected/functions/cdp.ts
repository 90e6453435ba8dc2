// Functions that the CDP driver evaluates.
import type { InjectedGlobal } from "../injected-script.ts";

declare const tabwireInjected: InjectedGlobal;

const MAX_CLEARED_TIMERS = 100_000;

/** Uses `hasOwn` because an element whose id equals the global's name would pass a simple existence check. */
function isInstalled(): boolean {
  return Object.hasOwn(globalThis, "tabwireInjected");
}

export function callInjected(request: string, ...nodes: Node[]): Promise<string> | false {
  return isInstalled() && tabwireInjected.call(request, ...nodes);
}

export function getInjectedNode(request: string): Node | false {
  return isInstalled() && tabwireInjected.node(request);
}

export function installInjectedScript(source: string): void {
  // oxlint-disable-next-line no-eval
  if (!isInstalled()) (0, eval)(source);
}

export function getReceiver(this: unknown): unknown {
  return this;
}

/** A repeating timer would block the page again before it could navigate. */
export function clearTimers(): void {
  const lastId = setTimeout(() => {});
  for (let id = lastId; id > 0 && id > lastId - MAX_CLEARED_TIMERS; id--) clearTimeout(id);
}

export function getForegroundScore(): number {
  return (document.visibilityState === "visible" ? 1 : 0) + (document.hasFocus() ? 1 : 0);
}

/** The second callback runs after the first frame has been committed. */
export function reportFirstPaint(bindingName: string): void {
  const bindings = globalThis as unknown as Record<string, (payload: string) => void>;
  if (top === self) requestAnimationFrame(() => requestAnimationFrame(() => bindings[bindingName]?.("")));
}

export function disableWebSockets(): void {
  function throwSecurityError(): never {
    throw new DOMException("tabwire's site limits disable WebSockets in shared and service workers.", "SecurityError");
  }
  Object.assign(globalThis, { WebSocket: throwSecurityError, WebSocketStream: throwSecurityError });
}
