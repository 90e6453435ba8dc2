// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const performanceTools: Record<"performance_start_trace" | "performance_stop_trace" | "performance_trace" | "performance_analyze_insight" | "take_heapsnapshot" | "lighthouse_audit", CatalogueEntry> = {
  "performance_start_trace": {
    "name": "performance_start_trace",
    "group": "performance",
    "scope": "page",
    "effect": "navigate",
    "summary": "Start a performance trace, to measure the interactions that follow.",
    "docs": "Act on the page, then call performance_stop_trace. A browser records one trace at a time.",
    "keywords": [
      "profile",
      "inp",
      "slow",
      "jank"
    ],
    "needs": "cdp",
    "examples": [],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "reload": {
          "description": "Reload the page once the trace runs.",
          "type": "boolean"
        },
        "url": {
          "description": "Load this URL.",
          "type": "string",
          "minLength": 1
        },
        "target": {
          "description": "A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.",
          "type": "string",
          "minLength": 1
        },
        "lease": {
          "description": "The token from claim_page, for a claimed tab.",
          "type": "string"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "performance_stop_trace": {
    "name": "performance_stop_trace",
    "group": "performance",
    "scope": "page",
    "effect": "read",
    "summary": "Stop the trace, and report Core Web Vitals, long tasks and DevTools' insights.",
    "keywords": [],
    "needs": "cdp",
    "examples": [],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "savePath": {
          "description": "Where to keep the trace: .json, or .json.gz. DevTools opens both.",
          "type": "string",
          "minLength": 1
        },
        "target": {
          "description": "A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.",
          "type": "string",
          "minLength": 1
        },
        "lease": {
          "description": "The token from claim_page, for a claimed tab.",
          "type": "string"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "performance_trace": {
    "name": "performance_trace",
    "group": "performance",
    "scope": "page",
    "effect": "navigate",
    "summary": "Trace a page load in one call: LCP, CLS, long tasks, and DevTools' insights into their causes.",
    "docs": "Use emulate first for a slow CPU or network. performance_analyze_insight gives an insight in full.",
    "keywords": [
      "profile",
      "core web vitals",
      "slow",
      "speed",
      "layout shift"
    ],
    "needs": "cdp",
    "examples": [
      {},
      {
        "url": "localhost:3000",
        "savePath": "load.json.gz"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "url": {
          "description": "Load this URL.",
          "type": "string",
          "minLength": 1
        },
        "reload": {
          "default": true,
          "description": "Without url: reload the page. false traces it as it is.",
          "type": "boolean"
        },
        "ignoreCache": {
          "description": "Reload without the cache, as a first visit does.",
          "type": "boolean"
        },
        "durationMs": {
          "default": 1000,
          "description": "How long to go on once the page has loaded.",
          "type": "integer",
          "minimum": 0,
          "maximum": 60000
        },
        "savePath": {
          "description": "Where to keep the trace: .json, or .json.gz. DevTools opens both.",
          "type": "string",
          "minLength": 1
        },
        "target": {
          "description": "A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.",
          "type": "string",
          "minLength": 1
        },
        "lease": {
          "description": "The token from claim_page, for a claimed tab.",
          "type": "string"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "performance_analyze_insight": {
    "name": "performance_analyze_insight",
    "group": "performance",
    "scope": "browser",
    "effect": "read",
    "summary": "Give one insight of your last trace, or of a trace file, with its evidence and advice.",
    "keywords": [],
    "needs": "cdp",
    "examples": [
      {
        "insightName": "LCPBreakdown"
      }
    ],
    "annotations": {
      "readOnlyHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "insightName": {
          "type": "string",
          "minLength": 1,
          "description": "Such as LCPBreakdown, CLSCulprits, INPBreakdown or RenderBlocking."
        },
        "span": {
          "description": "Which of the trace's spans. Default: the last that has findings.",
          "type": "integer",
          "minimum": 1
        },
        "tracePath": {
          "description": "A trace file, from tabwire or DevTools.",
          "type": "string",
          "minLength": 1
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "insightName"
      ],
      "additionalProperties": false
    }
  },
  "take_heapsnapshot": {
    "name": "take_heapsnapshot",
    "group": "performance",
    "scope": "page",
    "effect": "read",
    "summary": "Save a snapshot of the page's JavaScript heap, for DevTools' Memory panel.",
    "docs": "The file holds every string in the page's memory, secrets too.",
    "keywords": [
      "memory",
      "leak"
    ],
    "needs": "heapSnapshots",
    "examples": [],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "savePath": {
          "description": "The .heapsnapshot file to write.",
          "type": "string",
          "minLength": 1
        },
        "target": {
          "description": "A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.",
          "type": "string",
          "minLength": 1
        },
        "lease": {
          "description": "The token from claim_page, for a claimed tab.",
          "type": "string"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "lighthouse_audit": {
    "name": "lighthouse_audit",
    "group": "performance",
    "scope": "page",
    "effect": "navigate",
    "policyScope": "network",
    "summary": "Run Lighthouse on the tab, with its logins: accessibility, SEO, best practices and performance.",
    "docs": "Needs the lighthouse package. It clears no cookies, storage or cache.",
    "keywords": [
      "a11y",
      "score",
      "report"
    ],
    "needs": "secondSession",
    "examples": [
      {},
      {
        "mode": "snapshot",
        "categories": [
          "accessibility"
        ]
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "mode": {
          "default": "navigation",
          "description": "navigation loads the page again. snapshot audits it as it is now.",
          "type": "string",
          "enum": [
            "navigation",
            "snapshot"
          ]
        },
        "device": {
          "default": "desktop",
          "description": "What Lighthouse emulates.",
          "type": "string",
          "enum": [
            "desktop",
            "mobile"
          ]
        },
        "categories": {
          "description": "Default: all, but for performance in a snapshot.",
          "minItems": 1,
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "performance",
              "accessibility",
              "best-practices",
              "seo"
            ]
          }
        },
        "savePath": {
          "description": "Where to keep the whole report: .html or .json.",
          "type": "string",
          "minLength": 1
        },
        "target": {
          "description": "A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.",
          "type": "string",
          "minLength": 1
        },
        "lease": {
          "description": "The token from claim_page, for a claimed tab.",
          "type": "string"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 180000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  }
};
