// Stitches, scales and annotates images. libvips streams them on its own threads.
import sharp, { type Sharp } from "sharp";
import type { CaptureOptions } from "../../drivers/api/tab-driver.ts";
import type { Box } from "../../injected/protocol.ts";

const MAX_ANNOTATIONS = 2000;
/** The SVG renderer refuses a very tall image. */
const OVERLAY_HEIGHT = 4000;
const LABEL_HEIGHT = 13;

export interface Annotation extends Box {
  label: string;
}
interface ComposeOptions extends Pick<CaptureOptions, "format" | "quality"> {
  width: number;
  height: number;
  /** Output pixels per CSS pixel. Annotations are in CSS pixels. */
  scale: number;
  annotations: Annotation[];
  timeoutMs: number;
}

sharp.cache(false);

export async function composeImage(
  tiles: (Buffer | string)[],
  { width, height, scale, annotations, format, quality, timeoutMs }: ComposeOptions,
): Promise<Sharp> {
  const sizes = await Promise.all(tiles.map((tile) => sharp(tile, { limitInputPixels: false }).metadata()));
  const fullRegion = {
    left: 0,
    top: 0,
    width: sizes[0]!.width,
    height: sizes.reduce((sum, size) => sum + size.height, 0),
  };
  // `join` pads the last tile to the height of the others.
  let image =
    tiles.length === 1
      ? sharp(tiles[0], { limitInputPixels: false })
      : sharp(tiles, { join: { across: 1 }, limitInputPixels: false }).extract(fullRegion);
  if (width !== fullRegion.width || height !== fullRegion.height) image = image.resize(width, height, { fit: "fill" });
  const overlays = [];
  for (let top = 0; top < height; top += OVERLAY_HEIGHT) {
    const overlayHeight = Math.min(OVERLAY_HEIGHT, height - top);
    const visibleAnnotations = annotations
      .slice(0, MAX_ANNOTATIONS)
      .filter(
        (annotation) =>
          annotation.y * scale - LABEL_HEIGHT < top + overlayHeight && (annotation.y + annotation.height) * scale > top,
      );
    if (visibleAnnotations.length > 0)
      overlays.push({
        input: Buffer.from(renderOverlaySvg(visibleAnnotations, width, top, overlayHeight, scale)),
        left: 0,
        top,
      });
  }
  if (overlays.length > 0) image = image.composite(overlays);
  return image
    .timeout({ seconds: Math.min(3600, Math.max(1, Math.ceil(timeoutMs / 1000))) })
    .toFormat(format, format === "png" ? { compressionLevel: 2 } : { quality });
}

function renderOverlaySvg(
  annotations: Annotation[],
  width: number,
  offsetY: number,
  height: number,
  scale: number,
): string {
  const shapes = annotations.map((annotation) => {
    const [x, y] = [annotation.x * scale, annotation.y * scale];
    const [left, top] = [Math.max(0, x - 1), Math.max(0, y - LABEL_HEIGHT)];
    return (
      `<rect x="${x}" y="${y}" width="${annotation.width * scale}" height="${annotation.height * scale}" fill="none" stroke="#d0006f" stroke-width="1.5"/>` +
      `<rect x="${left}" y="${top}" width="${annotation.label.length * 7 + 5}" height="${LABEL_HEIGHT}" fill="#d0006f"/>` +
      `<text x="${left + 2}" y="${top + 10}" font-family="monospace" font-size="11" font-weight="bold" fill="#fff">${annotation.label}</text>`
    );
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 ${offsetY} ${width} ${height}">${shapes.join("")}</svg>`;
}
