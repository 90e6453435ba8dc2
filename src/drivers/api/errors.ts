import { TabwireError } from "../../utils/errors.ts";

export function createPageClosedError(): TabwireError {
  return new TabwireError("page_closed", "The tab was closed. Use list_pages to see what is open, or open a new page.");
}

export function createPageCrashedError(): TabwireError {
  return new TabwireError("page_crashed", "The page has crashed. Reload it with navigate_page, or close it.");
}

/** Thrown by a call into a frame whose document was replaced or removed before it responded. */
export class ExecutionContextDestroyedError extends Error {
  constructor() {
    super("The page navigated, or the frame was removed, while the call ran.");
  }
}

/** Rejection handler for a call whose result is irrelevant once its execution context is destroyed. */
export function ignoreContextDestroyed(error: unknown): undefined {
  if (!(error instanceof ExecutionContextDestroyedError)) throw error;
}
