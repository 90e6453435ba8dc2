// Static capability table for each browser kind, available without launching a browser.
import type { Capability } from "../../tool-api/capability.ts";
import type { BrowserOptions } from "./browser-options.ts";

type BrowserKind = "chromium" | "extension" | "firefox";

/** For each capability, the browser kinds that lack it and the reason. */
const UNSUPPORTED_REASONS: Record<Capability, Partial<Record<BrowserKind, string>>> = {
  browserCommands: { extension: "Chrome does not let an extension set permissions or install other extensions." },
  cdp: { firefox: "Firefox does not support the Chrome DevTools Protocol." },
  downloads: { extension: "Chrome does not tell an extension's debugger where a download goes; download_url works." },
  failureReasons: { firefox: "Firefox can fail a request in only one way." },
  focusEmulation: { firefox: "Firefox has no command that emulates page focus." },
  heapSnapshots: {
    firefox: "Firefox has no command that takes a heap snapshot.",
    extension: "Chrome does not let an extension use the heap profiler.",
  },
  isolatedContexts: { extension: "Chrome does not let an extension create a browser context." },
  nativeDrag: { firefox: "Firefox's automated pointer never drops, so HTML5 drag events are synthetic." },
  ruleSources: { firefox: "Firefox shows only the CSS rules that a page can read, without their line numbers." },
  scaledCapture: { firefox: "Firefox captures only at full size, so a scaled screenshot of a tall page takes longer." },
  secondSession: {
    firefox: "Firefox does not support the Chrome DevTools Protocol.",
    extension: "Chrome gives an extension only one session with a tab.",
  },
  stopScript: { firefox: "Firefox has no command that terminates a running script." },
  workers: {
    extension: "Chrome does not let an extension list workers.",
    firefox: "Firefox cannot run scripts in a worker or report on one alone.",
  },
};

const CAPABILITIES = Object.keys(UNSUPPORTED_REASONS) as Capability[];

export function getBrowserKind(browserOptions: BrowserOptions): BrowserKind {
  if (browserOptions.browser === "firefox") return "firefox";
  return browserOptions.extension ? "extension" : "chromium";
}

/** Returns the user-facing reason why `capability` is unsupported, or `undefined` if it is supported. */
export function getUnsupportedReason(browserOptions: BrowserOptions, capability: Capability): string | undefined {
  return UNSUPPORTED_REASONS[capability][getBrowserKind(browserOptions)];
}

export function getCapabilities(browserOptions: BrowserOptions): ReadonlySet<Capability> {
  return new Set(CAPABILITIES.filter((capability) => getUnsupportedReason(browserOptions, capability) === undefined));
}

export function getMissingCapabilities(browserOptions: BrowserOptions): { capability: Capability; reason: string }[] {
  return CAPABILITIES.flatMap((capability) => {
    const reason = getUnsupportedReason(browserOptions, capability);
    return reason === undefined ? [] : [{ capability, reason }];
  });
}
