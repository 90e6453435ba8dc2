// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * List the open tabs.
 */
export interface ListPagesInput {
  /**
   * List workers too.
   */
  all?: boolean;
  /**
   * Also check whether each tab in use responds.
   */
  probe?: boolean;
  /**
   * Show tokens and other credentials, which are masked by default.
   */
  reveal?: boolean;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ListPagesResult {
  pages: {
    id: string;
    type: "page" | "worker";
    title: string;
    url: string;
    current: boolean;
    openedBy: "agent" | "unknown";
    owner?: string;
    label?: string;
    state?: "responsive" | "unresponsive" | "dialog" | "crashed";
  }[];
}

/**
 * Open a tab in the background and make it your current tab.
 */
export interface NewPageInput {
  /**
   * The URL to open.
   */
  url?: string;
  /**
   * A name for the tab, for use as target label:<name>.
   */
  label?: string;
  /**
   * Reserve the tab as claim_page does, instead of making it current.
   */
  claim?: boolean;
  /**
   * The name of an isolated context to open it in.
   */
  isolatedContext?: string;
  /**
   * How far to wait. Default: load, but at most 2 s longer than domcontentloaded.
   */
  waitUntil?: "commit" | "domcontentloaded" | "load" | "networkidle";
  /**
   * Whether to return the page's snapshot. By default, only a text reply has it.
   */
  snapshot?: "full" | "none";
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface NewPageResult {
  url: string;
  title: string;
  status?: number;
  /**
   * What the page was still doing at the settle timeout.
   */
  pending?: string;
  /**
   * The page is usable but has not finished loading.
   */
  loading?: boolean;
  /**
   * Why the destination could not be loaded.
   */
  error?: string;
  failedRequests?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    method: string;
    url: string;
    status?: number;
    /**
     * The network error, unless the status is the failure.
     */
    error?: string;
  }[];
  consoleErrors?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    /**
     * console, exception, or the browser component's name, such as security.
     */
    kind: string;
    text: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
  }[];
  /**
   * The messages of the uncaught exceptions in consoleErrors.
   */
  pageErrors?: string[];
  /**
   * Further failed requests and console errors.
   */
  omittedErrorCount?: number;
  pageId: string;
  dialog?: {
    type: "alert" | "confirm" | "prompt" | "beforeunload";
    message: string;
    defaultValue?: string;
    state: "open" | "accepted" | "dismissed";
  };
  /**
   * The name of the file, if the URL was a download.
   */
  download?: string;
  snapshot?: string;
  lease?: string;
}

/**
 * Close a tab.
 */
