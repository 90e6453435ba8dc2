import { hasErrorCode, TabwireError } from "../../src/utils/errors.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";
import { formatSavedFile } from "../action-text.ts";

/** Width and height in cm. */
const PAPER_SIZES = {
  letter: [21.59, 27.94],
  legal: [21.59, 35.56],
  tabloid: [27.94, 43.18],
  a3: [29.7, 42],
  a4: [21, 29.7],
  a5: [14.8, 21],
} as const;

export const savePdf: Handler<"save_pdf"> = async (input, { page, call, save }) => {
  if (page.frameId !== page.driver.mainFrameId)
    throw new TabwireError("invalid_input", "save_pdf prints a whole tab, not a frame. Leave out the frame: target.");
  const [width, height] = PAPER_SIZES[input.format];
  const pageRanges = input.pageRanges?.replaceAll(" ", "").split(",") ?? [];
  const printer = await page.driver.loadFeature("printer");
  const options = { ...input, width, height, margin: input.marginMm / 10, pageRanges };
  const content = await printer.print(options, page.signal).catch((error: unknown) => {
    if (!hasErrorCode(error, "protocol_error") || pageRanges.length === 0) throw error;
    throw new TabwireError(
      "invalid_input",
      `The pages ${input.pageRanges} could not be printed. Check that they exist.`,
      false,
      { cause: error },
    );
  });
  return { saved: await save(input.savePath ?? (await createArtifactPath(call.info, "page", "pdf")), content) };
};

export const savePdfText: Formatter<"save_pdf"> = ({ saved }) => formatSavedFile(saved);
