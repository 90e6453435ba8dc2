// The event subscriptions and preload script that a tab has while it is attached.
import preloadScriptSource from "injected:bidi/preload-script";
import createPreloadFunctionSource from "injected:functions/bidi#createPreloadFunction";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import { ignoreError } from "../../../utils/async.ts";
import { REQUEST_AND_LOG_EVENTS } from "../network/inflight-requests.ts";
import { channelArgument } from "./execution-contexts.ts";
import { NAVIGATION_EVENTS } from "../frames/navigation-tracker.ts";
import { SANDBOX } from "./serializer.ts";

export interface PreloadRegistration {
  confirmed: Promise<unknown>;
  /** Does not wait, because an unresponsive tab would never respond. */
  dispose(): void;
}

/** Returns the source of a function that runs the BiDi preload script and the injected script once per document. */
export function buildPreloadSource(injectedSource: string, throttled: boolean): string {
  return `${createPreloadFunctionSource}(() => {${preloadScriptSource}}, () => {${injectedSource}\n}, ${throttled})`;
}

export function registerPreloadScript(
  { script, session }: BidiClient,
  mainFrameId: string,
  preloadSource: string,
): PreloadRegistration {
  const contexts: [string] = [mainFrameId];
  // No timeout: the responses contain the ids that `dispose` needs, however late they arrive.
  const noTimeout = { signal: new AbortController().signal };
  const confirmed = Promise.all([
    session.subscribe(
      {
        events: ["script.message", "input.fileDialogOpened", ...NAVIGATION_EVENTS, ...REQUEST_AND_LOG_EVENTS],
        contexts,
      },
      noTimeout,
    ),
    script.addPreloadScript(
      { functionDeclaration: preloadSource, arguments: [channelArgument], contexts, sandbox: SANDBOX },
      noTimeout,
    ),
  ]);
  const dispose = (): void =>
    void confirmed
      .then(([{ subscription }, preload]) =>
        Promise.all([session.unsubscribe({ subscriptions: [subscription] }), script.removePreloadScript(preload)]),
      )
      .catch(ignoreError);
  return { confirmed, dispose };
}
