import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";

const size = z.int().min(50).max(10_000);
const kbps = z.number().min(1).max(10_000_000);
const overrideName = z.enum([
  "viewport",
  "touch",
  "userAgent",
  "locale",
  "timezone",
  "geolocation",
  "media",
  "mediaFeatures",
  "visionDeficiency",
  "cpuThrottlingRate",
  "network",
  "headers",
]);

const emulationResult = z.object({
  overrides: z.record(z.string(), z.string()).describe("Every override now active in this tab."),
  width: z.int().describe("The page's own innerWidth."),
  height: z.int(),
  pixelRatio: z.number(),
});

export const emulate = defineTool({
  name: "emulate",
  group: "emulation",
  effect: "write",
  networkInputs: ["networkConditions", "latencyMs", "downloadKbps", "uploadKbps"],
  summary: "Emulate a device, locale, time zone, location, colour scheme, slow CPU or slow network in a tab.",
  docs: "Overrides combine, and last across navigations until you clear them or release the browser. With no parameters it lists them. Firefox has size, pixel ratio, user agent, locale, time zone, geolocation, offline and headers, and refuses the rest.",
  keywords: ["mobile", "phone", "responsive", "dark mode", "throttle", "offline", "3g", "language", "gps", "print"],
  input: z.object({
    device: z
      .string()
      .min(1)
      .optional()
      .describe("A preset such as iPhone 16, Pixel 8, iPad Mini or Desktop. Other parameters override its parts."),
    landscape: z.boolean().optional().describe("Landscape orientation, or with false portrait."),
    width: size.optional().describe("The viewport's width in CSS pixels."),
    height: size.optional().describe("The viewport's height in CSS pixels."),
    deviceScaleFactor: z.number().min(0.5).max(5).optional().describe("The device pixel ratio."),
    mobile: z.boolean().optional().describe("Lay out as a phone does, by the viewport meta tag."),
    touch: z.boolean().optional().describe("Report a touch screen."),
    userAgent: z
      .string()
      .regex(/^[ -~]{1,1000}$/, "must be at most 1000 printable ASCII characters")
      .optional()
      .describe("The User-Agent."),
    locale: z.string().min(1).max(100).optional().describe("Such as de-DE: for Intl, navigator and Accept-Language."),
    timezone: z.string().min(1).max(100).optional().describe("Such as Asia/Tokyo."),
    geolocation: z
      .strictObject({
        latitude: z.number().min(-90).max(90),
        longitude: z.number().min(-180).max(180),
        accuracy: z.number().min(0).default(10),
      })
      .optional()
      .describe("The position. The page also needs grant_permissions."),
    colorScheme: z.enum(["light", "dark"]).optional().describe("prefers-color-scheme."),
    reducedMotion: z.boolean().optional().describe("prefers-reduced-motion."),
    mediaFeatures: z
      .record(z.string(), z.string())
      .optional()
      .describe('Others, such as {"forced-colors":"active"} or {"prefers-contrast":"more"}.'),
    media: z.enum(["screen", "print"]).optional().describe("The CSS media type."),
    visionDeficiency: z
      .enum(["achromatopsia", "blurredVision", "deuteranopia", "protanopia", "reducedContrast", "tritanopia"])
      .optional()
      .describe("Paint the page as it is seen with this."),
    cpuThrottlingRate: z.number().min(1).max(20).optional().describe("How many times slower the CPU is."),
    networkConditions: z
      .enum(["Offline", "Slow 3G", "Fast 3G", "Slow 4G", "Fast 4G", "No emulation"])
      .optional()
      .describe("A network preset."),
    latencyMs: z.number().min(0).max(60_000).optional().describe("The least time that a request takes."),
    downloadKbps: kbps.optional().describe("Download speed in kilobits a second."),
    uploadKbps: kbps.optional().describe("Upload speed in kilobits a second."),
    headers: z
      .record(z.string(), z.string())
      .optional()
      .describe("Added to the tab's requests; credentials only to the current page's origin. Replaces earlier ones."),
    clear: z.array(overrideName).optional().describe("Clear these overrides first."),
    clearOverrides: z.boolean().optional().describe("Clear all overrides first."),
  }),
  output: emulationResult,
  positional: ["device"],
  opensTab: true,
  examples: [
    { device: "iPhone 16", colorScheme: "dark" },
    { networkConditions: "Slow 4G", cpuThrottlingRate: 4 },
    { clearOverrides: true },
  ],
});

export const resizePage = defineTool({
  name: "resize_page",
  group: "emulation",
  effect: "write",
  summary: "Give a tab's viewport an exact size.",
  docs: "The window and other tabs keep their size. emulate with clearOverrides undoes it.",
  keywords: ["window", "responsive", "breakpoint", "width"],
  input: z.object({ width: size.describe("In CSS pixels."), height: size.describe("In CSS pixels.") }),
  output: emulationResult,
  positional: ["width", "height"],
  opensTab: true,
  examples: [{ width: 768, height: 1024 }],
});
