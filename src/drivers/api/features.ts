// Optional driver features. Each module is loaded, and its protocol domain enabled, when a tab first uses it.
import type { NetworkDriver } from "./network.ts";
import type { ProtocolChannel } from "../../protocol/channel.ts";
import { TabwireError } from "../../utils/errors.ts";
import type { StyleRule } from "../../injected/protocol.ts";
import type { NodeHandle, Viewport } from "./types.ts";

export interface NetworkConditions {
  offline: boolean;
  latencyMs: number;
  /** 0 is unlimited. */
  downloadKbps: number;
  uploadKbps: number;
}

export interface Overrides {
  viewport: Viewport;
  touch: boolean;
  userAgent: string;
  locale: string;
  timezone: string;
  geolocation: { latitude: number; longitude: number; accuracy: number };
  media: "screen" | "print";
  mediaFeatures: Record<string, string>;
  visionDeficiency:
    | "achromatopsia"
    | "blurredVision"
    | "deuteranopia"
    | "protanopia"
    | "reducedContrast"
    | "tritanopia";
  cpuThrottlingRate: number;
  network: NetworkConditions;
  headers: Record<string, string>;
}
export type OverrideName = keyof Overrides;
export type PartialOverrides = { [Name in OverrideName]?: Overrides[Name] | undefined };

export interface Emulator {
  /** Returns the `overrides` that this browser cannot emulate, named as in the `emulate` tool. */
  getUnsupportedOverrides(overrides: PartialOverrides): string[];
  /**
   * Sets each override in `names` to its value in `allOverrides`, or clears it if absent. Also applies to cross-site
   * frames.
   */
  apply(names: OverrideName[], allOverrides: PartialOverrides, signal: AbortSignal): Promise<void>;
}

export interface Permissions {
  /** Returns the id of the tab's browser context, which is the scope of a permission override. */
  getContextId(signal: AbortSignal): Promise<string>;
  /** Clears the override if `state` is undefined. Works after the tab has closed. */
  set(name: string, origin: string, state: "granted" | "denied" | undefined, signal: AbortSignal): Promise<void>;
}

export interface StyleInspector {
  /** Returns the element's own rules, highest precedence first, then each ancestor's. */
  getMatchedRules(
    frameId: string,
    node: NodeHandle,
    pseudo: string | undefined,
    signal: AbortSignal,
  ): Promise<StyleRule[]>;
}

export interface Profiler {
  startTrace(signal: AbortSignal): Promise<void>;
  /** The trace, as gzipped JSON. */
  stopTrace(signal: AbortSignal): Promise<{ chunks: AsyncIterable<Buffer>; truncated: boolean }>;
  discardTrace(): Promise<void>;
  takeHeapSnapshot(signal: AbortSignal): AsyncIterable<Buffer>;
  /**
   * Runs `callback` with a second session to the tab, so that the domains and overrides it enables are reset on detach.
   */
  withTemporarySession<T>(callback: (sessions: TemporarySessions) => Promise<T>, signal: AbortSignal): Promise<T>;
}

export interface TemporarySessions {
  rootId: string;
  /** Returns the root session or one of its descendants. The event `*` receives every event as a complete message. */
  get(id: string): ProtocolChannel;
}

export interface ScreencastFrame {
  jpeg: Buffer;
  /** On the browser's clock. */
  timestampSeconds: number;
  width: number;
  height: number;
}

export interface Screencast {
  /** The browser sends more frames as `onFrame` settles. Resolves to a function that stops the screencast. */
  start(onFrame: (frame: ScreencastFrame) => Promise<void>, signal: AbortSignal): Promise<() => void>;
}

/** A WebMCP tool registered by a page. Registering it again, even unchanged, creates a new object. */
export interface PageTool {
  frameId: string;
  name: string;
  description: string;
  /** JSON text, or `undefined` if it exceeds the size limit. */
  schema: string | undefined;
  readOnly: boolean;
}

export interface PageTools {
  list(signal: AbortSignal): Promise<{ tools: PageTool[]; dropped: number }>;
  /** Aborting `signal` also cancels the invocation in the page. */
  invoke(tool: PageTool, input: object, signal: AbortSignal): Promise<unknown>;
}

interface TabFeatures {
  network: NetworkDriver;
  printer: Printer;
  emulator: Emulator;
  permissions: Permissions;
  styles: StyleInspector;
  profiler: Profiler;
  screencast: Screencast;
  pageTools: PageTools;
}

type FeatureFactories = { [Name in keyof TabFeatures]?: () => Promise<TabFeatures[Name]> };
export type FeatureLoader = <Name extends keyof TabFeatures>(name: Name) => Promise<TabFeatures[Name]>;

export function createFeatureLoader(factories: FeatureFactories): FeatureLoader {
  const loaded = new Map<string, Promise<unknown>>();
  return <Name extends keyof TabFeatures>(name: Name) => {
    const load = factories[name];
    if (!load) return Promise.reject(new TabwireError("unsupported", `This browser has no ${name}. Use Chromium.`));
    if (!loaded.has(name)) loaded.set(name, load());
    return loaded.get(name) as Promise<TabFeatures[Name]>;
  };
}

/** Lengths are in cm. */
export interface PdfOptions {
  width: number;
  height: number;
  margin: number;
  landscape: boolean;
  background: boolean;
  scale: number;
  /** Such as `1-3` and `5`. Empty means all pages. */
  pageRanges: string[];
}

export interface Printer {
  print(options: PdfOptions, signal: AbortSignal): Promise<Uint8Array | AsyncIterable<Uint8Array>>;
}
