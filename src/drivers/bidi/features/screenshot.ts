import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { TabwireError } from "../../../utils/errors.ts";
import type { CaptureOptions } from "../../api/tab-driver.ts";

export async function captureScreenshot(
  bidi: BidiClient,
  context: string,
  { format, quality, clip }: CaptureOptions,
  signal: AbortSignal,
): Promise<string> {
  const params: Bidi.BrowsingContext.CaptureScreenshotParameters = {
    context,
    format: { type: `image/${format}`, ...(quality === undefined ? {} : { quality: quality / 100 }) },
    ...(clip ? { origin: "document", clip: { type: "box", ...clip } } : {}),
  };
  const { data } = await bidi.browsingContext.captureScreenshot(params, { signal });
  if (data) return data;
  throw new TabwireError(
    "too_large",
    `Firefox could not encode so large a ${format} image. Use png, or a smaller area.`,
  );
}
