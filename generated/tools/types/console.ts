// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * List what the page, its frames and its workers logged, and their uncaught errors.
 */
export interface ListConsoleMessagesInput {
  /**
   * Only these levels. log means info, and warning means warn.
   */
  levels?: ("debug" | "info" | "warn" | "error" | "log" | "warning")[];
  /**
   * Only messages containing this, ignoring case; * matches anything.
   */
  text?: string;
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

export interface ListConsoleMessagesResult {
  messages: {
    id: string;
    level: "debug" | "info" | "warn" | "error";
    /**
     * console, exception, or the browser component's name, such as network.
     */
    kind: string;
    text: string;
    /**
     * In ms since 1970.
     */
    time: number;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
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
 * Show one console message in full, with its arguments and its source-mapped stack.
 */
export interface GetConsoleMessageInput {
  /**
   * From list_console_messages, such as msg-7.
   */
  messageId: string;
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

export interface GetConsoleMessageResult {
  message?: {
    id: string;
    level: "debug" | "info" | "warn" | "error";
    /**
     * console, exception, or the browser component's name, such as network.
     */
    kind: string;
    text: string;
    /**
     * In ms since 1970.
     */
    time: number;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
    args: unknown[];
    stack: {
      name: string;
      url: string;
      line: number;
      column: number;
      /**
       * The location in the served script, if a source map was applied.
       */
      generated?: string;
      /**
       * That line of the original source.
       */
      code?: string;
    }[];
    /**
     * Where an error among the arguments was made.
     */
    errorStack?: {
      name: string;
      url: string;
      line: number;
      column: number;
      /**
       * The location in the served script, if a source map was applied.
       */
      generated?: string;
      /**
       * That line of the original source.
       */
      code?: string;
    }[];
  };
  saved?: {
    path: string;
    bytes: number;
  };
}
