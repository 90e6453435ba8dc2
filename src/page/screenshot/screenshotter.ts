import { createReadStream } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { ignoreError, noop } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { CaptureOptions } from "../../drivers/api/tab-driver.ts";
import type { Box, ViewportMetrics } from "../../injected/protocol.ts";
import { hasElement, queryAllFrames, registerAllClosedShadowRoots } from "../actions/element-resolver.ts";
import type { Annotation } from "./compose-image.ts";
import type { PageSession } from "../page-session.ts";
import {
  needsViewportPreparation,
  toMainFrameBoxes,
  type ViewportOptions,
  withPreparedViewport,
} from "./prepare-viewport.ts";

/** Above about 16,000 device pixels a capture can hang or return no data. */
const MAX_CAPTURE_HEIGHT_PX = 8000;
/** A photographic tile takes two bytes per pixel, and is copied several times in memory. */
const MAX_TILE_PIXELS = 4_000_000;
const MAX_IMAGE_PIXELS = 1_000_000_000;
const MAX_EDGE_PX = { png: Infinity, jpeg: 65_500, webp: 16_383 };
/** MCP hosts downscale larger images before the model sees them, which would invalidate `factor`. */
const MAX_MODEL_WIDTH = 1568;
const MAX_MODEL_HEIGHT = 4000;

export interface ScreenshotOptions extends ViewportOptions {
  format: CaptureOptions["format"];
  quality?: number | undefined;
  scale?: number | undefined;
  annotate?: boolean | undefined;
  forModel: boolean;
}
interface Screenshot {
  /** A stream must be read before `consume` resolves. */
  data: Buffer | Readable;
  width: number;
  height: number;
  factor: number;
}

export async function captureScreenshot<T>(
  page: PageSession,
  options: ScreenshotOptions,
  consume: (screenshot: Screenshot) => Promise<T>,
): Promise<T> {
  if (options.fullPage && hasElement(options))
    throw new TabwireError("invalid_input", "Give fullPage or an element, not both.");
  // Tiles are stored on disk, so that memory use does not grow with the page.
  let tempDirectory: string | undefined;
  const createTempPath = async (name: string): Promise<string> =>
    join((tempDirectory ??= await mkdtemp(join(tmpdir(), "tabwire-"))), name);
  const capture = createCaptureFunction(page, options);
  try {
    return await consume(
      await withPreparedViewport(page, options, (area, metrics) =>
        captureArea(page, options, area, metrics, { capture, createTempPath }),
      ),
    );
  } finally {
    if (tempDirectory) await rm(tempDirectory, { recursive: true, force: true, maxRetries: 3 });
  }
}

interface CaptureContext {
  capture: (request: CaptureOptions) => Promise<Buffer>;
  createTempPath: (name: string) => Promise<string>;
}

/** A PNG of the current viewport needs no metrics, so it is requested concurrently with them. */
function createCaptureFunction({ driver, signal }: PageSession, options: ScreenshotOptions): CaptureContext["capture"] {
  const canCaptureEarly = options.format === "png" && !options.annotate && !needsViewportPreparation(options);
  const earlyCapture = canCaptureEarly
    ? driver.captureScreenshot({ format: "png" }, signal).catch(ignoreError)
    : undefined;
  return async (request) =>
    Buffer.from((await earlyCapture) ?? (await driver.captureScreenshot(request, signal)), "base64");
}

