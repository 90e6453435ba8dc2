// Separate from define-tool.ts, so that the SDK's published types do not depend on zod.

/** An optional feature of a browser and its transport. */
export type Capability =
  | "browserCommands"
  | "cdp"
  | "downloads"
  | "failureReasons"
  | "focusEmulation"
  | "heapSnapshots"
  | "isolatedContexts"
  | "nativeDrag"
  | "ruleSources"
  | "scaledCapture"
  | "secondSession"
  | "stopScript"
  | "workers";
