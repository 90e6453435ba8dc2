// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Wait for a download that the tab started to finish, and get its file.
 */
export interface WaitForDownloadInput {
  /**
   * Only a download whose name or URL contains this.
   */
  filter?: string;
  /**
   * The file to write. Default: the download's name in the artifact directory, numbered if it exists.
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
   * The deadline in ms. Default: 60000.
   */
  timeoutMs?: number;
}

export interface WaitForDownloadResult {
  saved: {
    path: string;
    bytes: number;
  };
  url: string;
  /**
   * As the site named it.
   */
  filename: string;
}

/**
 * Save a URL to a file, with the tab's cookies.
 */
export interface DownloadUrlInput {
  /**
   * An http, https, data or blob URL, or a path on the page's site (/a or ./a).
   */
  url: string;
  /**
   * Reject a file larger than this.
   *
   * @default 2147483648
   */
  maxBytes?: number;
  /**
   * The file to write. Default: the download's name in the artifact directory, numbered if it exists.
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
   * The deadline in ms. Default: 300000.
   */
  timeoutMs?: number;
}

export interface DownloadUrlResult {
  saved: {
    path: string;
    bytes: number;
  };
  url: string;
  /**
   * As the site named it.
   */
  filename: string;
  contentType?: string;
}

/**
 * Print the page to a PDF file.
 */
export interface SavePdfInput {
  /**
   * Default: a new file in the artifact directory.
   */
  savePath?: string;
  /**
   * The paper's size.
   *
   * @default "letter"
   */
  format?: "letter" | "legal" | "tabloid" | "a3" | "a4" | "a5";
  /**
   * Landscape orientation.
   *
   * @default false
   */
  landscape?: boolean;
  /**
   * Print background colours and images.
   *
   * @default true
   */
  background?: boolean;
  /**
   * How large the content is printed.
   *
   * @default 1
   */
  scale?: number;
  /**
   * The margin on each side.
   *
   * @default 10
   */
  marginMm?: number;
  /**
   * Such as 1-3,5. Default: all.
   */
  pageRanges?: string;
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

export interface SavePdfResult {
  saved: {
    path: string;
    bytes: number;
  };
}
