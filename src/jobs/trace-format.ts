import { truncate, quoteString } from "../isomorphic/strings.ts";

interface LocalizedMessage {
  i18nId?: string;
  values?: Record<string, unknown>;
  __i18nBytes?: number;
  __i18nMillis?: number;
}

/** Outside DevTools, the trace engine returns a localized message as a template and its values. */
export function formatMessage(message: unknown): string {
  if (typeof message !== "object" || message === null) return String(message);
  const { i18nId = "", values = {}, __i18nBytes: size, __i18nMillis: millis } = message as LocalizedMessage;
  if (size !== undefined) return formatBytes(size);
  if (millis !== undefined) return formatDuration(millis * 1000);
  return i18nId.replace(/\{(\w+)\}/g, (_, name: string) => formatMessage(values[name]));
}

export function formatDuration(micros: number): string {
  return `${Math.round(micros / 1000)} ms`;
}

export function formatBytes(byteCount: number): string {
  return byteCount < 1000 ? `${Math.round(byteCount)} B` : `${Math.round(byteCount / 1000)} kB`;
}

export function quotePageText(text: string | undefined): string {
  return quoteString(truncate(text ?? "", 300));
}

export function formatCallFrame(frame: { functionName: string; url: string; lineNumber?: number | undefined }): string {
  return quotePageText(`${frame.functionName || "(anonymous)"} ${frame.url}:${(frame.lineNumber ?? 0) + 1}`);
}
