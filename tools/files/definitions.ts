import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { savedFile } from "../../src/tool-api/schemas.ts";

const destination = {
  savePath: z
    .string()
    .min(1)
    .optional()
    .describe("The file to write. Default: the download's name in the artifact directory, numbered if it exists."),
};

const download = z.object({
  saved: savedFile,
  url: z.string(),
  filename: z.string().describe("As the site named it."),
});

export const waitForDownload = defineTool({
  name: "wait_for_download",
  group: "files",
  effect: "read",
  summary: "Wait for a download that the tab started to finish, and get its file.",
  docs: "Call it after the click, or before: each call takes the oldest download that no call has taken yet. In the user's own browser the download stays where the browser put it, and this makes a copy.",
  keywords: ["file", "export", "csv", "attachment", "save"],
  input: z.object({
    filter: z.string().min(1).optional().describe("Only a download whose name or URL contains this."),
    ...destination,
  }),
  output: download,
  positional: ["savePath"],
  paths: { savePath: "write" },
  needs: "downloads",
  timeoutMs: 60_000,
  skipsQueue: true,
  worksWhenBlocked: true,
  examples: [{}, { filter: ".csv", savePath: "report.csv" }],
  recordInFlow: true,
});

export const downloadUrl = defineTool({
  name: "download_url",
  group: "files",
  effect: "navigate",
  summary: "Save a URL to a file, with the tab's cookies.",
  docs: "Streams to disk. The request comes from tabwire and not from the browser, so the tab's mocks and the browser's proxy do not apply.",
  keywords: ["fetch", "file", "image", "attachment", "authenticated", "curl"],
  input: z.object({
    url: z.string().min(1).describe("An http, https, data or blob URL, or a path on the page's site (/a or ./a)."),
    maxBytes: z
      .int()
      .min(1)
      .default(2 ** 31)
      .describe("Reject a file larger than this."),
    ...destination,
  }),
  output: download.extend({ contentType: z.string().optional() }),
  positional: ["url", "savePath"],
  paths: { savePath: "write" },
  timeoutMs: 300_000,
  opensTab: true,
  skipsQueue: true,
  worksWhenBlocked: true,
  examples: [{ url: "/invoices/42.pdf" }],
});

export const savePdf = defineTool({
  name: "save_pdf",
  group: "files",
  effect: "read",
  summary: "Print the page to a PDF file.",
  keywords: ["export", "paper", "document"],
  input: z.object({
    savePath: z.string().min(1).optional().describe("Default: a new file in the artifact directory."),
    format: z.enum(["letter", "legal", "tabloid", "a3", "a4", "a5"]).default("letter").describe("The paper's size."),
    landscape: z.boolean().default(false).describe("Landscape orientation."),
    background: z.boolean().default(true).describe("Print background colours and images."),
    scale: z.number().min(0.1).max(2).default(1).describe("How large the content is printed."),
    marginMm: z.number().min(0).max(70).default(10).describe("The margin on each side."),
    pageRanges: z
      .string()
      .regex(/^ *[1-9]\d{0,5}(-\d{1,6})? *(, *[1-9]\d{0,5}(-\d{1,6})? *)*$/, "give pages like 1-3,5")
      .optional()
      .describe("Such as 1-3,5. Default: all."),
  }),
  output: z.object({ saved: savedFile }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  timeoutMs: 60_000,
  examples: [{ savePath: "receipt.pdf", format: "a4" }],
});
