import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { takeSnapshot as capturePageSnapshot } from "../../src/page/snapshot/take-snapshot.ts";
import { formatPageHeader, formatSavedFile } from "../action-text.ts";

export const takeSnapshot: Handler<"take_snapshot"> = async (input, { page, save }) => {
  if (input.savePath === undefined) return capturePageSnapshot(page, input);
  const { url, title, snapshot } = await capturePageSnapshot(page, { ...input, maxTokens: 0 });
  return { url, title, saved: await save(input.savePath, `${snapshot}\n`) };
};

export const takeSnapshotText: Formatter<"take_snapshot"> = ({ url, title, snapshot, saved }) =>
  saved ? formatSavedFile(saved) : `${formatPageHeader({ title, url })}\n${snapshot || "… nothing to show"}`;
