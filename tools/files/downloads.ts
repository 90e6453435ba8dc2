import { once } from "node:events";
import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { unescape } from "node:querystring";
import { parse as parseDisposition } from "content-disposition";
import { mimes } from "mrmime";
import readBlobSliceSource from "injected:functions/main-world#readBlobSlice";
import { raceWithSignal, ignoreError } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import { type Download, truncateUrl } from "../../src/drivers/api/recorded-events.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { getArtifactDirectory, type SavedFile } from "../../src/engine/artifacts.ts";
import { computeFingerprint, recordWrittenFile } from "../../src/engine/policy/written-files.ts";
import { normalizeUrl } from "../../src/page/navigation/normalize-url.ts";
import { type FetchResult, fetchWithCookies } from "../../src/page/network/fetch-with-cookies.ts";
import type { PageSession } from "../../src/page/page-session.ts";
import { formatSavedFile } from "../action-text.ts";
import { matchesFilter } from "../listing.ts";
import { reserveFilePath } from "./names.ts";

const BLOB_SLICE_BYTES = 2 ** 21;

/** Downloads that a call is waiting for, which another call must not also take. */
const claimedDownloads = new WeakSet<Download>();

async function saveDownload(
  { call, save }: PageToolContext,
  savePath: string | undefined,
  filename: string,
  content: AsyncIterable<Uint8Array>,
): Promise<SavedFile> {
  if (savePath !== undefined) return save(savePath, content);
  const path = await reserveFilePath(join(getArtifactDirectory(call.info), "downloads"), filename);
  try {
    // The empty file that reserves the name is tabwire's own, and may be replaced.
    await recordWrittenFile(path, await computeFingerprint(path), call.info.env);
    return await save(path, content);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

export const waitForDownload: Handler<"wait_for_download"> = async ({ filter, savePath }, context) => {
  const { page, call, browser } = context;
  const { tab, signal } = page;
  const { downloads } = tab.logs;
  const isMatchingDownload = (candidate: Download): boolean =>
    !claimedDownloads.has(candidate) &&
    (matchesFilter(candidate.filename, filter) || matchesFilter(candidate.url, filter));
  const notStartedError = new TabwireError(
    "timeout",
    `${tab.id} started no ${filter === undefined ? "" : "matching "}download in time. Click what starts it, or use download_url.`,
  );
  await call.withTimeoutReason(notStartedError, async () => {
    while (!downloads.some(isMatchingDownload)) await once(tab.events, "download", { signal });
  });
  const download = downloads.find(isMatchingDownload)!;
  const { filename } = download;
  const removeFromPending = (): void =>
    void (downloads.includes(download) && downloads.splice(downloads.indexOf(download), 1));
  claimedDownloads.add(download);
  call.onEnd(() => claimedDownloads.delete(download));

  const name = quoteString(truncate(filename, 200));
  const timeoutError = new TabwireError(
    "timeout",
    `${name} is still downloading, or the browser is asking where to save it. Call again.`,
  );
  const source = await call.withTimeoutReason(timeoutError, () => raceWithSignal(download.path, signal));
  if (source === undefined || !(await stat(source).catch(ignoreError))?.isFile()) {
    removeFromPending();
    throw source === undefined
      ? new TabwireError(
          "navigation_failed",
          `The download of ${name} failed or was cancelled. Start it again, or use download_url.`,
        )
      : new TabwireError("not_found", `${name} was moved, or the browser runs on another machine. Use download_url.`);
  }
  const saved = await saveDownload(context, savePath, filename, createReadStream(source, { signal }));
  removeFromPending();
  // Keeps the original file wherever the user may expect it.
  if (browser.driver.info.launched && tab.lastUserInputTime === undefined && source !== saved.path)
    await rm(source).catch(ignoreError);
  return { saved, url: truncateUrl(download.url), filename };
};

/** Only the page that made a blob can read it. */
async function fetchBlob({ driver, frameId, signal }: PageSession, url: string): Promise<FetchResult> {
  type Slice = { type: string; size: number; base64: string };
  const readSlice = (start: number): Promise<Slice> => {
    const args = [url, start, start + BLOB_SLICE_BYTES].map((value) => ({ value }));
    return driver.evaluate(
      frameId,
      { source: readBlobSliceSource, args, userGesture: false },
      signal,
    ) as Promise<Slice>;
  };
  const first = await readSlice(0);
  async function* readBodyChunks(): AsyncIterable<Uint8Array> {
    for (let start = 0; start < first.size; start += BLOB_SLICE_BYTES)
      yield Buffer.from((start === 0 ? first : await readSlice(start)).base64, "base64");
  }
  return { url: new URL(url), headers: new Headers({ "content-type": first.type }), body: readBodyChunks() };
}

function getFilename({ url, headers }: FetchResult, contentType: string | undefined): string {
  const headerFilename = parseDisposition(headers.get("content-disposition") ?? "inline").parameters.filename;
  const name =
    headerFilename || (url.protocol.startsWith("http") && unescape(posix.basename(url.pathname))) || "download";
  const extension = Object.keys(mimes).find((candidate) => mimes[candidate] === contentType);
  return name.includes(".") || !extension || contentType === "application/octet-stream" ? name : `${name}.${extension}`;
}

export const downloadUrl: Handler<"download_url"> = async ({ url, savePath, maxBytes }, context) => {
  const { page, call } = context;
  const absoluteUrl = /^\.{0,2}\//.test(url) ? URL.parse(url, page.url)?.href : normalizeUrl(url);
  if (absoluteUrl === undefined)
    throw new TabwireError(
      "invalid_input",
      `This tab shows no site that ${quoteString(truncate(url, 200))} could be on. Give an absolute URL.`,
    );
  const fetched = await (absoluteUrl.startsWith("blob:")
    ? fetchBlob(page, absoluteUrl)
    : fetchWithCookies(page, absoluteUrl));
  const tooLargeError = new TabwireError(
    "too_large",
    `The file has more than ${maxBytes} bytes. Raise maxBytes to get it.`,
  );
  if (Number(fetched.headers.get("content-length")) > maxBytes) throw tooLargeError;
  async function* readContent(): AsyncIterable<Uint8Array> {
    let bytes = 0;
    let reportedAt = Date.now();
    for await (const chunk of fetched.body) {
      if ((bytes += chunk.length) > maxBytes) throw tooLargeError;
      yield chunk;
      if (Date.now() - reportedAt < 1000) continue;
      reportedAt = Date.now();
      call.reportProgress(`Downloaded ${bytes} bytes.`);
    }
  }
  const contentType = fetched.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() || undefined;
  const filename = getFilename(fetched, contentType);
  const saved = await saveDownload(context, savePath, filename, readContent());
  return { saved, url: truncateUrl(fetched.url.href), filename, contentType };
};

export const waitForDownloadText: Formatter<"wait_for_download"> = ({ saved, url }) =>
  `${formatSavedFile(saved)}\nfrom ${quoteString(truncate(url, 300))}`;

export const downloadUrlText: Formatter<"download_url"> = (result) =>
  waitForDownloadText(result) + (result.contentType ? ` type=${quoteString(truncate(result.contentType, 100))}` : "");
