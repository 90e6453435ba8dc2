// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Move the pointer over an element.
 */
export interface HoverInput {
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

export interface HoverResult {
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
 * Drag from one element or point to another.
 */
export interface DragInput {
  /**
   * Where to press: {uid}, {selector} or {x, y}.
   */
  from: {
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
  };
  /**
   * Where to release.
   */
  to?: {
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
  };
  /**
   * Instead of to: how far to move, in CSS pixels.
   */
  by?: {
    /**
     * @default 0
     */
    x?: number;
    /**
     * @default 0
     */
    y?: number;
  };
  /**
   * Keep still this long after the press, for a long-press drag.
   */
  holdMs?: number;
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

export interface DragResult {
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
 * Scroll the page or a region, and return the position.
 */
export interface ScrollInput {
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
   * CSS pixels to the right; negative goes left.
   */
  deltaX?: number;
  /**
   * CSS pixels down; negative goes up.
   */
  deltaY?: number;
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

export interface ScrollResult {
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
  position?: {
    x: number;
    y: number;
    maxX: number;
    maxY: number;
  };
}

/**
 * Send one raw mouse event.
 */
export interface DispatchMouseInput {
  /**
   * The event.
   */
  action: "move" | "down" | "up";
  /**
   * CSS pixels from the viewport's left.
   */
  x: number;
  /**
   * CSS pixels from the viewport's top.
   */
  y: number;
  /**
   * For down and up.
   *
   * @default "left"
   */
  button?: "left" | "middle" | "right";
  /**
   * Keys to hold.
   *
   * @default []
   */
  modifiers?: ("Alt" | "Control" | "Meta" | "Shift")[];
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

export interface DispatchMouseResult {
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
 * Press a key or a combination, optionally after focusing an element.
 */
export interface PressKeyInput {
  /**
   * Such as Enter, ArrowDown or Control+A. ControlOrMeta is Meta on macOS and Control elsewhere.
   */
  key: string;
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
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

export interface PressKeyResult {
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
 * Fill several fields in one call.
 */
export interface FillFormInput {
  /**
   * Each has uid or selector, and value or secret.
   *
   * @minItems 1
   * @maxItems 200
   */
  fields: {
    /**
     * An element's uid from a snapshot.
     */
    uid?: string;
    /**
     * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
     */
    selector?: string;
    value?: string;
    secret?: string;
  }[];
  /**
   * Press Enter in the last field.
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

export interface FillFormResult {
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
 * Choose options of a native select, or of an ARIA listbox or combobox.
 */
export interface SelectOptionInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * The options' labels or values.
   *
   * @maxItems 1000
   */
  values: string[];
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

export interface SelectOptionResult {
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
 * Give files to a file input, a button that opens a chooser, or a drop zone.
 */
export interface UploadFileInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * The files' paths.
   *
   * @minItems 1
   * @maxItems 100
   */
  files: string[];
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

export interface UploadFileResult {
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
 * Set whether the page is emulated as visible and focused.
 */
export interface FocusEmulationInput {
  /**
   * False lets the page see its real state.
   */
  enabled: boolean;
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

export interface FocusEmulationResult {
  enabled: boolean;
}

/**
 * Click with focus emulation on, then restore the setting.
 */
export interface ClickFocusGatedInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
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

export interface ClickFocusGatedResult {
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
 * Answer an alert, confirm, prompt or leave-page dialog.
 */
export interface HandleDialogInput {
  /**
   * True for OK, false for Cancel.
   */
  accept: boolean;
  /**
   * The answer to a prompt.
   */
  promptText?: string;
  /**
   * What the reply shows of the page. With changes, a text reply shows a new page's snapshot.
   *
   * @default "changes"
   */
  snapshot?: "changes" | "full" | "none";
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

export interface HandleDialogResult {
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