export interface ClosePageInput {
  /**
   * Close even if the page warns of unsaved changes.
   */
  force?: boolean;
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

export interface ClosePageResult {
  closed: string;
}

/**
 * Make a tab your current tab.
 */
export interface SelectPageInput {
  /**
   * Also show it to the user.
   */
  bringToFront?: boolean;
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

export interface SelectPageResult {
  id: string;
  type: "page" | "worker";
  title: string;
  url: string;
  current: boolean;
  openedBy: "agent" | "unknown";
  owner?: string;
  label?: string;
  state?: "responsive" | "unresponsive" | "dialog" | "crashed";
}

/**
 * Go to a URL, reload, or go back or forward, and show the page with its uids.
 */
export interface NavigatePageInput {
  /**
   * The URL; a bare example.com, localhost:3000 or ./page.html works.
   */
  url?: string;
  /**
   * Reload the page.
   */
  reload?: boolean;
  /**
   * With reload: bypass the cache.
   */
  ignoreCache?: boolean;
  /**
   * Move through the history.
   */
  history?: "back" | "forward";
  /**
   * Use the tab of this name, opening it if new.
   */
  label?: string;
  /**
   * How far to wait. Default: load, but at most 2 s longer than domcontentloaded.
   */
  waitUntil?: "commit" | "domcontentloaded" | "load" | "networkidle";
  /**
   * Whether to return the page's snapshot. By default, only a text reply has it.
   */
  snapshot?: "full" | "none";
  /**
   * Answer a dialog that this action opens.
   */
  dialog?: "accept" | "dismiss";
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

export interface NavigatePageResult {
  url: string;
  title: string;
  status?: number;
  /**
   * What the page was still doing at the settle timeout.
   */
  pending?: string;
  /**
   * The page is usable but has not finished loading.
   */
  loading?: boolean;
  /**
   * Why the destination could not be loaded.
   */
  error?: string;
  failedRequests?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    method: string;
    url: string;
    status?: number;
    /**
     * The network error, unless the status is the failure.
     */
    error?: string;
  }[];
  consoleErrors?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    /**
     * console, exception, or the browser component's name, such as security.
     */
    kind: string;
    text: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
  }[];
  /**
   * The messages of the uncaught exceptions in consoleErrors.
   */
  pageErrors?: string[];
  /**
   * Further failed requests and console errors.
   */
  omittedErrorCount?: number;
  pageId: string;
  dialog?: {
    type: "alert" | "confirm" | "prompt" | "beforeunload";
    message: string;
    defaultValue?: string;
    state: "open" | "accepted" | "dismissed";
  };
  /**
   * The name of the file, if the URL was a download.
   */
  download?: string;
  snapshot?: string;
}

/**
 * Read the page: its text, and a uid for everything that can be acted on.
 */
export interface TakeSnapshotInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * Only lines that contain this text, with their ancestors.
   */
  query?: string;
  /**
   * Only controls and links.
   */
  interactiveOnly?: boolean;
  /**
   * Only what changed since your last snapshot.
   */
  changes?: boolean;
  /**
   * Show where links lead.
   */
  includeUrls?: boolean;
  /**
   * The cap on the reply; 0 gives everything.
   *
   * @default 6000
   */
  maxTokens?: number;
  /**
   * Continue a capped reply.
   */
  cursor?: string;
  /**
   * Show tokens and other credentials, which are masked by default.
   */
  reveal?: boolean;
  /**
   * Write the result to a file, and return its path. A direct MCP call makes a new file in the artifact directory; through call_tool it writes this path.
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

export interface TakeSnapshotResult {
  url: string;
  title: string;
  snapshot?: string;
  cursor?: string;
  saved?: {
    path: string;
    bytes: number;
  };
}

/**
 * Read a page or an element as Markdown, plain text or HTML.
 */
export interface GetTextInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * The form of the text.
   *
   * @default "markdown"
   */
  format?: "markdown" | "text" | "html";
  /**
   * Only the article, without menus, adverts and footers.
   */
  mainContent?: boolean;
  /**
   * The cap on the reply; 0 gives everything.
   *
   * @default 6000
   */
  maxTokens?: number;
  /**
   * Continue a capped reply.
   */
  cursor?: string;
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

export interface GetTextResult {
  text?: string;
  cursor?: string;
  saved?: {
    path: string;
    bytes: number;
  };
}

/**
 * Click an element, and report what followed: the changed lines, or the new page.
 */
export interface ClickInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * Instead of an element: CSS pixels from the viewport's left.
   */
  x?: number;
  /**
   * CSS pixels from the viewport's top.
   */
  y?: number;
  /**
   * The mouse button.
   *
   * @default "left"
   */
  button?: "left" | "middle" | "right";
  /**
   * 2 for a double click.
   *
   * @default 1
   */
  clickCount?: number;
  /**
   * Keys to hold.
   *
   * @default []
   */
  modifiers?: ("Alt" | "Control" | "Meta" | "Shift")[];
  /**
   * Call element.click() instead of using the mouse.
   */
  synthetic?: boolean;
  /**
   * What the reply shows of the page. With changes, a text reply shows a new page's snapshot.
   *
   * @default "changes"
   */
  snapshot?: "changes" | "full" | "none";
  /**
   * Answer a dialog that this action opens.
   */
  dialog?: "accept" | "dismiss";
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

export interface ClickResult {
  /**
   * What was done, and to which element.
   */
  done: string;
  /**
   * The element that got the action.
   */
  uid?: string;
  notes?: string[];
  navigation?: {
    url: string;
    title: string;
    status?: number;
    /**
     * What the page was still doing at the settle timeout.
     */
    pending?: string;
    /**
     * The page is usable but has not finished loading.
     */
    loading?: boolean;
    /**
     * Why the destination could not be loaded.
     */
    error?: string;
  };
  dialog?: {
    type: "alert" | "confirm" | "prompt" | "beforeunload";
    message: string;
    defaultValue?: string;
    state: "open" | "accepted" | "dismissed";
  };
  newPages?: {
    id: string;
    url: string;
  }[];
  downloads?: {
    url: string;
    filename: string;
  }[];
  failedRequests?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    method: string;
    url: string;
    status?: number;
    /**
     * The network error, unless the status is the failure.
     */
    error?: string;
  }[];
  consoleErrors?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    /**
     * console, exception, or the browser component's name, such as security.
     */
    kind: string;
    text: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
  }[];
  /**
   * The messages of the uncaught exceptions in consoleErrors.
   */
  pageErrors?: string[];
  /**
   * Further failed requests and console errors.
   */
  omittedErrorCount?: number;
  /**
   * Snapshot lines that appeared (+), changed (~) or were removed (-).
   */
  changes?: string;
  snapshot?: string;
}

