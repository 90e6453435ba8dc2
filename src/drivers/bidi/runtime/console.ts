import type { EventEmitter } from "node:events";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import {
  type ConsoleMessage,
  truncateCopy,
  truncateUrl,
  toStackFrames,
  estimateMessageBytes,
} from "../../api/recorded-events.ts";
import { deserializeValue } from "../../common/deserialize.ts";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { FrameTree } from "../frames/frame-tree.ts";

const MAX_ARGUMENTS = 20;

/** Reports a tab's console messages. Returns a function that stops recording. */
export function recordConsole(bidi: BidiClient, frames: FrameTree, events: EventEmitter<TabEvents>): () => void {
  return bidi.log.on("entryAdded", (entry) => {
    const frame = frames.get(entry.source.context ?? "");
    if (frame) events.emit("console", ...toConsoleMessage(entry, frame.parentId && truncateUrl(frame.url)));
  });
}

function toConsoleMessage(entry: Bidi.Log.Entry, from: string | undefined): [ConsoleMessage, number] {
  const { level, timestamp: time, type } = entry;
  const values = "args" in entry ? entry.args.slice(0, MAX_ARGUMENTS) : [];
  const args = values.map(deserializeValue);
  const json = JSON.stringify(args);
  const isException = type === "javascript" && level === "error";
  const text = isException
    ? `Uncaught ${entry.text?.replace(/^uncaught exception: /, "")}`
    : formatEntryText(entry, values, args);
  const message: ConsoleMessage = {
    level,
    kind: isException ? "exception" : type,
    text: truncateCopy(text),
    time,
    from,
    stack: toStackFrames(entry.stackTrace?.callFrames),
    readArguments: args.length > 0 ? createArgumentsReader(json) : undefined,
  };
  return [message, estimateMessageBytes(message) + json.length];
}

/** Separate from `toConsoleMessage`, so that the closure retains only `json`. */
function createArgumentsReader(json: string): ConsoleMessage["readArguments"] {
  return () => Promise.resolve(JSON.parse(json) as unknown[]);
}

/** Replaces Firefox's summaries, such as `Object(2)`, with the object's content. */
function formatEntryText({ text }: Bidi.Log.Entry, values: Bidi.Script.RemoteValue[], args: unknown[]): string {
  const containers = args.filter((_, index) => /^(object|array|map|set)$/.test(values[index]!.type));
  return (text ?? "").replace(/\b(?:Object|Array|Map|Set)\(\d+\)/g, (summary) =>
    containers.length > 0 ? truncateCopy(JSON.stringify(containers.shift()), 500) : summary,
  );
}
