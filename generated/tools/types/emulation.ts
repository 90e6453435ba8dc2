// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Emulate a device, locale, time zone, location, colour scheme, slow CPU or slow network in a tab.
 */
export interface EmulateInput {
  /**
   * A preset such as iPhone 16, Pixel 8, iPad Mini or Desktop. Other parameters override its parts.
   */
  device?: string;
  /**
   * Landscape orientation, or with false portrait.
   */
  landscape?: boolean;
  /**
   * The viewport's width in CSS pixels.
   */
  width?: number;
  /**
   * The viewport's height in CSS pixels.
   */
  height?: number;
  /**
   * The device pixel ratio.
   */
  deviceScaleFactor?: number;
  /**
   * Lay out as a phone does, by the viewport meta tag.
   */
  mobile?: boolean;
  /**
   * Report a touch screen.
   */
  touch?: boolean;
  /**
   * The User-Agent.
   */
  userAgent?: string;
  /**
   * Such as de-DE: for Intl, navigator and Accept-Language.
   */
  locale?: string;
  /**
   * Such as Asia/Tokyo.
   */
  timezone?: string;
  /**
   * The position. The page also needs grant_permissions.
   */
  geolocation?: {
    latitude: number;
    longitude: number;
    /**
     * @default 10
     */
    accuracy?: number;
  };
  /**
   * prefers-color-scheme.
   */
  colorScheme?: "light" | "dark";
  /**
   * prefers-reduced-motion.
   */
  reducedMotion?: boolean;
  /**
   * Others, such as {"forced-colors":"active"} or {"prefers-contrast":"more"}.
   */
  mediaFeatures?: {
    [k: string]: string;
  };
  /**
   * The CSS media type.
   */
  media?: "screen" | "print";
  /**
   * Paint the page as it is seen with this.
   */
  visionDeficiency?:
  "achromatopsia" | "blurredVision" | "deuteranopia" | "protanopia" | "reducedContrast" | "tritanopia";
  /**
   * How many times slower the CPU is.
   */
  cpuThrottlingRate?: number;
  /**
   * A network preset.
   */
  networkConditions?: "Offline" | "Slow 3G" | "Fast 3G" | "Slow 4G" | "Fast 4G" | "No emulation";
  /**
   * The least time that a request takes.
   */
  latencyMs?: number;
  /**
   * Download speed in kilobits a second.
   */
  downloadKbps?: number;
  /**
   * Upload speed in kilobits a second.
   */
  uploadKbps?: number;
  /**
   * Added to the tab's requests; credentials only to the current page's origin. Replaces earlier ones.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * Clear these overrides first.
   */
  clear?: (
    | "viewport"
    | "touch"
    | "userAgent"
    | "locale"
    | "timezone"
    | "geolocation"
    | "media"
    | "mediaFeatures"
    | "visionDeficiency"
    | "cpuThrottlingRate"
    | "network"
    | "headers"
  )[];
  /**
   * Clear all overrides first.
   */
  clearOverrides?: boolean;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface EmulateResult {
  /**
   * Every override now active in this tab.
   */
  overrides: {
    [k: string]: string;
  };
  /**
   * The page's own innerWidth.
   */
  width: number;
  height: number;
  pixelRatio: number;
}

/**
 * Give a tab's viewport an exact size.
 */
export interface ResizePageInput {
  /**
   * In CSS pixels.
   */
  width: number;
  /**
   * In CSS pixels.
   */
  height: number;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ResizePageResult {
  /**
   * Every override now active in this tab.
   */
  overrides: {
    [k: string]: string;
  };
  /**
   * The page's own innerWidth.
   */
  width: number;
  height: number;
  pixelRatio: number;
}
