import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { ConsoleMessage } from "../../src/drivers/api/recorded-events.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import type { LogEntry } from "../../src/page/logs/bounded-log.ts";
import { formatSavedFile } from "../action-text.ts";
import { flushPageEvents, matchesFilter, messageIds, formatListing } from "../listing.ts";
import { formatFrameLocation, formatMessageSource, resolveLocations } from "./locations.ts";

type Summary = Result<"list_console_messages">["messages"][number];
type Stack = NonNullable<Result<"get_console_message">["message"]>["stack"];

const LEVEL_ALIASES: Record<string, string> = { log: "info", warning: "warn" };

function toMessageSummary(entry: LogEntry<ConsoleMessage>, location: string | undefined): Summary {
  const { level, kind, text, time, from } = entry.item;
  return { id: messageIds.formatId(entry), level, kind, text, time, from, location };
}

export const listConsoleMessages: Handler<"list_console_messages"> = async (input, context) => {
  await flushPageEvents(context, input.reload);
  const { messages, pageStart } = context.page.tab.logs;
  const levels = input.levels?.map((level) => LEVEL_ALIASES[level] ?? level) ?? [];
  const matchesFilters = ({ level, text }: ConsoleMessage): boolean =>
    (levels.length === 0 || levels.includes(level)) && matchesFilter(text, input.text);
  // Both browsers replay a page's earlier console messages on attach.
  const { shown, ...listingInfo } = messageIds.selectEntries(messages, pageStart?.messages ?? 0, input, matchesFilters);
  const locations = await resolveLocations(
    context,
    shown.map(({ item }) => item),
  );
  return { messages: shown.map((entry, index) => toMessageSummary(entry, locations[index])), ...listingInfo };
};

export const getConsoleMessage: Handler<"get_console_message"> = async ({ messageId, savePath }, context) => {
  const { page, save } = context;
  const entry = messageIds.findEntry(page.tab.logs.messages, messageId);
  const { readArguments, stack: logStack, errorStack: rawErrorStack } = entry.item;
  const { SourceMaps } = await import("./source-maps.ts");
  const maps = new SourceMaps(context, { reportsFailures: true });
  const [args = [], stack, errorStack] = await Promise.all([
    readArguments?.(page.signal),
    maps.mapStack(logStack),
    rawErrorStack && maps.mapStack(rawErrorStack),
  ]);
  const topFrame = stack.find(({ url }) => url);
  const message = { ...toMessageSummary(entry, topFrame && formatFrameLocation(topFrame)), args, stack, errorStack };
  return savePath === undefined ? { message } : { saved: await save(savePath, JSON.stringify(message, null, 2)) };
};

function formatMessage({ level, kind, text, from, location }: Summary, maxLength: number): string {
  return [
    level,
    kind !== "console" && kind !== "exception" && `(${kind})`,
    quoteString(truncate(text, maxLength)),
    ...formatMessageSource({ location, from }),
  ]
    .filter(Boolean)
    .join(" ");
}

export const listConsoleMessagesText: Formatter<"list_console_messages"> = ({ messages, ...listingInfo }) => {
  const runs: { id: string; line: string; count: number }[] = [];
  for (const message of messages) {
    const line = formatMessage(message, 300);
    const count = runs.at(-1)?.line === line ? runs.pop()!.count + 1 : 1;
    runs.push({ id: message.id, line, count });
  }
  const lines = runs.map(({ id, line, count }) => `${id} ${line}${count > 1 ? ` ×${count}` : ""}`);
  return formatListing(lines, messages, listingInfo, "messages");
};

function formatStack(title: string, stack: Stack = []): string[] {
  const lines = stack.map(({ name, url, line, column, code }) => {
    const location = quoteString(`${url || "<script>"}:${line}:${column}`);
    return `  ${name ? `${quoteString(name)} ` : ""}${location}${code ? ` code=${quoteString(code)}` : ""}`;
  });
  return lines.length > 0 ? [title, ...lines] : [];
}

export const getConsoleMessageText: Formatter<"get_console_message"> = ({ message, saved }) => {
  if (!message) return formatSavedFile(saved!);
  const { id, args, stack, errorStack } = message;
  return [
    `${id} ${formatMessage({ ...message, location: undefined }, Infinity)}`,
    ...formatStack("Error made at:", errorStack),
    ...formatStack("Stack:", stack),
    ...(args.some((arg) => typeof arg === "object") ? [`Arguments: ${JSON.stringify(args)}`] : []),
  ].join("\n");
};
