import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type { Download } from "../../api/recorded-events.ts";

export const DOWNLOAD_EVENTS = ["browsingContext.downloadWillBegin", "browsingContext.downloadEnd"] as const;

export function watchDownloads(bidi: BidiClient, report: (download: Omit<Download, "openerId">) => void): void {
  // Firefox assigns no id to a download, and one from a link's `download` attribute has no navigation either.
  const activeDownloads: { key: string; end: (path: string | undefined) => void }[] = [];
  bidi.browsingContext.on("downloadWillBegin", ({ context: frameId, navigation, url, suggestedFilename: filename }) => {
    const key = `${navigation} ${url}`;
    report({ frameId, url, filename, path: new Promise((end) => activeDownloads.push({ key, end })) });
  });
  bidi.browsingContext.on("downloadEnd", (event) => {
    const index = activeDownloads.findIndex(({ key }) => key === `${event.navigation} ${event.url}`);
    if (index >= 0)
      activeDownloads.splice(index, 1)[0]!.end((event.status === "complete" && event.filepath) || undefined);
  });
}
