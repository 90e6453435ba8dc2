import findShadowHostCandidatesSource from "injected:functions/bidi#findShadowHostCandidates";
import { raceWithSignal } from "../../../utils/async.ts";
import type { NodeHandle } from "../../api/types.ts";
import type { ExecutionContexts, FrameDocument } from "./execution-contexts.ts";
import { getArrayElements, toNodeHandle, toSharedReference } from "./serializer.ts";

/**
 * Returns the roots not yet returned for this document. Takes one round trip, plus one per nesting level of new roots.
 */
export async function findClosedShadowRoots(
  executionContexts: ExecutionContexts,
  frameId: string,
  signal: AbortSignal,
): Promise<NodeHandle[]> {
  const document = executionContexts.getDocument(frameId);
  // The page returns each candidate host only once, so the search continues after `signal` aborts.
  await raceWithSignal(collectClosedRoots(executionContexts, document), signal);
  return document.newRoots.splice(0);
}

async function collectClosedRoots(executionContexts: ExecutionContexts, document: FrameDocument): Promise<void> {
  let roots: NodeHandle[] = [];
  do {
    const hosts = await executionContexts.callInternal(
      document,
      { source: findShadowHostCandidatesSource, args: roots.map(toSharedReference) },
      document.ended.signal,
    );
    roots = getArrayElements(hosts).flatMap(
      (host) => (host.type === "node" && toNodeHandle(host.value?.shadowRoot)) || [],
    );
    document.newRoots.push(...roots);
  } while (roots.length > 0);
}
