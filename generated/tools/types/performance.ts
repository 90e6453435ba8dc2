// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Start a performance trace, to measure the interactions that follow.
 */
export interface PerformanceStartTraceInput {
  /**
   * Reload the page once the trace runs.
   */
  reload?: boolean;
  /**
   * Load this URL.
   */
  url?: string;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface PerformanceStartTraceResult {
  url: string;
}

/**
 * Stop the trace, and report Core Web Vitals, long tasks and DevTools' insights.
 */
export interface PerformanceStopTraceInput {
  /**
   * Where to keep the trace: .json, or .json.gz. DevTools opens both.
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
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface PerformanceStopTraceResult {
  /**
   * One for each page load in the trace, and one for any time before the first.
   */
  spans: {
    url: string;
    isLoad: boolean;
    durationMs: number;
    metrics: {
      lcpMs?: number;
      fcpMs?: number;
      ttfbMs?: number;
      inpMs?: number;
      cls: number;
    };
    longTasks: {
      count: number;
      blockingMs: number;
      longest: string[];
    };
    insights: {
      name: string;
      title: string;
      state: "pass" | "fail" | "informative";
      advice: string;
      /**
       * What a fix could save: ms of a metric, CLS, or bytes.
       */
      savings: {
        [k: string]: number;
      };
      findings: string[];
    }[];
  }[];
  saved: {
    path: string;
    bytes: number;
  };
}

/**
 * Trace a page load in one call: LCP, CLS, long tasks, and DevTools' insights into their causes.
 */
export interface PerformanceTraceInput {
  /**
   * Load this URL.
   */
  url?: string;
  /**
   * Without url: reload the page. false traces it as it is.
   *
   * @default true
   */
  reload?: boolean;
  /**
   * Reload without the cache, as a first visit does.
   */
  ignoreCache?: boolean;
  /**
   * How long to go on once the page has loaded.
   *
   * @default 1000
   */
  durationMs?: number;
  /**
   * Where to keep the trace: .json, or .json.gz. DevTools opens both.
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
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface PerformanceTraceResult {
  /**
   * One for each page load in the trace, and one for any time before the first.
   */
  spans: {
    url: string;
    isLoad: boolean;
    durationMs: number;
    metrics: {
      lcpMs?: number;
      fcpMs?: number;
      ttfbMs?: number;
      inpMs?: number;
      cls: number;
    };
    longTasks: {
      count: number;
      blockingMs: number;
      longest: string[];
    };
    insights: {
      name: string;
      title: string;
      state: "pass" | "fail" | "informative";
      advice: string;
      /**
       * What a fix could save: ms of a metric, CLS, or bytes.
       */
      savings: {
        [k: string]: number;
      };
      findings: string[];
    }[];
  }[];
  saved: {
    path: string;
    bytes: number;
  };
}

/**
 * Give one insight of your last trace, or of a trace file, with its evidence and advice.
 */
export interface PerformanceAnalyzeInsightInput {
  /**
   * Such as LCPBreakdown, CLSCulprits, INPBreakdown or RenderBlocking.
   */
  insightName: string;
  /**
   * Which of the trace's spans. Default: the last that has findings.
   */
  span?: number;
  /**
   * A trace file, from tabwire or DevTools.
   */
  tracePath?: string;
  /**
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface PerformanceAnalyzeInsightResult {
  name: string;
  title: string;
  state: "pass" | "fail" | "informative";
  advice: string;
  /**
   * What a fix could save: ms of a metric, CLS, or bytes.
   */
  savings: {
    [k: string]: number;
  };
  findings: string[];
  url: string;
}

/**
 * Save a snapshot of the page's JavaScript heap, for DevTools' Memory panel.
 */
export interface TakeHeapsnapshotInput {
  /**
   * The .heapsnapshot file to write.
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
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface TakeHeapsnapshotResult {
  saved: {
    path: string;
    bytes: number;
  };
  /**
   * How many objects it holds.
   */
  nodes: number;
}

/**
 * Run Lighthouse on the tab, with its logins: accessibility, SEO, best practices and performance.
 */
export interface LighthouseAuditInput {
  /**
   * navigation loads the page again. snapshot audits it as it is now.
   *
   * @default "navigation"
   */
  mode?: "navigation" | "snapshot";
  /**
   * What Lighthouse emulates.
   *
   * @default "desktop"
   */
  device?: "desktop" | "mobile";
  /**
   * Default: all, but for performance in a snapshot.
   *
   * @minItems 1
   */
  categories?: ("performance" | "accessibility" | "best-practices" | "seo")[];
  /**
   * Where to keep the whole report: .html or .json.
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
   * The deadline in ms. Default: 180000.
   */
  timeoutMs?: number;
}

export interface LighthouseAuditResult {
  url: string;
  version: string;
  /**
   * From 0 to 100.
   */
  scores: {
    [k: string]: number | null;
  };
  /**
   * In ms, but for layout shift.
   */
  metrics: {
    [k: string]: number;
  };
  failures: {
    id: string;
    category: string;
    title: string;
    value?: string;
    items: string[];
  }[];
  warnings: string[];
  saved: {
    path: string;
    bytes: number;
  };
}
