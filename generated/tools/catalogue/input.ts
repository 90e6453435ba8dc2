// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const inputTools: Record<"hover" | "drag" | "scroll" | "dispatch_mouse" | "press_key" | "fill_form" | "select_option" | "upload_file" | "focus_emulation" | "click_focus_gated" | "handle_dialog", CatalogueEntry> = {
  "hover": {
    "name": "hover",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Move the pointer over an element.",
    "keywords": [
      "tooltip",
      "mouse over",
      "menu"
    ],
    "examples": [
      {
        "uid": "b5"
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
    }
  },
  "drag": {
    "name": "drag",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Drag from one element or point to another.",
    "docs": "Works for pointer drags and HTML5 drag and drop alike. Give to or by.",
    "keywords": [
      "drop",
      "reorder",
      "sort",
      "slider",
      "move"
    ],
    "examples": [
      {
        "from": {
          "uid": "b5"
        },
        "to": {
          "uid": "b9"
        }
      },
      {
        "from": {
          "uid": "b5"
        },
        "by": {
          "x": 120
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
        "from": {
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
            }
          },
          "additionalProperties": false,
          "description": "Where to press: {uid}, {selector} or {x, y}."
        },
        "to": {
          "description": "Where to release.",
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
            }
          },
          "additionalProperties": false
        },
        "by": {
          "description": "Instead of to: how far to move, in CSS pixels.",
          "type": "object",
          "properties": {
            "x": {
              "default": 0,
              "type": "number"
            },
            "y": {
              "default": 0,
              "type": "number"
            }
          },
          "additionalProperties": false
        },
        "holdMs": {
          "description": "Keep still this long after the press, for a long-press drag.",
          "type": "integer",
          "minimum": 0,
          "maximum": 10000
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
        "from"
      ],
      "additionalProperties": false
    }
  },
  "scroll": {
    "name": "scroll",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Scroll the page or a region, and return the position.",
    "docs": "Scrolls the nearest scrollable region around the element or point, or else the page. With an element and no distance, it scrolls that element into view; with neither, it moves down by most of a screen.",
    "keywords": [
      "wheel",
      "down",
      "up",
      "load more",
      "infinite"
    ],
    "examples": [
      {
        "deltaY": 600
      },
      {
        "uid": "b4",
        "deltaY": 1200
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
        "deltaX": {
          "description": "CSS pixels to the right; negative goes left.",
          "type": "number"
        },
        "deltaY": {
          "description": "CSS pixels down; negative goes up.",
          "type": "number"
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
    }
  },
  "dispatch_mouse": {
    "name": "dispatch_mouse",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Send one raw mouse event.",
    "keywords": [
      "canvas",
      "draw",
      "hold",
      "coordinates"
    ],
    "examples": [
      {
        "action": "down",
        "x": 100,
        "y": 200
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "action": {
          "type": "string",
          "enum": [
            "move",
            "down",
            "up"
          ],
          "description": "The event."
        },
        "x": {
          "type": "number",
          "description": "CSS pixels from the viewport's left."
        },
        "y": {
          "type": "number",
          "description": "CSS pixels from the viewport's top."
        },
        "button": {
          "default": "left",
          "description": "For down and up.",
          "type": "string",
          "enum": [
            "left",
            "middle",
            "right"
          ]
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
        "action",
        "x",
        "y"
      ],
      "additionalProperties": false
    }
  },
  "press_key": {
    "name": "press_key",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Press a key or a combination, optionally after focusing an element.",
    "keywords": [
      "keyboard",
      "shortcut",
      "enter",
      "escape",
      "tab",
      "hotkey"
    ],
    "examples": [
      {
        "key": "Escape"
      },
      {
        "key": "Control+A",
        "uid": "b3"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "key": {
          "type": "string",
          "minLength": 1,
          "description": "Such as Enter, ArrowDown or Control+A. ControlOrMeta is Meta on macOS and Control elsewhere."
        },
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
        "key"
      ],
      "additionalProperties": false
    }
  },
  "fill_form": {
    "name": "fill_form",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Fill several fields in one call.",
    "docs": "Each field is filled as by fill. It stops at the first failure and says which were filled.",
    "keywords": [
      "many",
      "multiple",
      "sign up",
      "checkout"
    ],
    "examples": [
      {
        "fields": [
          {
            "uid": "b3",
            "value": "Lisbon"
          },
          {
            "uid": "b4",
            "value": "true"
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
        "fields": {
          "minItems": 1,
          "maxItems": 200,
          "type": "array",
          "items": {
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
                "type": "string",
                "maxLength": 1000000
              },
              "secret": {
                "type": "string"
              }
            },
            "additionalProperties": false
          },
          "description": "Each has uid or selector, and value or secret."
        },
        "submit": {
          "description": "Press Enter in the last field.",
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
      "required": [
        "fields"
      ],
      "additionalProperties": false
    }
  },
  "select_option": {
    "name": "select_option",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Choose options of a native select, or of an ARIA listbox or combobox.",
    "keywords": [
      "dropdown",
      "pick",
      "list"
    ],
    "examples": [
      {
        "uid": "b4",
        "values": [
          "Portugal"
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
        "values": {
          "maxItems": 1000,
          "type": "array",
          "items": {
            "type": "string"
          },
          "description": "The options' labels or values."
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
        "values"
      ],
      "additionalProperties": false
    }
  },
  "upload_file": {
    "name": "upload_file",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Give files to a file input, a button that opens a chooser, or a drop zone.",
    "keywords": [
      "attach",
      "choose file",
      "photo",
      "document"
    ],
    "examples": [
      {
        "uid": "b7",
        "files": [
          "report.pdf"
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
        "files": {
          "minItems": 1,
          "maxItems": 100,
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          },
          "description": "The files' paths."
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
        "files"
      ],
      "additionalProperties": false
    }
  },
  "focus_emulation": {
    "name": "focus_emulation",
    "group": "input",
    "scope": "page",
    "effect": "write",
    "summary": "Set whether the page is emulated as visible and focused.",
    "docs": "It is on in every tab that tabwire uses. While it is off, it is enabled during each action, because a background tab drops input without it.",
    "keywords": [
      "background",
      "blur",
      "visibility"
    ],
    "needs": "focusEmulation",
    "examples": [
      {
        "enabled": false
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "enabled": {
          "type": "boolean",
          "description": "False lets the page see its real state."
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
        "enabled"
      ],
      "additionalProperties": false
    }
  },
  "click_focus_gated": {
    "name": "click_focus_gated",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Click with focus emulation on, then restore the setting.",
    "keywords": [
      "hasFocus",
      "authorize",
      "background"
    ],
    "needs": "focusEmulation",
    "examples": [
      {
        "uid": "b5"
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
    }
  },
  "handle_dialog": {
    "name": "handle_dialog",
    "group": "input",
    "scope": "page",
    "effect": "input",
    "summary": "Answer an alert, confirm, prompt or leave-page dialog.",
    "keywords": [
      "ok",
      "cancel",
      "dismiss",
      "popup",
      "beforeunload"
    ],
    "examples": [
      {
        "accept": true
      },
      {
        "accept": true,
        "promptText": "Budget"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "accept": {
          "type": "boolean",
          "description": "True for OK, false for Cancel."
        },
        "promptText": {
          "description": "The answer to a prompt.",
          "type": "string"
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
        "accept"
      ],
      "additionalProperties": false
    }
  }
};
