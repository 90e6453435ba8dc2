// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * List the requests of the page, its frames and its workers.
 */
export interface ListNetworkRequestsInput {
  /**
   * Only URLs containing this, ignoring case; * matches anything.
   */
  filterUrl?: string;
  /**
   * Only these types.
   */
  type?: (
    | "document"
    | "fetch"
    | "xhr"
    | "script"
    | "stylesheet"
    | "image"
    | "font"
    | "media"
    | "websocket"
    | "eventsource"
    | "preflight"
    | "ping"
    | "manifest"
    | "other"
  )[];
  /**
   * Only this method, such as POST.
   */
  method?: string;
  /**
   * A status such as 404 or 5xx; failed (no response, or 400 and up); or pending.
   */
  status?: string;
  /**
   * Include this tab's earlier pages.
   *
   * @default false
   */
  all?: boolean;
  /**
   * How many to give.
   *
   * @default 50
   */
  limit?: number;
  /**
   * Only those older than this id.
   */
  before?: string;
  /**
   * Only those newer than this id, starting with the oldest.
   */
  after?: string;
  /**
   * Reload the page first.
   *
   * @default false
   */
  reload?: boolean;
  /**
   * Show tokens and other credentials, which are masked by default.
   */
  reveal?: boolean;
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

export interface ListNetworkRequestsResult {
  requests: {
    id: string;
    method: string;
    url: string;
    type: string;
    status?: number;
    error?: string;
    pending: boolean;
    /**
     * In ms since 1970.
     */
    startedAt: number;
    durationMs?: number;
    transferredBytes?: number;
    /**
     * cache, service worker, or a mock's id.
     */
    servedBy?: string;
  }[];
  matching: number;
  /**
   * Matches left out before the first one given.
   */
  older: number;
  /**
   * Matches left out after the last one given.
   */
  newer: number;
  /**
   * Further matches that all would add.
   */
  onEarlierPages: number;
  /**
   * Old entries that the tab's buffer no longer holds.
   */
  dropped: number;
  /**
   * The page was loaded before recording began.
   */
  startedLate: boolean;
}

/**
 * Show one request: headers, timing, redirects, both bodies and WebSocket frames.
 */
export interface GetNetworkRequestInput {
  /**
   * From list_network_requests, such as req-7.
   */
  requestId?: string;
  /**
   * Instead of requestId: the latest request whose URL contains this.
   */
  filterUrl?: string;
  /**
   * How much of each body to give; 0 is all. Default: 6000.
   */
  maxBodyChars?: number;
  /**
   * Write the response's body to this file.
   */
  savePath?: string;
  /**
   * Write the request's body to this file.
   */
  requestSavePath?: string;
  /**
   * Show tokens and other credentials, which are masked by default.
   */
  reveal?: boolean;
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

export interface GetNetworkRequestResult {
  id: string;
  method: string;
  url: string;
  type: string;
  status?: number;
  error?: string;
  pending: boolean;
  /**
   * In ms since 1970.
   */
  startedAt: number;
  durationMs?: number;
  transferredBytes?: number;
  /**
   * cache, service worker, or a mock's id.
   */
  servedBy?: string;
  protocol?: string;
  address?: string;
  initiator?: string;
  /**
   * Every step of the redirect that this request is part of.
   */
  redirects: {
    id?: string;
    url: string;
    status?: number;
  }[];
  timing: {
    blocked?: number;
    dns?: number;
    connect?: number;
    ssl?: number;
    send?: number;
    wait?: number;
    receive?: number;
  };
  requestHeaders: {
    name: string;
    value: string;
  }[];
  responseHeaders: {
    name: string;
    value: string;
  }[];
  requestBody?: {
    bytes?: number;
    /**
     * Absent for binary data.
     */
    text?: string;
    truncated?: boolean;
    /**
     * Why the body cannot be given.
     */
    missing?: string;
    saved?: {
      path: string;
      bytes: number;
    };
  };
  responseBody?: {
    bytes?: number;
    /**
     * Absent for binary data.
     */
    text?: string;
    truncated?: boolean;
    /**
     * Why the body cannot be given.
     */
    missing?: string;
    saved?: {
      path: string;
      bytes: number;
    };
  };
  /**
   * The latest WebSocket frames or server-sent events.
   */
  frames?: {
    direction: "sent" | "received";
    time: number;
    text: string;
    encoding?: "base64";
  }[];
  droppedFrames?: number;
}

/**
 * Save the tab's recorded requests as a HAR 1.2 file.
 */
export interface ExportHarInput {
  /**
   * Default: a new file in the artifact directory.
   */
  savePath?: string;
  /**
   * Include the bodies that the browser still has.
   *
   * @default true
   */
  bodies?: boolean;
  /**
   * Only URLs containing this, ignoring case; * matches anything.
   */
  filterUrl?: string;
  /**
   * Only these types.
   */
  type?: (
    | "document"
    | "fetch"
    | "xhr"
    | "script"
    | "stylesheet"
    | "image"
    | "font"
    | "media"
    | "websocket"
    | "eventsource"
    | "preflight"
    | "ping"
    | "manifest"
    | "other"
  )[];
  /**
   * Only this method, such as POST.
   */
  method?: string;
  /**
   * A status such as 404 or 5xx; failed (no response, or 400 and up); or pending.
   */
  status?: string;
  /**
   * Show tokens and other credentials, which are masked by default.
   */
  reveal?: boolean;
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

export interface ExportHarResult {
  saved: {
    path: string;
    bytes: number;
  };
  entries: number;
  dropped: number;
  missingBodies: number;
}
