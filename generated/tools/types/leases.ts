// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Reserve a tab, so that only calls with its token may use it.
 */
export interface ClaimPageInput {
  /**
   * An open tab. Default: your current one.
   */
  target?: string;
  /**
   * Instead of target: open a new tab here.
   */
  url?: string;
  /**
   * A name for the tab.
   */
  label?: string;
  /**
   * How long the lease lasts without a call. Default: 15 minutes.
   */
  ttlMs?: number;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ClaimPageResult {
  pageId: string;
  lease: string;
  ttlMs: number;
  /**
   * Whether the user has been seen using the tab.
   */
  person: "used" | "none" | "unknown";
  personSecondsAgo?: number;
}

/**
 * End a lease. The tab stays open.
 */
export interface ReleasePageInput {
  /**
   * The token from claim_page.
   */
  lease?: string;
  /**
   * Instead of the token: a tab that you claimed yourself.
   */
  target?: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ReleasePageResult {
  pageId: string;
}

/**
 * List the claimed tabs and who holds them.
 */
export interface ListLeasesInput {
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ListLeasesResult {
  leases: {
    pageId: string;
    holder: string;
    label?: string;
    expiresInMs: number;
  }[];
}