/**
 * Replace the value of any control, and read it back.
 */
export interface FillInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * The text, an option's label, or true or false for a checkbox.
   */
  value?: string;
  /**
   * Instead of value: the name of a secret in the user's settings.
   */
  secret?: string;
  /**
   * Press Enter afterwards.
   */
  submit?: boolean;
  /**
   * What the reply shows of the page. With changes, a text reply shows a new page's snapshot.
   *
   * @default "changes"
   */
  snapshot?: "changes" | "full" | "none";
  /**
   * Answer a dialog that this action opens.
   */
  dialog?: "accept" | "dismiss";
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

export interface FillResult {
  /**
   * What was done, and to which element.
   */
  done: string;
  /**
   * The element that got the action.
   */
  uid?: string;
  notes?: string[];
  navigation?: {
    url: string;
    title: string;
    status?: number;
    /**
     * What the page was still doing at the settle timeout.
     */
    pending?: string;
    /**
     * The page is usable but has not finished loading.
     */
    loading?: boolean;
    /**
     * Why the destination could not be loaded.
     */
    error?: string;
  };
  dialog?: {
    type: "alert" | "confirm" | "prompt" | "beforeunload";
    message: string;
    defaultValue?: string;
    state: "open" | "accepted" | "dismissed";
  };
  newPages?: {
    id: string;
    url: string;
  }[];
  downloads?: {
    url: string;
    filename: string;
  }[];
  failedRequests?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    method: string;
    url: string;
    status?: number;
    /**
     * The network error, unless the status is the failure.
     */
    error?: string;
  }[];
  consoleErrors?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    /**
     * console, exception, or the browser component's name, such as security.
     */
    kind: string;
    text: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
  }[];
  /**
   * The messages of the uncaught exceptions in consoleErrors.
   */
  pageErrors?: string[];
  /**
   * Further failed requests and console errors.
   */
  omittedErrorCount?: number;
  /**
   * Snapshot lines that appeared (+), changed (~) or were removed (-).
   */
  changes?: string;
  snapshot?: string;
  /**
   * What the field holds, unless it is secret.
   */
  value?: string;
}

/**
 * Type with real key events, at the end of an element's text or wherever the focus is.
 */
export interface TypeTextInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * Any Unicode text. A line break presses Enter.
   */
  text: string;
  /**
   * The pause between keys.
   *
   * @default 0
   */
  delayMs?: number;
  /**
   * What the reply shows of the page. With changes, a text reply shows a new page's snapshot.
   *
   * @default "changes"
   */
  snapshot?: "changes" | "full" | "none";
  /**
   * Answer a dialog that this action opens.
   */
  dialog?: "accept" | "dismiss";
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

