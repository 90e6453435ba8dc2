import type { Protocol } from "devtools-protocol";
import getReceiverSource from "injected:functions/cdp#getReceiver";
import type { EventEmitter } from "node:events";
import type { TabEvents } from "../../api/tab-driver.ts";
import type { SessionManager } from "../frames/session-manager.ts";
import type { FrameTree } from "../frames/frame-tree.ts";
import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import {
  truncateUrl,
  type ConsoleLevel,
  type ConsoleMessage,
  MAX_STACK_FRAMES,
  truncateCopy,
  type StackFrame,
  toStackFrames,
  estimateMessageBytes,
} from "../../api/recorded-events.ts";
import { deserializeValue } from "../../common/deserialize.ts";
import type { CdpSession } from "../session.ts";

type RemoteObject = Protocol.Runtime.RemoteObject;

const CONSOLE_LEVELS: Record<string, ConsoleLevel> = {
  verbose: "debug",
  debug: "debug",
  trace: "debug",
  warning: "warn",
  error: "error",
  assert: "error",
};
const IGNORED_CONSOLE_TYPES = new Set(["endGroup", "clear", "profile", "profileEnd"]);
const MAX_ARGUMENTS = 20;
/** A retained object cannot be garbage-collected by the page, so all are released when this count is reached. */
const MAX_RETAINED_OBJECTS = 20_000;
const READ_ARGUMENT_TIMEOUT_MS = 2000;

/** Returns the source URL of a message: "" for the top frame, or `undefined` for a script that is not the page's. */
type SourceUrlResolver = (contextId: number | undefined) => string | undefined;

function watchConsole(
  session: CdpSession,
  getSourceUrl: SourceUrlResolver,
  report: (message: ConsoleMessage, bytes: number) => void,
): void {
  const { Runtime, Log } = session.cdp;
  let retainedObjectCount = 0;
  const emitMessage = (message: ConsoleMessage, contextId: number | undefined, values: RemoteObject[] = []): void => {
    const sourceUrl = getSourceUrl(contextId);
    if (sourceUrl === undefined) return;
    const args = values.slice(0, MAX_ARGUMENTS).map(toRetainedArgument);
    message.from = sourceUrl || undefined;
    if (args.length > 0) message.readArguments = createArgumentsReader(session, args);
    report(message, estimateMessageBytes(message) + JSON.stringify(args).length);
    retainedObjectCount += args.filter(({ objectId }) => objectId).length;
    if (retainedObjectCount < MAX_RETAINED_OBJECTS) return;
    retainedObjectCount = 0;
    Runtime.releaseObjectGroup({ objectGroup: "console" }).catch(ignoreError);
  };
  Runtime.on("consoleAPICalled", ({ type, args, timestamp: time, stackTrace, executionContextId }) => {
    if (IGNORED_CONSOLE_TYPES.has(type)) return;
    const text = truncateCopy((type === "assert" ? "Assertion failed: " : "") + formatArguments(args));
    const errorStack = parseErrorStack(args.find(({ subtype }) => subtype === "error"));
    const stack = toStackFrames(stackTrace?.callFrames);
    emitMessage(
      { level: CONSOLE_LEVELS[type] ?? "info", kind: "console", text, time, stack, errorStack },
      executionContextId,
      args,
    );
  });
  Runtime.on("exceptionThrown", ({ timestamp: time, exceptionDetails: details }) => {
    const { exception, url = "", stackTrace } = details;
    const prefix = /^Uncaught( \(in promise\))?/.exec(details.text)?.[0];
    const text = truncateCopy(exception ? `${prefix ?? details.text} ${formatRemoteObject(exception)}` : details.text);
    const stack =
      parseErrorStack(exception) ?? toStackFrames(stackTrace?.callFrames ?? [{ ...details, url, functionName: "" }]);
    const args = exception && exception.subtype !== "error" ? [exception] : [];
    emitMessage({ level: "error", kind: "exception", text, time, stack }, details.executionContextId, args);
  });
  Log.on("entryAdded", ({ entry: { source: kind, level, text, timestamp: time, url, stackTrace } }) => {
    // A worker's own session reports the same message in full.
    if (kind === "worker") return;
    const fullText = truncateCopy(kind === "network" && url ? `${text} ${url}` : text);
    emitMessage(
      {
        level: CONSOLE_LEVELS[level] ?? "info",
        kind,
        text: fullText,
        time,
        stack: toStackFrames(stackTrace?.callFrames),
      },
      undefined,
    );
  });
  Log.enable({}, { signal: session.ended }).catch(ignoreError);
}

interface RetainedArgument {
  objectId: string | undefined;
  value: unknown;
}

