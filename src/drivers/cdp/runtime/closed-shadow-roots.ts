import type { Protocol } from "devtools-protocol";
import countConnectedRootsSource from "injected:functions/closed-shadow-roots#countConnectedRoots";
import countReachableNodesSource from "injected:functions/closed-shadow-roots#countReachableNodes";
import estimateMarkupLengthSource from "injected:functions/closed-shadow-roots#estimateMarkupLength";
import getSearchScopeSource from "injected:functions/closed-shadow-roots#getSearchScope";
import isSearchScopeSource from "injected:functions/closed-shadow-roots#isSearchScope";
import { ignoreError } from "../../../utils/async.ts";
import type { NodeHandle } from "../../api/types.ts";
import type { ExecutionContext } from "../frames/frame-session.ts";
import { getObjectId, type ExecutionContexts } from "./execution-contexts.ts";
import { formatCall } from "../../common/evaluate-source.ts";

const CLOSED_ROOT_MARKER = '<template shadowrootmode="closed"';
/** Chromium cannot serialize a response that is nested much deeper than this. */
const MAX_DEPTH_PER_REQUEST = 48;

/** Above about this length, the markup would delay other tabs' messages on the browser's connection. */
const MAX_MARKUP_LENGTH = 4_000_000;

interface SearchState {
  /** The object id of the searched node. */
  scope: string;
  isWholeDocument: boolean;
  /** Estimated at the first search, and then known from the last markup, so that a read needs no extra command. */
  isLarge: boolean;
  /** Object ids by backend node id. */
  roots: Map<number, string>;
  /** The number of markers that are not shadow roots of this document, such as those in a script's text. */
  falseMarkerCount: number;
}

const searchStates = new WeakMap<ExecutionContext, SearchState>();

export async function getSearchState(context: ExecutionContext, signal: AbortSignal): Promise<SearchState> {
  if (!searchStates.has(context)) {
    const params = { expression: formatCall(getSearchScopeSource), uniqueContextId: context.uniqueId };
    const [{ result }, markupLength] = await Promise.all([
      context.frameSession.session.cdp.Runtime.evaluate(params, { signal }),
      evaluateOnRoots<number>(context, estimateMarkupLengthSource, [], signal),
    ]);
    const isWholeDocument = result.className?.endsWith("Document") ?? false;
    if (!searchStates.has(context))
      searchStates.set(context, {
        scope: getObjectId(result),
        isWholeDocument,
        isLarge: markupLength > MAX_MARKUP_LENGTH,
        roots: new Map(),
        falseMarkerCount: 0,
      });
  }
  return searchStates.get(context)!;
}

/** Counts closed roots cheaply in the serialized HTML, and walks the DOM only if some are new. */
export async function findClosedShadowRoots(
  executionContexts: ExecutionContexts,
  context: ExecutionContext,
  signal: AbortSignal,
): Promise<NodeHandle[]> {
  const { DOM, Runtime } = context.frameSession.session.cdp;
  const search = searchStates.get(context) ?? (await getSearchState(context, signal));
  const { scope: objectId, roots: previousRoots } = search;
  if (search.isLarge && (await canReachAllNodes(context, previousRoots, signal)))
    return [...previousRoots.values()].map((nodeId) => ({ nodeId }));
  const [{ outerHTML }, connectedCount, isScopeValid] = await Promise.all([
    DOM.getOuterHTML({ objectId, includeShadowDOM: true }, { signal }),
    previousRoots.size > 0
      ? evaluateOnRoots<number>(context, countConnectedRootsSource, previousRoots.values(), signal)
      : 0,
    search.isWholeDocument || evaluateOnRoots<boolean>(context, isSearchScopeSource, [objectId], signal),
  ]);
  if (!isScopeValid) {
    search.scope = await executionContexts.getDocumentObjectId(context, signal);
    search.isWholeDocument = true;
    return findClosedShadowRoots(executionContexts, context, signal);
  }
  search.isLarge = outerHTML.length > MAX_MARKUP_LENGTH;
  const markerCount = outerHTML.split(CLOSED_ROOT_MARKER).length - 1;
  if (markerCount === 0) return [];
  if (connectedCount !== previousRoots.size || markerCount !== connectedCount + search.falseMarkerCount) {
    const resolveRoot = async (nodeId: number): Promise<[number, string]> => [
      nodeId,
      previousRoots.get(nodeId) ?? (await executionContexts.resolveNode(context, { nodeId }, "shadow-roots", signal)),
    ];
    const roots = new Map(await Promise.all((await findClosedRootIds(context, { objectId }, signal)).map(resolveRoot)));
    for (const [id, staleObjectId] of previousRoots)
      if (!roots.has(id)) Runtime.releaseObject({ objectId: staleObjectId }).catch(ignoreError);
    search.roots = roots;
    search.falseMarkerCount = Math.max(0, markerCount - roots.size);
  }
  return [...search.roots.values()].map((nodeId) => ({ nodeId }));
}

/** The empty query matches every node, also in closed roots, and the reply holds only their count. */
async function canReachAllNodes(
  context: ExecutionContext,
  roots: SearchState["roots"],
  signal: AbortSignal,
): Promise<boolean> {
  const { DOM } = context.frameSession.session.cdp;
  const [, { searchId, resultCount }, reachableCount] = await Promise.all([
    DOM.enable({}, { signal }),
    DOM.performSearch({ query: "" }, { signal }),
    evaluateOnRoots<number>(context, countReachableNodesSource, roots.values(), signal),
  ]);
  DOM.discardSearchResults({ searchId }).catch(ignoreError);
  return resultCount === reachableCount;
}

async function evaluateOnRoots<T>(
  context: ExecutionContext,
  functionDeclaration: string,
  roots: Iterable<string>,
  signal: AbortSignal,
): Promise<T> {
  const params = {
    functionDeclaration,
    arguments: Array.from(roots, (objectId) => ({ objectId })),
    uniqueContextId: context.uniqueId,
  };
  return (await context.frameSession.session.cdp.Runtime.callFunctionOn(params, { signal })).result.value;
}

async function findClosedRootIds(
  context: ExecutionContext,
  startNode: Protocol.DOM.DescribeNodeRequest,
  signal: AbortSignal,
): Promise<number[]> {
  const request = { ...startNode, depth: MAX_DEPTH_PER_REQUEST, pierce: true };
  const { node: subtreeRoot } = await context.frameSession.session.cdp.DOM.describeNode(request, { signal });
  const rootIds: number[] = [];
  const subtreeSearches: Promise<number[]>[] = [];
  const visitNode = (node: Protocol.DOM.Node): void => {
    if (node.shadowRootType === "user-agent") return;
    if (node.shadowRootType === "closed") rootIds.push(node.backendNodeId);
    if (node !== subtreeRoot && node.childNodeCount && !node.children) {
      subtreeSearches.push(findClosedRootIds(context, { backendNodeId: node.backendNodeId }, signal));
    } else {
      for (const child of [...(node.shadowRoots ?? []), ...(node.children ?? [])]) visitNode(child);
    }
  };
  visitNode(subtreeRoot);
  return rootIds.concat(...(await Promise.all(subtreeSearches)));
}
