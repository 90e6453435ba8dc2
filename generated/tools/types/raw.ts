// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Send a raw Chrome DevTools Protocol command, or in Firefox a WebDriver BiDi one.
 */
export interface SendCommandInput {
  /**
   * Such as Page.getLayoutMetrics, or browsingContext.getTree.
   */
  method: string;
  /**
   * The command's parameters.
   */
  params?: {
    [k: string]: unknown;
  };
  /**
   * Whose session gets it.
   *
   * @default "page"
   */
  level?: "page" | "browser";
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

export interface SendCommandResult {
  result?: unknown;
  saved?: {
    path: string;
    bytes: number;
  };
}
