/** A single script that runs this long makes the tab unresponsive. Slow layout and many short tasks do not. */
export const UNRESPONSIVE_THRESHOLD_MS = 1800;
