import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";
import { captureScreenshot, type ScreenshotOptions } from "../../src/page/screenshot/screenshotter.ts";
import { formatSavedFile } from "../action-text.ts";

const FORMATS_BY_EXTENSION: Record<string, ScreenshotOptions["format"]> = {
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".webp": "webp",
  ".png": "png",
};

export const takeScreenshot: Handler<"take_screenshot"> = async (input, { page, call, save }) => {
  const { info } = call;
  const format =
    input.format ??
    FORMATS_BY_EXTENSION[extname(input.savePath ?? "").toLowerCase()] ??
    (input.quality === undefined ? "png" : "jpeg");
  const forModel = info.face === "mcp" && input.savePath === undefined;
  return captureScreenshot(page, { ...input, format, forModel }, async ({ data, ...size }) => {
    const path =
      input.savePath ?? (info.face === "cli" ? await createArtifactPath(info, "screenshot", format) : undefined);
    if (path !== undefined) return { ...size, saved: await save(path, data) };
    const bytes = Buffer.isBuffer(data) ? data : await buffer(data);
    return { ...size, image: { data: bytes.toString("base64"), mimeType: `image/${format}` } };
  });
};

export const takeScreenshotText: Formatter<"take_screenshot"> = ({ width, height, factor, saved }) => {
  if (saved) return `${formatSavedFile(saved)} (${width}×${height})`;
  const hint = factor > 2 ? " It is much reduced: for detail, take an element or use savePath." : "";
  return `${width}×${height} image. Multiply its pixels by ${factor} for CSS pixels.${hint}`;
};
