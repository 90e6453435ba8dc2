import type { PdfOptions } from "../../api/features.ts";
import type { CdpSession } from "../session.ts";
import { readStream } from "./io-stream.ts";

const CM_PER_INCH = 2.54;

export async function printPdf(
  session: CdpSession,
  options: PdfOptions,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer>> {
  const margin = options.margin / CM_PER_INCH;
  const { stream } = await session.cdp.Page.printToPDF(
    {
      paperWidth: options.width / CM_PER_INCH,
      paperHeight: options.height / CM_PER_INCH,
      marginTop: margin,
      marginRight: margin,
      marginBottom: margin,
      marginLeft: margin,
      landscape: options.landscape,
      printBackground: options.background,
      scale: options.scale,
      pageRanges: options.pageRanges.join(","),
      transferMode: "ReturnAsStream",
    },
    { signal },
  );
  return readStream(session, stream!, signal);
}
