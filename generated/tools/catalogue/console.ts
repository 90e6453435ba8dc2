// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const consoleTools: Record<"list_console_messages" | "get_console_message", CatalogueEntry> = {
  "list_console_messages": {
    "name": "list_console_messages",
    "group": "console",
    "scope": "page",
    "effect": "read",
    "summary": "List what the page, its frames and its workers logged, and their uncaught errors.",
    "docs": "A tab is recorded from its first use, so no reload is needed. Returns the latest matches, oldest first. console.log has the level info.",
    "keywords": [
      "logs",
      "errors",
      "warnings",
      "exceptions",
      "javascript",
      "debug"
    ],
    "examples": [
      {
        "levels": [
          "error",
          "warn"
        ]
      },
      {
        "text": "checkout",
        "all": true
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "levels": {
          "description": "Only these levels. log means info, and warning means warn.",
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "debug",
              "info",
              "warn",
              "error",
              "log",
              "warning"
            ]
          }
        },
        "text": {
          "description": "Only messages containing this, ignoring case; * matches anything.",
          "type": "string",
          "minLength": 1
        },
        "all": {
          "default": false,
          "description": "Include this tab's earlier pages.",
          "type": "boolean"
        },
        "limit": {
          "default": 50,
          "description": "How many to give.",
          "type": "integer",
          "minimum": 1,
          "maximum": 5000
        },
        "before": {
          "description": "Only those older than this id.",
          "type": "string",
          "minLength": 1
        },
        "after": {
          "description": "Only those newer than this id, starting with the oldest.",
          "type": "string",
          "minLength": 1
        },
        "reload": {
          "default": false,
          "description": "Reload the page first.",
          "type": "boolean"
        },
        "reveal": {
          "description": "Show tokens and other credentials, which are masked by default.",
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
  "get_console_message": {
    "name": "get_console_message",
    "group": "console",
    "scope": "page",
    "effect": "read",
    "summary": "Show one console message in full, with its arguments and its source-mapped stack.",
    "docs": "Source maps are read if they are inline, or on the script's own origin.",
    "keywords": [
      "stack trace",
      "sourcemap",
      "error",
      "exception",
      "log"
    ],
    "examples": [
      {
        "messageId": "msg-7"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "messageId": {
          "type": "string",
          "minLength": 1,
          "description": "From list_console_messages, such as msg-7."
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
        "messageId"
      ],
      "additionalProperties": false
    }
  }
};