async function captureArea(
  page: PageSession,
  options: ScreenshotOptions,
  clipArea: Box | undefined,
  metrics: ViewportMetrics,
  { capture, createTempPath }: CaptureContext,
): Promise<Screenshot> {
  const { format, quality } = options;
  const area = clipArea ?? metrics.visualViewport ?? metrics.viewport;
  const pixelRatio = metrics.pixelRatio * (clipArea ? 1 : (metrics.visualViewport?.zoom ?? 1));
  const scale = options.forModel
    ? Math.min(options.scale ?? 1, MAX_MODEL_WIDTH / area.width, MAX_MODEL_HEIGHT / area.height)
    : (options.scale ?? pixelRatio);
  const [width, height] = [Math.max(1, Math.round(area.width * scale)), Math.max(1, Math.round(area.height * scale))];
  if (
    Math.max(width, height) > MAX_EDGE_PX[format] ||
    area.width * area.height * Math.max(scale, pixelRatio) ** 2 > MAX_IMAGE_PIXELS
  ) {
    const hint = format === "png" ? "Take it in parts, by element" : "Use png, or a smaller scale";
    throw new TabwireError("too_large", `A ${width}×${height} image is too large for ${format}. ${hint}.`);
  }
  const factor = Math.round(1000 / scale) / 1000;
  const annotations = options.annotate ? await getControlAnnotations(page, metrics, area) : [];
  const { capabilities } = page.tab.browser;
  const isTall = clipArea !== undefined && clipArea.height * pixelRatio > MAX_CAPTURE_HEIGHT_PX;
  const size = { width, height, factor };
  if (!isTall && scale === pixelRatio && annotations.length === 0)
    return { data: await capture({ format, quality, clip: clipArea }), ...size };

  const { composeImage } = await import("./compose-image.ts");
  const composition = { width, height, scale, annotations, format, quality, timeoutMs: page.call.getRemainingMs() };
  if (!isTall)
    return {
      data: await (await composeImage([await capture({ format: "png", clip: clipArea })], composition)).toBuffer(),
      ...size,
    };

  // Capture at a reduced scale: on a tall page, most of the time goes to pixels that downscaling would discard.
  const captureScale = capabilities.has("scaledCapture")
    ? Math.min(1, 2 ** Math.ceil(Math.log2((scale * 1.5) / pixelRatio)))
    : 1;
  const files: string[] = [];
  const clips = splitIntoTiles(clipArea, computeTileHeight(clipArea.width, pixelRatio * captureScale));
  for (const clip of clips) {
    page.call.reportProgress(`Capturing part ${files.length + 1} of ${clips.length}.`);
    files.push(await createTempPath(`${files.length}.png`));
    await writeFile(files.at(-1)!, await capture({ format: "png", clip, scale: captureScale }));
  }
  page.call.reportProgress("Joining the parts.");
  const file = await createTempPath(`whole.${format}`);
  await (await composeImage(files, composition)).toFile(file);
  return { data: createReadStream(file, { highWaterMark: 2 ** 20 }).on("error", noop), ...size };
}

/**
 * Returns a height in CSS pixels that is closest to a whole number of device pixels. Otherwise each seam loses or
 * repeats a row.
 */
function computeTileHeight(width: number, pixelRatio: number): number {
  const maxHeight = Math.floor(Math.min(MAX_CAPTURE_HEIGHT_PX, MAX_TILE_PIXELS / (width * pixelRatio)) / pixelRatio);
  const getRoundingError = (height: number): number => Math.abs(height * pixelRatio - Math.round(height * pixelRatio));
  let best = maxHeight;
  for (let height = maxHeight; height > maxHeight / 2 && getRoundingError(best) > 0.001; height--)
    if (getRoundingError(height) < getRoundingError(best)) best = height;
  return best;
}

function splitIntoTiles(area: Box, height: number): Box[] {
  const count = Math.ceil(area.height / height);
  return Array.from({ length: count }, (_, index) => ({
    ...area,
    y: area.y + index * height,
    height: Math.min(height, area.height - index * height),
  }));
}

async function getControlAnnotations(page: PageSession, metrics: ViewportMetrics, area: Box): Promise<Annotation[]> {
  await registerAllClosedShadowRoots(page);
  const frames = await queryAllFrames(page, async (frameId) => {
    const controls = await page.callInjected(frameId, "getControlBoxes", undefined);
    const boxes = await toMainFrameBoxes(
      page,
      frameId,
      controls.map(({ box }) => box),
    );
    const { x, y } = metrics.viewport;
    return boxes.map((box, index) => ({
      ...box,
      x: box.x + x - area.x,
      y: box.y + y - area.y,
      label: controls[index]!.uid,
    }));
  });
  return frames
    .flatMap(({ result }) => result ?? [])
    .filter(({ x, y, width, height }) => x + width > 0 && y + height > 0 && x < area.width && y < area.height);
}
