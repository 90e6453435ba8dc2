import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CdpClient } from "../../../../generated/cdp/client.ts";
import { ignoreError } from "../../../utils/async.ts";
import type { Download } from "../../api/recorded-events.ts";

/** Enables download events without changing the browser's download directory. */
export function enableDownloadEvents({ Browser }: CdpClient): void {
  Browser.setDownloadBehavior({ behavior: "default", eventsEnabled: true }).catch(ignoreError);
}

/** Downloads in tabwire's isolated contexts, for each of which Chromium would otherwise prompt for a destination. */
export class IsolatedDownloads {
  /** The browser creates this directory on demand. */
  readonly #downloadPath = join(tmpdir(), `tabwire-downloads-${randomUUID()}`);

  async accept({ Browser }: CdpClient, browserContextId: string): Promise<void> {
    const destination = { browserContextId, downloadPath: this.#downloadPath };
    await Browser.setDownloadBehavior({ behavior: "allowAndName", eventsEnabled: true, ...destination }).catch(
      ignoreError,
    );
  }

  async discard(): Promise<void> {
    await rm(this.#downloadPath, { recursive: true, force: true }).catch(ignoreError);
  }
}

export function watchDownloads({ Browser }: CdpClient, report: (download: Omit<Download, "openerId">) => void): void {
  const activeDownloads = new Map<string, (path: string | undefined) => void>();
  Browser.on("downloadWillBegin", ({ guid, frameId, url, suggestedFilename: filename }) => {
    report({ frameId, url, filename, path: new Promise((resolve) => activeDownloads.set(guid, resolve)) });
  });
  Browser.on("downloadProgress", ({ guid, state, filePath }) => {
    if (state === "inProgress") return;
    activeDownloads.get(guid)?.(filePath);
    activeDownloads.delete(guid);
  });
}
