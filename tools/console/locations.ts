import { ignoreError, raceWithTimeout } from "../../src/utils/async.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { ConsoleMessage, StackFrame } from "../../src/drivers/api/recorded-events.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import { getRemainingBudgetMs } from "../../src/page/call-context.ts";
import { scaleTimeoutForCpuLoad } from "../../src/utils/timeouts.ts";

/** A reply does not wait longer for source maps. It gives the served location instead. */
const SOURCE_MAP_TIMEOUT_MS = 1000;

const locationsByMessage = new WeakMap<ConsoleMessage, string>();

export function formatFrameLocation({ url, line }: StackFrame): string {
  return `${url}:${line}`;
}

/** Returns the URL and line of each message's top frame, in the original source if its script has a source map. */
export async function resolveLocations(
  context: PageToolContext,
  messages: ConsoleMessage[],
): Promise<(string | undefined)[]> {
  const getTopFrame = ({ stack }: ConsoleMessage): StackFrame | undefined => stack.find(({ url }) => url);
  const unresolved = messages.filter((message) => getTopFrame(message) && !locationsByMessage.has(message));
  if (unresolved.length > 0) {
    const { SourceMaps } = await import("./source-maps.ts");
    const maps = new SourceMaps(context, { reportsFailures: false });
    const resolveLocation = async (message: ConsoleMessage): Promise<void> => {
      const [frame] = await maps.mapStack([getTopFrame(message)!]);
      // Cached, because a dev server replaces the map when the source is edited.
      if (frame?.generated) locationsByMessage.set(message, formatFrameLocation(frame));
    };
    await raceWithTimeout(
      Math.min(scaleTimeoutForCpuLoad(SOURCE_MAP_TIMEOUT_MS), getRemainingBudgetMs(context.call)),
      Promise.all(unresolved.map((message) => resolveLocation(message).catch(ignoreError))),
    );
  }
  return messages.map((message) => {
    const frame = getTopFrame(message);
    return locationsByMessage.get(message) ?? (frame && formatFrameLocation(frame));
  });
}

/** Formats where a message was logged: the script's file name and line, and the frame or worker. */
export function formatMessageSource({
  location,
  from,
}: {
  location?: string | undefined;
  from?: string | undefined;
}): string[] {
  const script = location?.replace(/\?.*(?=:\d+$)/, "").replace(/^.*\/(?=[^:])/, "");
  return [
    ...(script ? [`at ${quoteString(truncate(script, 80))}`] : []),
    ...(from ? [`in ${quoteString(truncate(from, 120))}`] : []),
  ];
}
