// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * List the cookies of the page and its frames, httpOnly ones too.
 */
export interface ListCookiesInput {
  /**
   * Instead: those that the browser would send to this URL.
   */
  url?: string;
  /**
   * Instead: those of this domain and its subdomains.
   */
  domain?: string;
  /**
   * Instead: those of every site.
   *
   * @default false
   */
  all?: boolean;
  /**
   * Only cookies of this name.
   */
  name?: string;
  /**
   * Show tokens and other credentials, which are masked by default.
   */
  reveal?: boolean;
  /**
   * Write the result to this file, and return only its path and size.
   */
  savePath?: string;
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

export interface ListCookiesResult {
  cookies?: {
    name: string;
    value: string;
    /**
     * With a leading dot if subdomains get it too.
     */
    domain: string;
    path: string;
    /**
     * In seconds since 1970, or -1 for the session.
     */
    expires: number;
    httpOnly: boolean;
    secure: boolean;
    sameSite?: "Strict" | "Lax" | "None";
    partitionKey?: string;
    crossSiteAncestor?: boolean;
  }[];
  saved?: {
    path: string;
    bytes: number;
  };
}

/**
 * Set a cookie, and check that it was stored.
 */
export interface SetCookieInput {
  /**
   * The cookie's name.
   */
  name: string;
  /**
   * Its value.
   */
  value: string;
  /**
   * A URL on the host that gets it.
   */
  url?: string;
  /**
   * Instead of url: the host. With a leading dot, its subdomains get it too.
   */
  domain?: string;
  /**
   * The path below which it is sent.
   *
   * @default "/"
   */
  path?: string;
  /**
   * In seconds since 1970. Default: it ends with the session.
   */
  expires?: number;
  /**
   * Hide it from the page's scripts.
   *
   * @default false
   */
  httpOnly?: boolean;
  /**
   * Send it only over https. Default: where url or the cookie needs that.
   */
  secure?: boolean;
  /**
   * Whether requests from other sites carry it.
   */
  sameSite?: "Strict" | "Lax" | "None";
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

export interface SetCookieResult {
  name: string;
  /**
   * With a leading dot if subdomains get it too.
   */
  domain: string;
  path: string;
  /**
   * In seconds since 1970, or -1 for the session.
   */
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite?: "Strict" | "Lax" | "None";
  partitionKey?: string;
  crossSiteAncestor?: boolean;
}

/**
 * Delete one site's cookies, or one of them.
 */
export interface DeleteCookiesInput {
  /**
   * Those of this URL's host, on any path.
   */
  url?: string;
  /**
   * Instead of url: those of this domain and its subdomains.
   */
  domain?: string;
  /**
   * Only cookies of this name.
   */
  name?: string;
  /**
   * Only cookies with this path.
   */
  path?: string;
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

export interface DeleteCookiesResult {
  deleted: number;
}

/**
 * Save cookies and local storage to a file, in Playwright's storageState format.
 */
export interface SaveStateInput {
  /**
   * Default: a new file in the artifact directory.
   */
  savePath?: string;
  /**
   * Every site's cookies, not only those of this tab's sites. Default: only in a launched browser.
   */
  all?: boolean;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 60000.
   */
  timeoutMs?: number;
}

export interface SaveStateResult {
  saved: {
    path: string;
    bytes: number;
  };
  cookies: number;
  /**
   * How many origins' local storage.
   */
  origins: number;
}

/**
 * Load cookies and local storage from a Playwright storageState file, and verify them.
 */
export interface LoadStateInput {
  /**
   * A file from save_state or from Playwright, of up to 32 MiB.
   */
  path: string;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 60000.
   */
  timeoutMs?: number;
}

export interface LoadStateResult {
  cookies: number;
  /**
   * How many origins' local storage.
   */
  origins: number;
  /**
   * Cookies that were left out as too old.
   */
  expired: number;
}
