// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const flowsTools: Record<"run_steps" | "save_flow" | "task" | "run_script" | "ask_human", CatalogueEntry> = {
  "run_steps": {
    "name": "run_steps",
    "group": "flows",
    "scope": "browser",
    "effect": "input",
    "policyScope": "own",
    "summary": "Run several tool calls in order, in one turn.",
    "docs": "Every step is checked before the first runs. It stops at the first failure, and says which steps ran, which may have, and which did not. Name elements that appear on the way by selector.",
    "keywords": [
      "batch",
      "sequence",
      "chain",
      "multiple actions",
      "at once"
    ],
    "examples": [
      {
        "steps": [
          {
            "tool": "fill",
            "arguments": {
              "uid": "b3",
              "value": "Lisbon"
            }
          },
          {
            "tool": "click",
            "arguments": {
              "uid": "b5"
            }
          },
          {
            "tool": "wait_for",
            "arguments": {
              "text": "Order confirmed"
            }
          }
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
        "steps": {
          "minItems": 1,
          "maxItems": 100,
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "tool": {
                "type": "string"
              },
              "arguments": {
                "default": {},
                "type": "object",
                "additionalProperties": {}
              }
            },
            "required": [
              "tool"
            ],
            "additionalProperties": false
          },
          "description": "Each has a tool's name and its arguments."
        },
        "target": {
          "description": "The tab for steps that name none. Default: your current tab.",
          "type": "string",
          "minLength": 1
        },
        "lease": {
          "description": "The token from claim_page, for steps that name no tab.",
          "type": "string"
        },
        "snapshot": {
          "description": "Omit the snapshot of the new page that the steps end on.",
          "type": "string",
          "enum": [
            "none"
          ]
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "steps"
      ],
      "additionalProperties": false
    }
  },
  "save_flow": {
    "name": "save_flow",
    "group": "flows",
    "scope": "browser",
    "effect": "read",
    "summary": "Save your actions so far as a flow, which `tabwire run` replays without a model.",
    "docs": "Elements are saved by role, name and row. What you typed into a secret field becomes a variable with no value. Without savePath it lists your actions by number.",
    "keywords": [
      "record",
      "replay",
      "repeat steps",
      "macro",
      "automate",
      "export",
      "test",
      "codegen"
    ],
    "examples": [
      {
        "savePath": "order.flow.json",
        "variables": {
          "city": "Lisbon"
        },
        "expect": {
          "text": "Order confirmed"
        }
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "savePath": {
          "description": "A .json file for a flow, or .ts, .mts or .mjs for an SDK script.",
          "type": "string",
          "minLength": 1
        },
        "description": {
          "description": "What the flow does.",
          "type": "string",
          "maxLength": 1000
        },
        "variables": {
          "default": {},
          "description": "Values that a run may change, by name: {\"city\":\"Lisbon\"}.",
          "type": "object",
          "additionalProperties": {
            "type": "string",
            "minLength": 1
          }
        },
        "expect": {
          "description": "What must hold at the end. It is checked now too.",
          "type": "object",
          "properties": {
            "text": {
              "description": "Visible text that must be there.",
              "type": "string",
              "minLength": 1
            },
            "textGone": {
              "description": "Visible text that must be gone.",
              "type": "string",
              "minLength": 1
            },
            "selector": {
              "description": "An element that must be visible.",
              "type": "string",
              "minLength": 1
            },
            "url": {
              "description": "Part of the URL; * matches anything.",
              "type": "string",
              "minLength": 1
            }
          },
          "additionalProperties": false
        },
        "from": {
          "default": 1,
          "description": "The number of the first action to keep.",
          "type": "integer",
          "minimum": 1
        },
        "omit": {
          "default": [],
          "description": "The numbers of actions to leave out.",
          "maxItems": 1000,
          "type": "array",
          "items": {
            "type": "integer",
            "minimum": 1
          }
        },
        "restart": {
          "description": "Afterwards, forget your actions, so that the next flow starts here.",
          "type": "boolean"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "task": {
    "name": "task",
    "group": "flows",
    "scope": "browser",
    "effect": "read",
    "summary": "Keep a long job's goal, notes, state and labelled tabs on disk, so that it outlives a crash or a restart.",
    "docs": "Give a goal to start a task, a note, next or state to update it, and only its name to resume it. While you have one, your labelled tabs are remembered, and using a label brings its tab back. A call interrupted by a crash is flagged, never rerun.",
    "keywords": [
      "resume",
      "remember",
      "progress",
      "checkpoint",
      "memory",
      "continue",
      "where was I"
    ],
    "examples": [
      {
        "name": "invoices",
        "goal": "Download the 2030 invoices"
      },
      {
        "note": "January to March done",
        "next": "April",
        "state": {
          "month": 4
        }
      },
      {
        "name": "invoices"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "name": {
          "description": "Default: your current task, or the project's only open one.",
          "type": "string",
          "pattern": "^[a-z0-9][a-z0-9_-]{0,63}$"
        },
        "goal": {
          "description": "What the task is for.",
          "type": "string",
          "minLength": 1,
          "maxLength": 2000
        },
        "note": {
          "description": "Progress to add to its notes.",
          "type": "string",
          "minLength": 1,
          "maxLength": 2000
        },
        "next": {
          "description": "The next step.",
          "type": "string",
          "maxLength": 2000
        },
        "state": {
          "description": "Keys to set in its state; null removes one.",
          "type": "object",
          "additionalProperties": {}
        },
        "action": {
          "description": "Close it, remove it, or list the project's.",
          "type": "string",
          "enum": [
            "finish",
            "delete",
            "list"
          ]
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "run_script": {
    "name": "run_script",
    "group": "flows",
    "scope": "browser",
    "effect": "script",
    "policyScope": "unchecked",
    "requiresOption": "allowScripts",
    "summary": "Run SDK code in a Node.js process, for loops and logic that would take many turns.",
    "docs": "Only with --allow-scripts. The code is the body of an async function that has browser, page (your current tab), args and require, and returns JSON. Its browser calls are yours, under your policy. Give code, or the job of a background run.",
    "keywords": [
      "program",
      "loop",
      "node",
      "background job",
      "code mode"
    ],
    "examples": [
      {
        "code": "for (const q of args.queries) await page.fill({ selector: 'label=Tag', value: q, submit: true });",
        "args": {
          "queries": [
            "a",
            "b"
          ]
        }
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "code": {
          "description": "JavaScript, such as: return await page.getText()",
          "type": "string",
          "minLength": 1,
          "maxLength": 1000000
        },
        "args": {
          "default": {},
          "description": "JSON for the code to read as args.",
          "type": "object",
          "additionalProperties": {}
        },
        "background": {
          "description": "Return a job's id at once.",
          "type": "boolean"
        },
        "deadlineMs": {
          "default": 3600000,
          "description": "When a background job is stopped.",
          "type": "integer",
          "minimum": 1,
          "maximum": 86400000
        },
        "job": {
          "description": "Report on this job.",
          "type": "string",
          "minLength": 1
        },
        "waitMs": {
          "default": 0,
          "description": "With job: how long to wait for its end.",
          "type": "integer",
          "minimum": 0,
          "maximum": 3600000
        },
        "cancel": {
          "description": "With job: stop it.",
          "type": "boolean"
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 60000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "ask_human": {
    "name": "ask_human",
    "group": "flows",
    "scope": "page",
    "effect": "navigate",
    "summary": "Show the tab to the user with a message, and wait until they have done their part.",
    "docs": "For a login, a CAPTCHA or a decision. It ends when they press Done or Decline, or when the given conditions hold. The browser must have a window.",
    "keywords": [
      "handoff",
      "captcha",
      "2fa",
      "sign in",
      "manual",
      "pause",
      "user help"
    ],
    "examples": [
      {
        "message": "Please sign in.",
        "url": "/dashboard"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "message": {
          "type": "string",
          "minLength": 1,
          "maxLength": 500,
          "description": "What the user should do."
        },
        "text": {
          "description": "Visible text that must be there.",
          "type": "string",
          "minLength": 1
        },
        "textGone": {
          "description": "Visible text that must be gone.",
          "type": "string",
          "minLength": 1
        },
        "selector": {
          "description": "An element that must be visible.",
          "type": "string",
          "minLength": 1
        },
        "url": {
          "description": "Part of the URL; * matches anything.",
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
          "description": "The deadline in ms. Default: 600000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "message"
      ],
      "additionalProperties": false
    }
  }
};
