import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { Header } from "../../src/utils/http-headers.ts";
import type { Formatter, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { formatSavedFile } from "../action-text.ts";
import { formatListing } from "../listing.ts";

type Detail = Result<"get_network_request">;

const MAX_SHOWN_FRAMES = 50;

function formatSize(bytes: number): string {
  return bytes < 10_000 ? `${bytes}B` : bytes < 1e7 ? `${Math.round(bytes / 1e3)}kB` : `${Math.round(bytes / 1e6)}MB`;
}

function formatRequest(request: Result<"list_network_requests">["requests"][number], urlLength: number): string {
  const { id, method, url, type, status, error, pending, durationMs, transferredBytes, servedBy } = request;
  return [
    id,
    truncate(method, 20),
    status,
    error !== undefined && `failed=${quoteString(error)}`,
    pending && (status ? "open" : "pending"),
    type,
    quoteString(truncate(url, urlLength)),
    durationMs !== undefined && `${Math.round(durationMs)}ms`,
    servedBy ? `(${servedBy})` : transferredBytes && formatSize(transferredBytes),
  ]
    .filter(Boolean)
    .join(" ");
}

export const listNetworkRequestsText: Formatter<"list_network_requests"> = ({ requests, ...listingInfo }) =>
  formatListing(
    requests.map((request) => formatRequest(request, 200)),
    requests,
    listingInfo,
    "requests",
  );

function formatSection(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
}

function formatHeaders(headers: Header[]): string[] {
  return headers.map(({ name, value }) => `${name}: ${quoteString(truncate(value, 1000))}`);
}

function formatBody(title: string, body: Detail["responseBody"], saveParameter: string): string[] {
  if (!body) return [];
  const { bytes, text, truncated, missing, saved } = body;
  if (saved || missing) return [`${title}: ${saved ? formatSavedFile(saved) : missing}`];
  if (text === undefined) return [`${title}: ${bytes} bytes of binary data. To get them: ${saveParameter}`];
  const rest = truncated ? [`… of ${bytes} bytes. For the rest: maxBodyChars or ${saveParameter}`] : [];
  return [`${title}: ${quoteString(text)}`, ...rest];
}

export const getNetworkRequestText: Formatter<"get_network_request"> = (detail) => {
  const { protocol, address, initiator, redirects, timing, frames = [], droppedFrames = 0 } = detail;
  const phases = Object.entries(timing).flatMap(([phase, ms]) => (ms === undefined ? [] : `${phase}=${ms}`));
  const connectionInfo = [protocol, address, initiator && `initiator=${quoteString(truncate(initiator, 200))}`];
  const omittedFrameCount = droppedFrames + Math.max(0, frames.length - MAX_SHOWN_FRAMES);
  return [
    formatRequest(detail, 2000),
    connectionInfo.filter(Boolean).join(" "),
    phases.length > 0 && `Timing (ms): ${phases.join(" ")}`,
    ...formatSection(
      "Redirects",
      redirects.map(({ id = "", status = "", url }) => `${id} ${status} ${quoteString(truncate(url, 300))}`),
    ),
    ...formatSection("Request headers", formatHeaders(detail.requestHeaders)),
    ...formatBody("Request body", detail.requestBody, "requestSavePath"),
    ...formatSection("Response headers", formatHeaders(detail.responseHeaders)),
    ...formatBody("Response body", detail.responseBody, "savePath"),
    ...formatSection(
      omittedFrameCount > 0 ? `Frames (after ${omittedFrameCount} earlier ones)` : "Frames",
      frames
        .slice(-MAX_SHOWN_FRAMES)
        .map(
          ({ direction, encoding, text }) =>
            `${direction} ${encoding ? "base64 " : ""}${quoteString(truncate(text, 300))}`,
        ),
    ),
  ]
    .filter(Boolean)
    .join("\n");
};

export const exportHarText: Formatter<"export_har"> = ({ saved, entries, dropped, missingBodies }) =>
  [
    `${formatSavedFile(saved)} (${entries} ${entries === 1 ? "request" : "requests"})`,
    missingBodies > 0 && `The browser did not have ${missingBodies} of the bodies.`,
    dropped > 0 && `${dropped} old requests had been dropped to make room.`,
  ]
    .filter(Boolean)
    .join("\n");
