import type { BidiClient } from "../../../../generated/bidi/client.ts";
import { isBidiError } from "../connection.ts";

/**
 * While other tabs open and close, Firefox intermittently finds no browsing context for a tab that it has just created.
 */
const NULL_CONTEXT_PATTERN = /\bbc is null\b/;

/**
 * Opens a blank background tab. Retries once on NULL_CONTEXT_PATTERN, which is safe because the failed tab loaded
 * nothing.
 */
export async function createTab(
  { browsingContext }: BidiClient,
  userContext: string,
  signal: AbortSignal,
): Promise<string> {
  const createContext = (): Promise<{ context: string }> =>
    browsingContext.create({ type: "tab", background: true, userContext }, { signal });
  const { context } = await createContext().catch((error: unknown) => {
    if (isBidiError(error, "unknown error") && NULL_CONTEXT_PATTERN.test(error.detail)) return createContext();
    throw error;
  });
  return context;
}