function toRetainedArgument(remoteObject: RemoteObject): RetainedArgument {
  const { type, value, objectId, subtype } = remoteObject;
  const isData = type === "object" && subtype !== "error" && subtype !== "node";
  const isPrimitive = value !== undefined && type !== "string";
  return {
    objectId: isData ? objectId : undefined,
    value: isPrimitive ? value : truncateCopy(formatRemoteObject(remoteObject)),
  };
}

/** Reads each object's current state. Falls back to the preview taken at log time once its context is destroyed. */
function createArgumentsReader({ cdp }: CdpSession, args: RetainedArgument[]): ConsoleMessage["readArguments"] {
  return (signal) =>
    Promise.all(
      args.map(async ({ objectId, value }) => {
        if (!objectId) return value;
        const serializationOptions = { serialization: "deep", maxDepth: 6 } as const;
        const params = { objectId, functionDeclaration: getReceiverSource, objectGroup: "console" };
        const resultPromise = cdp.Runtime.callFunctionOn({ ...params, serializationOptions }, { signal }).catch(
          ignoreError,
        );
        const serialized = (await raceWithTimeout(READ_ARGUMENT_TIMEOUT_MS, resultPromise))?.result.deepSerializedValue;
        return serialized ? deserializeValue(serialized) : value;
      }),
    );
}

/** Applies the console's `%s`, `%d`, `%o` and `%c`. */
function formatArguments(args: RemoteObject[]): string {
  const [first, ...rest] = args;
  if (first?.type !== "string" || rest.length === 0) return args.map(formatRemoteObject).join(" ");
  const formatted = String(first.value).replace(/%[sdifoOc%]/g, (specifier) => {
    if (specifier === "%%") return "%";
    const arg = rest.shift();
    return !arg ? specifier : specifier === "%c" ? "" : formatRemoteObject(arg);
  });
  return [formatted, ...rest.map(formatRemoteObject)].join(" ");
}

function formatRemoteObject({ type, subtype, value, description, preview }: RemoteObject): string {
  if (value !== undefined) return String(value);
  if (subtype === "error") return (description ?? "Error").split(/\n +at /, 1)[0]!;
  return preview && subtype !== "node" ? formatPreview(preview) : (description ?? type);
}

function formatPreview(preview: Protocol.Runtime.ObjectPreview): string {
  const { type, subtype, description = "", properties, entries, overflow } = preview;
  const isList = subtype === "array" || subtype === "typedarray";
  if (type === "string") return JSON.stringify(description);
  if (type !== "object" || (subtype && !isList && !entries)) return description;
  const items =
    entries?.map(({ key, value }) => (key ? `${formatPreview(key)} => ` : "") + formatPreview(value)) ??
    properties.map(({ name, type: kind, value = "…", valuePreview }) => {
      const text = valuePreview ? formatPreview(valuePreview) : kind === "string" ? JSON.stringify(value) : value;
      return isList ? text : `${name}: ${text || kind}`;
    });
  const itemsText = [...items, ...(overflow ? ["…"] : [])].join(", ");
  return isList ? `[${itemsText}]` : `${description === "Object" ? "" : `${description} `}{${itemsText}}`;
}

/** CDP reports an error's own stack only as text, in `description`. */
function parseErrorStack(error: RemoteObject | undefined): StackFrame[] | undefined {
  const lines =
    error?.subtype === "error" ? (error.description ?? "").split(/\n +at /).slice(1, MAX_STACK_FRAMES + 1) : [];
  const frames = lines.flatMap((text) => {
    // Parses a copy, because the substrings would otherwise retain the whole description.
    const copy = Buffer.from(text.slice(0, 2000)).toString();
    const [, name = "", url, line, column] = /^(?:([^(]*) \()?(\S+):(\d+):(\d+)\)?$/.exec(copy) ?? [];
    return url ? [{ name, url: url === "<anonymous>" ? "" : url, line: Number(line), column: Number(column) }] : [];
  });
  return frames.length > 0 ? frames : undefined;
}

/** Reports the console messages of a tab's frames and dedicated workers. */
export function recordConsole(sessions: SessionManager, tree: FrameTree, events: EventEmitter<TabEvents>): void {
  const watchSession = (session: CdpSession, getSourceUrl: SourceUrlResolver): void =>
    watchConsole(session, getSourceUrl, (message, bytes) => events.emit("console", message, bytes));
  sessions.forEachSession((frameSession) => {
    watchSession(frameSession.session, (contextId) => {
      const frameId = contextId === undefined ? frameSession.rootFrameId : frameSession.getFrameId(contextId);
      if (frameId === undefined) return undefined;
      return frameId === sessions.top.rootFrameId ? "" : truncateUrl(tree.get(frameId)?.url ?? "about:blank");
    });
  });
  sessions.forEachWorker((session, url) => watchSession(session, () => truncateUrl(url)));
}
