import type { BrowserToolContext, PageToolContext } from "./tool-context.ts";
import type { Definition, ValidInput } from "./types.ts";

/** How a higher layer takes part in every call. */
export interface CallHooks {
  /** Runs before the call's tab is resolved. */
  beforeCall(context: BrowserToolContext, input: ValidInput): Promise<void> | undefined;
  wrapHandler<Result>(
    context: BrowserToolContext | PageToolContext,
    definition: Definition,
    runHandler: () => Result,
  ): Promise<Awaited<Result>>;
}
