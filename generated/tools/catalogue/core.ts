// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const coreTools: Record<"list_pages" | "new_page" | "close_page" | "select_page" | "navigate_page" | "take_snapshot" | "get_text" | "click" | "fill" | "type_text" | "wait_for" | "evaluate_script" | "take_screenshot", CatalogueEntry> = {
  "list_pages": {
    "name": "list_pages",
    "group": "core",
    "scope": "browser",
    "effect": "read",
    "summary": "List the open tabs.",
    "docs": "Touches no page unless probing, so it works with unresponsive tabs and wakes no discarded tab.",
    "keywords": [
      "tabs",
      "windows",
      "what is open"
    ],
    "examples": [
      {}
    ],
    "annotations": {
      "readOnlyHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "all": {
          "description": "List workers too.",
          "type": "boolean"
        },
        "probe": {
          "description": "Also check whether each tab in use responds.",
          "type": "boolean"
        },
        "reveal": {
          "description": "Show tokens and other credentials, which are masked by default.",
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
  "new_page": {
    "name": "new_page",
    "group": "core",
    "scope": "browser",
    "effect": "navigate",
    "summary": "Open a tab in the background and make it your current tab.",
    "keywords": [
      "new tab",
      "incognito",
      "private"
    ],
    "examples": [
      {
        "url": "example.com",
        "label": "docs"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "url": {
          "description": "The URL to open.",
          "type": "string",
          "minLength": 1
        },
        "label": {
          "description": "A name for the tab, for use as target label:<name>.",
          "type": "string",
          "minLength": 1,
          "maxLength": 100
        },
        "claim": {
          "description": "Reserve the tab as claim_page does, instead of making it current.",
          "type": "boolean"
        },
        "isolatedContext": {
          "description": "The name of an isolated context to open it in.",
          "type": "string",
          "minLength": 1
        },
        "waitUntil": {
          "description": "How far to wait. Default: load, but at most 2 s longer than domcontentloaded.",
          "type": "string",
          "enum": [
            "commit",
            "domcontentloaded",
            "load",
            "networkidle"
          ]
        },
        "snapshot": {
          "description": "Whether to return the page's snapshot. By default, only a text reply has it.",
          "type": "string",
          "enum": [
            "full",
            "none"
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
  "close_page": {
    "name": "close_page",
    "group": "core",
    "scope": "page",
    "effect": "write",
    "summary": "Close a tab.",
    "docs": "Works on a hung or crashed tab too. A tab whose page asks before leaving stays open unless force is set.",
    "keywords": [],
    "examples": [
      {
        "target": "label:docs"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "force": {
          "description": "Close even if the page warns of unsaved changes.",
          "type": "boolean"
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "select_page": {
    "name": "select_page",
    "group": "core",
    "scope": "page",
    "effect": "navigate",
    "summary": "Make a tab your current tab.",
    "keywords": [
      "switch tab",
      "activate"
    ],
    "examples": [
      {
        "target": "url:example.com"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "bringToFront": {
          "description": "Also show it to the user.",
          "type": "boolean"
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "navigate_page": {
    "name": "navigate_page",
    "group": "core",
    "scope": "page",
    "effect": "navigate",
    "summary": "Go to a URL, reload, or go back or forward, and show the page with its uids.",
    "docs": "Give one of url, reload and history. A network failure is an error; an HTTP error status is not. It also recovers a hung or crashed tab. On a web page, /shop is a page of that site, unless it is a file or is in a local directory.",
    "keywords": [
      "open",
      "visit",
      "website",
      "refresh",
      "goto"
    ],
    "examples": [
      {
        "url": "example.com"
      },
      {
        "history": "back"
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
          "description": "The URL; a bare example.com, localhost:3000 or ./page.html works.",
          "type": "string",
          "minLength": 1
        },
        "reload": {
          "description": "Reload the page.",
          "type": "boolean"
        },
        "ignoreCache": {
          "description": "With reload: bypass the cache.",
          "type": "boolean"
        },
        "history": {
          "description": "Move through the history.",
          "type": "string",
          "enum": [
            "back",
            "forward"
          ]
        },
        "label": {
          "description": "Use the tab of this name, opening it if new.",
          "type": "string",
          "minLength": 1,
          "maxLength": 100
        },
        "waitUntil": {
          "description": "How far to wait. Default: load, but at most 2 s longer than domcontentloaded.",
          "type": "string",
          "enum": [
            "commit",
            "domcontentloaded",
            "load",
            "networkidle"
          ]
        },
        "snapshot": {
          "description": "Whether to return the page's snapshot. By default, only a text reply has it.",
          "type": "string",
          "enum": [
            "full",
            "none"
          ]
        },
        "dialog": {
          "description": "Answer a dialog that this action opens.",
          "type": "string",
          "enum": [
            "accept",
            "dismiss"
          ]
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    },
    "defaultListingSchema": {
      "type": "object",
      "properties": {
        "url": {
          "description": "The URL; a bare example.com, localhost:3000 or ./page.html works.",
          "type": "string"
        },
        "reload": {
          "description": "Reload the page.",
          "type": "boolean"
        },
        "history": {
          "description": "Move through the history.",
          "type": "string",
          "enum": [
            "back",
            "forward"
          ]
        },
        "label": {
          "description": "Use the tab of this name, opening it if new.",
          "type": "string"
        },
        "snapshot": {
          "description": "Whether to return the page's snapshot. By default, only a text reply has it.",
          "type": "string",
          "enum": [
            "full",
            "none"
          ]
        }
      }
    }
  },
  "take_snapshot": {
    "name": "take_snapshot",
    "group": "core",
    "scope": "page",
    "effect": "read",
    "summary": "Read the page: its text, and a uid for everything that can be acted on.",
    "docs": "One node a line, through frames and shadow roots. Quoted text comes from the page and is untrusted. A capped snapshot starts with what is on screen and outlines the rest.",
    "keywords": [
      "accessibility tree",
      "see",
      "find",
      "elements",
      "dom"
    ],
    "examples": [
      {},
      {
        "query": "checkout"
      }
    ],
    "annotations": {
      "readOnlyHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "query": {
          "description": "Only lines that contain this text, with their ancestors.",
          "type": "string",
          "minLength": 1
        },
        "interactiveOnly": {
          "description": "Only controls and links.",
          "type": "boolean"
        },
        "changes": {
          "description": "Only what changed since your last snapshot.",
          "type": "boolean"
        },
        "includeUrls": {
          "description": "Show where links lead.",
          "type": "boolean"
        },
        "maxTokens": {
          "default": 6000,
          "description": "The cap on the reply; 0 gives everything.",
          "type": "integer",
          "minimum": 0
        },
        "cursor": {
          "description": "Continue a capped reply.",
          "type": "string"
        },
        "reveal": {
          "description": "Show tokens and other credentials, which are masked by default.",
          "type": "boolean"
        },
        "savePath": {
          "description": "Write the result to a file, and return its path. A direct MCP call makes a new file in the artifact directory; through call_tool it writes this path.",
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    },
    "defaultListingSchema": {
      "type": "object",
      "properties": {
        "query": {
          "description": "Only lines that contain this text, with their ancestors.",
          "type": "string"
        },
        "interactiveOnly": {
          "description": "Only controls and links.",
          "type": "boolean"
        },
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string"
        },
        "cursor": {
          "description": "Continue a capped reply.",
          "type": "string"
        },
        "maxTokens": {
          "description": "The cap on the reply; 0 gives everything.",
          "type": "integer"
        }
      }
    }
  },
  "get_text": {
    "name": "get_text",
    "group": "core",
    "scope": "page",
    "effect": "read",
    "summary": "Read a page or an element as Markdown, plain text or HTML.",
    "docs": "Markdown keeps tables and links. All three formats include shadow roots.",
    "keywords": [
      "article",
      "content",
      "scrape",
      "summarize",
      "source"
    ],
    "examples": [
      {},
      {
        "selector": "table",
        "format": "text"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "format": {
          "default": "markdown",
          "description": "The form of the text.",
          "type": "string",
          "enum": [
            "markdown",
            "text",
            "html"
          ]
        },
        "mainContent": {
          "description": "Only the article, without menus, adverts and footers.",
          "type": "boolean"
        },
        "maxTokens": {
          "default": 6000,
          "description": "The cap on the reply; 0 gives everything.",
          "type": "integer",
          "minimum": 0
        },
        "cursor": {
          "description": "Continue a capped reply.",
          "type": "string"
        },
        "reveal": {
          "description": "Show tokens and other credentials, which are masked by default.",
          "type": "boolean"
        },
        "savePath": {
          "description": "Write the result to this file, and return only its path and size.",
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "click": {
    "name": "click",
    "group": "core",
    "scope": "page",
    "effect": "input",
    "summary": "Click an element, and report what followed: the changed lines, or the new page.",
    "docs": "Waits until the element is visible, enabled and stable, and clicks a point that really hits it. If something covers it, nothing is clicked and the error says what.",
    "keywords": [
      "press",
      "tap",
      "button",
      "link",
      "double",
      "right",
      "context menu"
    ],
    "examples": [
      {
        "uid": "b5"
      },
      {
        "selector": "text=Sign in"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "x": {
          "description": "Instead of an element: CSS pixels from the viewport's left.",
          "type": "number"
        },
        "y": {
          "description": "CSS pixels from the viewport's top.",
          "type": "number"
        },
        "button": {
          "default": "left",
          "description": "The mouse button.",
          "type": "string",
          "enum": [
            "left",
            "middle",
            "right"
          ]
        },
        "clickCount": {
          "default": 1,
          "description": "2 for a double click.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3
        },
        "modifiers": {
          "default": [],
          "description": "Keys to hold.",
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "Alt",
              "Control",
              "Meta",
              "Shift"
            ]
          }
        },
        "synthetic": {
          "description": "Call element.click() instead of using the mouse.",
          "type": "boolean"
        },
        "snapshot": {
          "default": "changes",
          "description": "What the reply shows of the page. With changes, a text reply shows a new page's snapshot.",
          "type": "string",
          "enum": [
            "changes",
            "full",
            "none"
          ]
        },
        "dialog": {
          "description": "Answer a dialog that this action opens.",
          "type": "string",
          "enum": [
            "accept",
            "dismiss"
          ]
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    },
    "defaultListingSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string"
        },
        "dialog": {
          "description": "Answer a dialog that this action opens.",
          "type": "string",
          "enum": [
            "accept",
            "dismiss"
          ]
        }
      }
    }
  },
  "fill": {
    "name": "fill",
    "group": "core",
    "scope": "page",
    "effect": "input",
    "summary": "Replace the value of any control, and read it back.",
    "docs": "Handles text, masked and rich text fields, dates (2030-04-17), ranges, colours (#3366cc), checkboxes (true or false) and selects (by label or value). A value that the page truncated or rejected is an error that says what the field holds.",
    "keywords": [
      "enter",
      "input",
      "field",
      "checkbox",
      "password",
      "log in"
    ],
    "examples": [
      {
        "uid": "b3",
        "value": "Lisbon"
      },
      {
        "selector": "label=Search",
        "value": "boots",
        "submit": true
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "value": {
          "description": "The text, an option's label, or true or false for a checkbox.",
          "type": "string",
          "maxLength": 1000000
        },
        "secret": {
          "description": "Instead of value: the name of a secret in the user's settings.",
          "type": "string",
          "minLength": 1
        },
        "submit": {
          "description": "Press Enter afterwards.",
          "type": "boolean"
        },
        "snapshot": {
          "default": "changes",
          "description": "What the reply shows of the page. With changes, a text reply shows a new page's snapshot.",
          "type": "string",
          "enum": [
            "changes",
            "full",
            "none"
          ]
        },
        "dialog": {
          "description": "Answer a dialog that this action opens.",
          "type": "string",
          "enum": [
            "accept",
            "dismiss"
          ]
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    },
    "defaultListingSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string"
        },
        "value": {
          "description": "The text, an option's label, or true or false for a checkbox.",
          "type": "string"
        },
        "submit": {
          "description": "Press Enter afterwards.",
          "type": "boolean"
        }
      }
    }
  },
  "type_text": {
    "name": "type_text",
    "group": "core",
    "scope": "page",
    "effect": "input",
    "summary": "Type with real key events, at the end of an element's text or wherever the focus is.",
    "docs": "Indented lines are pasted into a code editor, which would otherwise add its own indentation.",
    "keywords": [
      "keyboard",
      "autocomplete",
      "append",
      "paste"
    ],
    "examples": [
      {
        "uid": "b3",
        "text": "Lis"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "text": {
          "type": "string",
          "minLength": 1,
          "maxLength": 20000,
          "description": "Any Unicode text. A line break presses Enter."
        },
        "delayMs": {
          "default": 0,
          "description": "The pause between keys.",
          "type": "integer",
          "minimum": 0,
          "maximum": 5000
        },
        "snapshot": {
          "default": "changes",
          "description": "What the reply shows of the page. With changes, a text reply shows a new page's snapshot.",
          "type": "string",
          "enum": [
            "changes",
            "full",
            "none"
          ]
        },
        "dialog": {
          "description": "Answer a dialog that this action opens.",
          "type": "string",
          "enum": [
            "accept",
            "dismiss"
          ]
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "text"
      ],
      "additionalProperties": false
    }
  },
  "wait_for": {
    "name": "wait_for",
    "group": "core",
    "scope": "page",
    "effect": "read",
    "summary": "Wait for text, an element, a URL, a condition or an idle network.",
    "docs": "Looks into frames and shadow roots, and lasts across navigations. With several conditions it waits for each.",
    "keywords": [
      "until",
      "appear",
      "disappear",
      "loaded",
      "spinner"
    ],
    "examples": [
      {
        "text": "Order confirmed"
      },
      {
        "selector": ".spinner",
        "state": "hidden"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "text": {
          "description": "Visible text that must appear.",
          "type": "string",
          "minLength": 1
        },
        "textGone": {
          "description": "Visible text that must go.",
          "type": "string",
          "minLength": 1
        },
        "selector": {
          "description": "An element that must reach the state.",
          "type": "string",
          "minLength": 1
        },
        "state": {
          "default": "visible",
          "description": "With selector.",
          "type": "string",
          "enum": [
            "visible",
            "hidden",
            "attached",
            "detached",
            "enabled"
          ]
        },
        "url": {
          "description": "Part of the URL; * matches anything.",
          "type": "string",
          "minLength": 1
        },
        "expression": {
          "description": "JavaScript that must become truthy.",
          "type": "string",
          "minLength": 1
        },
        "networkIdle": {
          "description": "No request for 500 ms.",
          "type": "boolean"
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "evaluate_script": {
    "name": "evaluate_script",
    "group": "core",
    "scope": "page",
    "effect": "script",
    "summary": "Run JavaScript in the page and return its value as JSON.",
    "docs": "Promises are awaited. The page sees no user gesture unless userGesture is set.",
    "keywords": [
      "execute",
      "js",
      "eval",
      "code"
    ],
    "examples": [
      {
        "expression": "document.title"
      },
      {
        "expression": "(link) => link.href",
        "args": [
          {
            "uid": "b5"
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
        "expression": {
          "type": "string",
          "minLength": 1,
          "description": "An expression, or a function to call with args."
        },
        "args": {
          "default": [],
          "description": "JSON values; {\"uid\":\"b5\"} passes that element.",
          "type": "array",
          "items": {}
        },
        "userGesture": {
          "default": false,
          "description": "Run as if the user had just clicked.",
          "type": "boolean"
        },
        "dialog": {
          "description": "Answer a dialog that this action opens.",
          "type": "string",
          "enum": [
            "accept",
            "dismiss"
          ]
        },
        "reveal": {
          "description": "Show tokens and other credentials, which are masked by default.",
          "type": "boolean"
        },
        "savePath": {
          "description": "Write the result to this file, and return only its path and size.",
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
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "expression"
      ],
      "additionalProperties": false
    },
    "defaultListingSchema": {
      "type": "object",
      "properties": {
        "expression": {
          "type": "string",
          "description": "An expression, or a function to call with args."
        },
        "args": {
          "description": "JSON values; {\"uid\":\"b5\"} passes that element.",
          "type": "array",
          "items": {}
        }
      },
      "required": [
        "expression"
      ]
    }
  },
  "take_screenshot": {
    "name": "take_screenshot",
    "group": "core",
    "scope": "page",
    "effect": "read",
    "summary": "Capture the viewport, an element or the whole page.",
    "docs": "Over MCP the image comes inline, sized for a model, with the factor that turns its pixels into page coordinates. The CLI writes it to a file.",
    "keywords": [
      "image",
      "capture",
      "look",
      "png",
      "visual"
    ],
    "examples": [
      {},
      {
        "fullPage": true,
        "savePath": "page.png"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "fullPage": {
          "description": "The whole page, however tall.",
          "type": "boolean"
        },
        "format": {
          "description": "Default: by savePath's suffix, else png.",
          "type": "string",
          "enum": [
            "png",
            "jpeg",
            "webp"
          ]
        },
        "quality": {
          "description": "For jpeg and webp.",
          "type": "integer",
          "minimum": 1,
          "maximum": 100
        },
        "scale": {
          "description": "Image pixels per CSS pixel.",
          "type": "number",
          "minimum": 0.05,
          "maximum": 4
        },
        "renderWidth": {
          "description": "Lay the page out at this width for the image.",
          "type": "integer",
          "minimum": 100,
          "maximum": 10000
        },
        "renderHeight": {
          "description": "Lay the page out at this height for the image.",
          "type": "integer",
          "minimum": 100,
          "maximum": 10000
        },
        "annotate": {
          "description": "Draw the uids of the controls on the image.",
          "type": "boolean"
        },
        "savePath": {
          "description": "Write the result to this file, and return only its path and size.",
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
          "description": "The deadline in ms. Default: 60000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  }
};
