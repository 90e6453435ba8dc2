// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Answer, fail, delay or alter the tab's matching requests.
 */
export interface MockRequestInput {
  /**
   * Matches a URL that contains this; * matches anything.
   */
  urlPattern: string;
  /**
   * Only this method.
   */
  method?: string;
  /**
   * Default: fail with errorReason; continue with only delayMs or failRate; otherwise fulfill.
   */
  action?: "fulfill" | "fail" | "continue";
  /**
   * For fulfill. Default: 200.
   */
  status?: number;
  /**
   * For fulfill: the response's text.
   */
  body?: string;
  /**
   * Instead of body: a file of up to 16 MiB, read now.
   */
  bodyPath?: string;
  /**
   * Default: by the file's extension, or by body's content.
   */
  contentType?: string;
  /**
   * For fulfill, the response's headers. For continue, headers to set on the request.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * For fail and failRate. Default: Failed, the only one in Firefox.
   */
  errorReason?:
  | "Failed"
  | "Aborted"
  | "TimedOut"
  | "AccessDenied"
  | "ConnectionClosed"
  | "ConnectionReset"
  | "ConnectionRefused"
  | "NameNotResolved"
  | "InternetDisconnected"
  | "AddressUnreachable"
  | "BlockedByClient";
  /**
   * Hold each request for this long first.
   */
  delayMs?: number;
  /**
   * The fraction of requests that fail instead, at random.
   */
  failRate?: number;
  /**
   * Apply to only this many requests.
   */
  times?: number;
  /**
   * Reload the page once the mock is in place.
   *
   * @default false
   */
  reload?: boolean;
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

export interface MockRequestResult {
  id: string;
  urlPattern: string;
  method?: string;
  action: "fulfill" | "fail" | "continue";
  status?: number;
  delayMs?: number;
  failRate?: number;
  times?: number;
  hits: number;
}

/**
 * List the tab's mocks, and how often each was hit.
 */
export interface ListMocksInput {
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

export interface ListMocksResult {
  mocks: {
    id: string;
    urlPattern: string;
    method?: string;
    action: "fulfill" | "fail" | "continue";
    status?: number;
    delayMs?: number;
    failRate?: number;
    times?: number;
    hits: number;
  }[];
}

/**
 * Remove the tab's mocks, or one of them.
 */
export interface ClearMocksInput {
  /**
   * Only this mock.
   */
  mockId?: string;
  /**
   * Only those with exactly this pattern.
   */
  urlPattern?: string;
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

export interface ClearMocksResult {
  cleared: number;
}
