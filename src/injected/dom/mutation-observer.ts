// One observer for the document and its shadow roots. It starts when a caller first uses the document.

type Listener = (records: MutationRecord[]) => void;

const listeners = new Set<Listener>();
const observedRoots = new WeakSet<Node>();
let observer: MutationObserver | undefined;
let startedAt = Infinity;

function notifyListeners(records: MutationRecord[]): void {
  if (records.length > 0) for (const listener of listeners) listener(records);
}

export function observeRoot(root: Document | ShadowRoot): void {
  if (observedRoots.has(root)) return;
  observedRoots.add(root);
  startedAt = Math.min(startedAt, performance.now());
  observer ??= new MutationObserver(notifyListeners);
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}

export function getObservationDurationMs(): number {
  return performance.now() - startedAt;
}

export function onMutations(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function flushMutations(): void {
  notifyListeners(observer?.takeRecords() ?? []);
}
