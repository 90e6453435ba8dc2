// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class EmulateCommand extends ToolCommand {
  static override paths = [["emulate"]];
  readonly spec: CommandSpec = {
    tool: "emulate",
    parameters: {
      device: { "type": "string" },
      landscape: { "type": "boolean" },
      width: { "type": "number" },
      height: { "type": "number" },
      deviceScaleFactor: { "type": "number" },
      mobile: { "type": "boolean" },
      touch: { "type": "boolean" },
      userAgent: { "type": "string" },
      locale: { "type": "string" },
      timezone: { "type": "string" },
      geolocation: { "type": "json" },
      colorScheme: { "type": "string" },
      reducedMotion: { "type": "boolean" },
      mediaFeatures: { "type": "json" },
      media: { "type": "string" },
      visionDeficiency: { "type": "string" },
      cpuThrottlingRate: { "type": "number" },
      networkConditions: { "type": "string" },
      latencyMs: { "type": "number" },
      downloadKbps: { "type": "number" },
      uploadKbps: { "type": "number" },
      headers: { "type": "json" },
      clear: { "type": "string", "list": true },
      clearOverrides: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["device"],
    help: [
      "Usage: tabwire emulate [device] [flags]",
      "",
      "Emulate a device, locale, time zone, location, colour scheme, slow CPU or slow network in a tab.",
      "",
      "Overrides combine, and last across navigations until you clear them or release the browser. With no",
      "parameters it lists them. Firefox has size, pixel ratio, user agent, locale, time zone, geolocation,",
      "offline and headers, and refuses the rest.",
      "",
      "Flags:",
      "  --device <string>           A preset such as iPhone 16, Pixel 8, iPad Mini or Desktop. Other",
      "                              parameters override its parts.",
      "  --landscape                 Landscape orientation, or with false portrait.",
      "  --width <number>            The viewport's width in CSS pixels.",
      "  --height <number>           The viewport's height in CSS pixels.",
      "  --device-scale-factor <number>",
      "                              The device pixel ratio.",
      "  --mobile                    Lay out as a phone does, by the viewport meta tag.",
      "  --touch                     Report a touch screen.",
      "  --user-agent <string>       The User-Agent.",
      "  --locale <string>           Such as de-DE: for Intl, navigator and Accept-Language.",
      "  --timezone <string>         Such as Asia/Tokyo.",
      "  --geolocation <json>        The position. The page also needs grant_permissions.",
      "  --color-scheme <light|dark>",
      "                              prefers-color-scheme.",
      "  --reduced-motion            prefers-reduced-motion.",
      "  --media-features <json>     Others, such as {\"forced-colors\":\"active\"} or",
      "                              {\"prefers-contrast\":\"more\"}.",
      "  --media <screen|print>      The CSS media type.",
      "  --vision-deficiency <achromatopsia|blurredVision|deuteranopia|protanopia|reducedContrast|tritanopia>",
      "                              Paint the page as it is seen with this.",
      "  --cpu-throttling-rate <number>",
      "                              How many times slower the CPU is.",
      "  --network-conditions <Offline|Slow 3G|Fast 3G|Slow 4G|Fast 4G|No emulation>",
      "                              A network preset.",
      "  --latency-ms <number>       The least time that a request takes.",
      "  --download-kbps <number>    Download speed in kilobits a second.",
      "  --upload-kbps <number>      Upload speed in kilobits a second.",
      "  --headers <json>            Added to the tab's requests; credentials only to the current page's",
      "                              origin. Replaces earlier ones.",
      "  --clear <viewport|touch|userAgent|locale|timezone|geolocation|media|mediaFeatures|visionDeficiency|cpuThrottlingRate|network|headers>",
      "                              Clear these overrides first. Repeat the flag for each item.",
      "  --clear-overrides           Clear all overrides first.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire emulate 'iPhone 16' --color-scheme dark",
      "  tabwire emulate --cpu-throttling-rate 4 --network-conditions 'Slow 4G'",
      "  tabwire emulate --clear-overrides",
      "",
    ].join("\n"),
  };
  deviceFlag = Option.String("--device");
  landscapeFlag = Option.String("--landscape", { tolerateBoolean: true });
  widthFlag = Option.String("--width");
  heightFlag = Option.String("--height");
  deviceScaleFactorFlag = Option.String("--deviceScaleFactor,--device-scale-factor");
  mobileFlag = Option.String("--mobile", { tolerateBoolean: true });
  touchFlag = Option.String("--touch", { tolerateBoolean: true });
  userAgentFlag = Option.String("--userAgent,--user-agent");
  localeFlag = Option.String("--locale");
  timezoneFlag = Option.String("--timezone");
  geolocationFlag = Option.String("--geolocation");
  colorSchemeFlag = Option.String("--colorScheme,--color-scheme");
  reducedMotionFlag = Option.String("--reducedMotion,--reduced-motion", { tolerateBoolean: true });
  mediaFeaturesFlag = Option.String("--mediaFeatures,--media-features");
  mediaFlag = Option.String("--media");
  visionDeficiencyFlag = Option.String("--visionDeficiency,--vision-deficiency");
  cpuThrottlingRateFlag = Option.String("--cpuThrottlingRate,--cpu-throttling-rate");
  networkConditionsFlag = Option.String("--networkConditions,--network-conditions");
  latencyMsFlag = Option.String("--latencyMs,--latency-ms");
  downloadKbpsFlag = Option.String("--downloadKbps,--download-kbps");
  uploadKbpsFlag = Option.String("--uploadKbps,--upload-kbps");
  headersFlag = Option.String("--headers");
  clearFlag = Option.Array("--clear");
  clearOverridesFlag = Option.String("--clearOverrides,--clear-overrides", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      device: this.deviceFlag,
      landscape: this.landscapeFlag,
      width: this.widthFlag,
      height: this.heightFlag,
      deviceScaleFactor: this.deviceScaleFactorFlag,
      mobile: this.mobileFlag,
      touch: this.touchFlag,
      userAgent: this.userAgentFlag,
      locale: this.localeFlag,
      timezone: this.timezoneFlag,
      geolocation: this.geolocationFlag,
      colorScheme: this.colorSchemeFlag,
      reducedMotion: this.reducedMotionFlag,
      mediaFeatures: this.mediaFeaturesFlag,
      media: this.mediaFlag,
      visionDeficiency: this.visionDeficiencyFlag,
      cpuThrottlingRate: this.cpuThrottlingRateFlag,
      networkConditions: this.networkConditionsFlag,
      latencyMs: this.latencyMsFlag,
      downloadKbps: this.downloadKbpsFlag,
      uploadKbps: this.uploadKbpsFlag,
      headers: this.headersFlag,
      clear: this.clearFlag,
      clearOverrides: this.clearOverridesFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
