import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { savedFile } from "../../src/tool-api/schemas.ts";

const savePath = z.string().min(1).optional().describe("The video to write: .mp4, .webm or .gif.");
const common = { group: "recording", effect: "read", needs: "cdp" } as const;

export const startScreenRecording = defineTool({
  ...common,
  name: "start_screen_recording",
  summary: "Start recording a video of a tab.",
  docs: "It continues across navigations and in the background, until stop_screen_recording. Needs ffmpeg.",
  keywords: ["video", "screencast", "capture", "demo", "gif"],
  input: z.object({
    savePath,
    maxDurationMs: z.int().min(100).max(3_600_000).default(600_000).describe("Record nothing after this long."),
  }),
  output: z.object({ path: z.string().describe("Where the video will be.") }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  examples: [{ savePath: "checkout.mp4" }],
});

export const stopScreenRecording = defineTool({
  ...common,
  name: "stop_screen_recording",
  summary: "Stop recording, and write the video.",
  docs: "It plays at the real speed. If encoding fails, the frames are kept and you can call this again.",
  keywords: ["video", "screencast"],
  input: z.object({ savePath }),
  output: z.object({
    saved: savedFile,
    durationMs: z.int(),
    frames: z.int().describe("How many frames the tab painted."),
    width: z.int(),
    height: z.int(),
  }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  worksWhenBlocked: true,
  timeoutMs: 300_000,
});
