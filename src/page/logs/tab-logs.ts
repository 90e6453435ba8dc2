import type { ConsoleMessage, Download, HttpRequest } from "../../drivers/api/recorded-events.ts";
import type { TabDriver } from "../../drivers/api/tab-driver.ts";
import { BoundedLog, peekNextSerial } from "./bounded-log.ts";
import { PasswordLog } from "./password-log.ts";

const MAX_DOWNLOADS = 100;
const MAX_ORIGINS = 50;
const MAX_SECRET_FIELDS = 200;
const MAX_SECRET_VALUES = 10;
const MAX_SECRET_VALUE_LENGTH = 4096;

/** The names of a tab's password, one-time-code and payment fields, and the values that callers entered in them. */
export interface SecretFields {
  names: ReadonlySet<string>;
  values: ReadonlySet<string>;
  passwords: PasswordLog;
}

export function hasFailed({ error, response }: HttpRequest): boolean {
  return error !== undefined || (response?.status ?? 0) >= 400;
}

/** A tab's console messages, requests and downloads since it was attached. */
export class TabLogs {
  readonly messages = new BoundedLog<ConsoleMessage>({
    maxEntries: 5000,
    maxBytes: 4 * 2 ** 20,
    isHighPriority: ({ level }) => level === "error" || level === "warn",
  });
  readonly requests = new BoundedLog<HttpRequest>({
    maxEntries: 3000,
    maxBytes: 8 * 2 ** 20,
    isHighPriority: (request) => hasFailed(request) || ["document", "websocket", "eventsource"].includes(request.type),
    onDrop: (request) => {
      this.released.add(request);
      request.release();
    },
  });
  /** The first log serials of the current document. `undefined` if it loaded before recording began. */
  pageStart: { messages: number; requests: number } | undefined;
  /** Downloads that no call has collected yet, oldest first. */
  readonly downloads: Download[] = [];
  /** Origins of the documents that the tab has loaded. */
  readonly origins = new Set<string>();
  readonly secretFields = { names: new Set<string>(), values: new Set<string>(), passwords: new PasswordLog() };
  private readonly released = new WeakSet<HttpRequest>();

  constructor({ events, mainFrameId }: TabDriver) {
    let navigationStart: number | undefined;
    const { passwords } = this.secretFields;
    events.on("injectedMessage", (message) => {
      if (message.startsWith("password ")) passwords.addReport(message.slice("password ".length));
    });
    events.on("requestStarted", () => passwords.handleRequestStarted());
    events.on("console", (message, bytes) => this.messages.add(message, bytes));
    events.on("request", (request, bytes) => {
      const entry = this.requests.getEntry(request);
      if (entry) return this.requests.grow(entry, bytes);
      if (this.released.has(request)) return;
      const { serial } = this.requests.add(request, bytes);
      const { type, frameId, redirectedFrom } = request;
      if (type === "document" && frameId === mainFrameId && !redirectedFrom) navigationStart = serial;
    });
    events.on("navigationAborted", ({ frameId }) => frameId === mainFrameId && (navigationStart = undefined));
    events.on("navigationCommitted", ({ frameId, sameDocument, url }) => {
      if (frameId !== mainFrameId || sameDocument) return;
      this.pageStart = { messages: peekNextSerial(), requests: navigationStart ?? peekNextSerial() };
      navigationStart = undefined;
      if (/^https?:/.test(url)) this.origins.add(new URL(url).origin);
      if (this.origins.size > MAX_ORIGINS) this.origins.delete(this.origins.values().next().value!);
    });
  }

  addSecretField(name: string): void {
    if (this.secretFields.names.size < MAX_SECRET_FIELDS) this.secretFields.names.add(name);
  }

  addSecretValue(value: string): void {
    const { values } = this.secretFields;
    if (value.length <= MAX_SECRET_VALUE_LENGTH) values.add(value);
    if (values.size > MAX_SECRET_VALUES) values.delete(values.values().next().value!);
  }

  addDownload(download: Download): void {
    if (this.downloads.push(download) > MAX_DOWNLOADS) this.downloads.shift();
  }
}
