// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Show which browser is in use and why, who else is using it, and what it can do.
 */
export interface BrowserStatusInput {
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface BrowserStatusResult {
  browser?: {
    product: string;
    transport: string;
    reason: string;
    launched: boolean;
    headless: boolean;
  };
  you: string;
  callers: {
    name: string;
    face: string;
    pages: string[];
  }[];
  capabilities: string[];
}

/**
 * Release all your tabs, leases and overrides.
 */
export interface ReleaseBrowserInput {
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ReleaseBrowserResult {
  closed: string[];
  kept: string[];
  closing: string[];
}
