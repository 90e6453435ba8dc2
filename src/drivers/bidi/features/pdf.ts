import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type { PdfOptions } from "../../api/features.ts";

export async function printPdf(
  bidi: BidiClient,
  context: string,
  { width, height, margin, landscape, background, scale, pageRanges }: PdfOptions,
  signal: AbortSignal,
): Promise<Buffer> {
  const { data } = await bidi.browsingContext.print(
    {
      context,
      page: { width, height },
      margin: { top: margin, right: margin, bottom: margin, left: margin },
      orientation: landscape ? "landscape" : "portrait",
      background,
      scale,
      pageRanges,
    },
    { signal },
  );
  return Buffer.from(data, "base64");
}
