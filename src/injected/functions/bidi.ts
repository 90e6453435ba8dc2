// Functions that the BiDi driver evaluates.
import type { BidiGlobal, Send } from "../bidi/preload-script.ts";
import type { InjectedGlobal } from "../injected-script.ts";

declare const tabwireInjected: InjectedGlobal;
declare const tabwireBidi: BidiGlobal;

type DocumentInfo = [document: Document, frameName: string] | [];

/** Returns an empty array if the preload script has not run. */
export function getDocumentInfo(): DocumentInfo {
  return (globalThis as { tabwireBidi?: BidiGlobal }).tabwireBidi ? [document, window.name] : [];
}

/** Returns a function that runs the BiDi preload script and the injected script once per document. */
export function createPreloadFunction(
  installBidiGlobal: () => void,
  installInjectedScript: () => void,
  isThrottled: boolean,
): (send: Send) => DocumentInfo {
  return (send) => {
    if (getDocumentInfo().length === 0) {
      installBidiGlobal();
      tabwireBidi.start(send, isThrottled);
      installInjectedScript();
    }
    return getDocumentInfo();
  };
}

/** Returns a function that calls `callback` only in `expectedDocument`, and otherwise returns `sentinel`. */
export function guardDocument(callback: (...args: unknown[]) => unknown, sentinel: string): unknown {
  return (expectedDocument: Document, ...args: unknown[]) =>
    expectedDocument === document ? callback(...args) : sentinel;
}

export function callInjected(request: string, ...nodes: Node[]): Promise<string> {
  tabwireBidi.syncState();
  return tabwireInjected.call(request, ...nodes);
}

export function callOutsideDialogs(isAfterDialog: boolean, request: string, ...nodes: Node[]): unknown {
  return tabwireBidi.delayWhileDialogOpen(callInjected(request, ...nodes), isAfterDialog);
}

export function getInjectedNode(request: string): Node {
  return tabwireInjected.node(request);
}

export function findShadowHostCandidates(...roots: ShadowRoot[]): unknown {
  tabwireBidi.adoptRoots(...roots);
  return tabwireBidi.findCandidateHosts(...roots);
}

export function getFrameAtPoint(x: number, y: number): unknown {
  return tabwireBidi.findFrameAtPoint(x, y);
}

export function getFocusedFrame(): unknown {
  return tabwireBidi.findFocusedFrame();
}

export function syncFocus(): void {
  tabwireBidi.syncState();
}

export function runDueTimers(): void {
  tabwireBidi.runDueTimers();
}

export function stopLoading(): void {
  window.stop();
}

export function getLoadState(): [Document, string, DocumentReadyState] {
  return [document, document.URL, document.readyState];
}

export function getTabState(): [title: string, isVisible: boolean, isFocused: boolean] {
  return [document.title, !document.hidden, document.hasFocus()];
}

/** Firefox reports no request of shared or service workers, so a limited tab looks like a browser without them. */
export function removeWorkerApis(): void {
  delete (globalThis as { SharedWorker?: unknown }).SharedWorker;
  delete (Navigator.prototype as { serviceWorker?: unknown }).serviceWorker;
}