export interface TypeTextResult {
  /**
   * What was done, and to which element.
   */
  done: string;
  /**
   * The element that got the action.
   */
  uid?: string;
  notes?: string[];
  navigation?: {
    url: string;
    title: string;
    status?: number;
    /**
     * What the page was still doing at the settle timeout.
     */
    pending?: string;
    /**
     * The page is usable but has not finished loading.
     */
    loading?: boolean;
    /**
     * Why the destination could not be loaded.
     */
    error?: string;
  };
  dialog?: {
    type: "alert" | "confirm" | "prompt" | "beforeunload";
    message: string;
    defaultValue?: string;
    state: "open" | "accepted" | "dismissed";
  };
  newPages?: {
    id: string;
    url: string;
  }[];
  downloads?: {
    url: string;
    filename: string;
  }[];
  failedRequests?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    method: string;
    url: string;
    status?: number;
    /**
     * The network error, unless the status is the failure.
     */
    error?: string;
  }[];
  consoleErrors?: {
    id: string;
    /**
     * How many times it occurred.
     */
    count: number;
    /**
     * console, exception, or the browser component's name, such as security.
     */
    kind: string;
    text: string;
    /**
     * The URL and line, source-mapped if the script has a map.
     */
    location?: string;
    /**
     * The frame or worker, unless it is the top frame.
     */
    from?: string;
  }[];
  /**
   * The messages of the uncaught exceptions in consoleErrors.
   */
  pageErrors?: string[];
  /**
   * Further failed requests and console errors.
   */
  omittedErrorCount?: number;
  /**
   * Snapshot lines that appeared (+), changed (~) or were removed (-).
   */
  changes?: string;
  snapshot?: string;
}

/**
 * Wait for text, an element, a URL, a condition or an idle network.
 */
export interface WaitForInput {
  /**
   * Visible text that must appear.
   */
  text?: string;
  /**
   * Visible text that must go.
   */
  textGone?: string;
  /**
   * An element that must reach the state.
   */
  selector?: string;
  /**
   * With selector.
   *
   * @default "visible"
   */
  state?: "visible" | "hidden" | "attached" | "detached" | "enabled";
  /**
   * Part of the URL; * matches anything.
   */
  url?: string;
  /**
   * JavaScript that must become truthy.
   */
  expression?: string;
  /**
   * No request for 500 ms.
   */
  networkIdle?: boolean;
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

export interface WaitForResult {
  waitedMs: number;
  url: string;
}

/**
 * Run JavaScript in the page and return its value as JSON.
 */
export interface EvaluateScriptInput {
  /**
   * An expression, or a function to call with args.
   */
  expression: string;
  /**
   * JSON values; {"uid":"b5"} passes that element.
   *
   * @default []
   */
  args?: unknown[];
  /**
   * Run as if the user had just clicked.
   *
   * @default false
   */
  userGesture?: boolean;
  /**
   * Answer a dialog that this action opens.
   */
  dialog?: "accept" | "dismiss";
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

export interface EvaluateScriptResult {
  value?: unknown;
  dialog?: {
    type: "alert" | "confirm" | "prompt" | "beforeunload";
    message: string;
    defaultValue?: string;
    state: "open" | "accepted" | "dismissed";
  };
  saved?: {
    path: string;
    bytes: number;
  };
}

/**
 * Capture the viewport, an element or the whole page.
 */
export interface TakeScreenshotInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * The whole page, however tall.
   */
  fullPage?: boolean;
  /**
   * Default: by savePath's suffix, else png.
   */
  format?: "png" | "jpeg" | "webp";
  /**
   * For jpeg and webp.
   */
  quality?: number;
  /**
   * Image pixels per CSS pixel.
   */
  scale?: number;
  /**
   * Lay the page out at this width for the image.
   */
  renderWidth?: number;
  /**
   * Lay the page out at this height for the image.
   */
  renderHeight?: number;
  /**
   * Draw the uids of the controls on the image.
   */
  annotate?: boolean;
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
   * The deadline in ms. Default: 60000.
   */
  timeoutMs?: number;
}

export interface TakeScreenshotResult {
  width: number;
  height: number;
  /**
   * Multiply image pixels by this to get CSS pixels.
   */
  factor: number;
  image?: {
    /**
     * Base64.
     */
    data: string;
    mimeType: string;
  };
  saved?: {
    path: string;
    bytes: number;
  };
}
