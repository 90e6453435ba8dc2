// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const rawTools: Record<"send_command", CatalogueEntry> = {
  "send_command": {
    "name": "send_command",
    "group": "raw",
    "scope": "page",
    "effect": "script",
    "policyScope": "unchecked",
    "summary": "Send a raw Chrome DevTools Protocol command, or in Firefox a WebDriver BiDi one.",
    "docs": "For what no other tool does. A parameter whose value is \"$tab\" gets the tab's target id (CDP) or context id (BiDi). Nothing that it changes is undone for you.",
    "keywords": [
      "cdp",
      "bidi",
      "protocol",
      "low level"
    ],
    "examples": [
      {
        "method": "Page.getLayoutMetrics"
      },
      {
        "method": "browsingContext.reload",
        "params": {
          "context": "$tab",
          "wait": "complete"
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
        "method": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "description": "Such as Page.getLayoutMetrics, or browsingContext.getTree."
        },
        "params": {
          "description": "The command's parameters.",
          "type": "object",
          "additionalProperties": {}
        },
        "level": {
          "default": "page",
          "description": "Whose session gets it.",
          "type": "string",
          "enum": [
            "page",
            "browser"
          ]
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
        "method"
      ],
      "additionalProperties": false
    }
  }
};
