import type { SnapshotLine } from "../../isomorphic/snapshot-format.ts";
import { setBoundedEntry } from "../../utils/collections.ts";
import type { Tab } from "../tab.ts";
import { NO_EDGES, type PageEdges } from "./repeated-edges.ts";

const MAX_CALLERS_PER_TAB = 16;

/** What one caller has been shown of one tab. */
export interface CallerView {
  /** Incremented when changed lines are delivered. Until then, each frame reports its changes cumulatively. */
  diffId: number;
  /** The `iframe` line of each child frame that the caller has seen, by frame id. */
  frameLines: Map<string, SnapshotLine>;
  landmarkSignatures: Set<string>;
  /** Reset when changed lines may have outdated it. */
  pageEdges: PageEdges;
}

const createViewsByCaller = (): Map<string, CallerView> => new Map();

export function getCallerView(tab: Tab, callerId: string): CallerView {
  const views = tab.getState(createViewsByCaller);
  let view = views.get(callerId);
  if (!view) {
    view = { diffId: 0, frameLines: new Map(), landmarkSignatures: new Set(), pageEdges: NO_EDGES };
    setBoundedEntry(views, callerId, view, MAX_CALLERS_PER_TAB);
  }
  return view;
}
