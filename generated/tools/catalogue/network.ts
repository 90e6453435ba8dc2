// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const networkTools: Record<"list_network_requests" | "get_network_request" | "export_har", CatalogueEntry> = {
  "list_network_requests": {
    "name": "list_network_requests",
    "group": "network",
    "scope": "page",
    "effect": "read",
    "summary": "List the requests of the page, its frames and its workers.",
    "docs": "A tab is recorded from its first use, so no reload is needed. Returns the latest matches, oldest first. Each step of a redirect is a request.",
    "keywords": [
      "http",
      "xhr",
      "fetch",
      "api",
      "traffic",
      "failed",
      "404",
      "500",
      "websocket"
    ],
    "examples": [
      {
        "status": "failed"
      },
      {
        "filterUrl": "/api/",
        "type": [
          "fetch",
          "xhr"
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
        "filterUrl": {
          "description": "Only URLs containing this, ignoring case; * matches anything.",
          "type": "string",
          "minLength": 1
        },
        "type": {
          "description": "Only these types.",
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "document",
              "fetch",
              "xhr",
              "script",
              "stylesheet",
              "image",
              "font",
              "media",
              "websocket",
              "eventsource",
              "preflight",
              "ping",
              "manifest",
              "other"
            ]
          }
        },
        "method": {
          "description": "Only this method, such as POST.",
          "type": "string",
          "minLength": 1
        },
        "status": {
          "description": "A status such as 404 or 5xx; failed (no response, or 400 and up); or pending.",
          "type": "string",
          "pattern": "^([1-9](\\d\\d|xx)|failed|pending)$"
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
  "get_network_request": {
    "name": "get_network_request",
    "group": "network",
    "scope": "page",
    "effect": "read",
    "summary": "Show one request: headers, timing, redirects, both bodies and WebSocket frames.",
    "docs": "Cookies, credential headers and token-shaped fields are masked unless reveal is set. A saved body is exactly what was sent.",
    "keywords": [
      "response",
      "payload",
      "json",
      "api",
      "http",
      "server-sent events"
    ],
    "examples": [
      {
        "requestId": "req-7"
      },
      {
        "filterUrl": "/api/orders",
        "savePath": "orders.json"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "requestId": {
          "description": "From list_network_requests, such as req-7.",
          "type": "string",
          "minLength": 1
        },
        "filterUrl": {
          "description": "Instead of requestId: the latest request whose URL contains this.",
          "type": "string",
          "minLength": 1
        },
        "maxBodyChars": {
          "description": "How much of each body to give; 0 is all. Default: 6000.",
          "type": "integer",
          "minimum": 0
        },
        "savePath": {
          "description": "Write the response's body to this file.",
          "type": "string",
          "minLength": 1
        },
        "requestSavePath": {
          "description": "Write the request's body to this file.",
          "type": "string",
          "minLength": 1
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
  "export_har": {
    "name": "export_har",
    "group": "network",
    "scope": "page",
    "effect": "read",
    "summary": "Save the tab's recorded requests as a HAR 1.2 file.",
    "docs": "Covers the tab's earlier pages too. Credentials are masked in the file unless reveal is set.",
    "keywords": [
      "http archive",
      "traffic",
      "devtools",
      "save"
    ],
    "examples": [
      {
        "savePath": "checkout.har"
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
          "description": "Default: a new file in the artifact directory.",
          "type": "string",
          "minLength": 1
        },
        "bodies": {
          "default": true,
          "description": "Include the bodies that the browser still has.",
          "type": "boolean"
        },
        "filterUrl": {
          "description": "Only URLs containing this, ignoring case; * matches anything.",
          "type": "string",
          "minLength": 1
        },
        "type": {
          "description": "Only these types.",
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "document",
              "fetch",
              "xhr",
              "script",
              "stylesheet",
              "image",
              "font",
              "media",
              "websocket",
              "eventsource",
              "preflight",
              "ping",
              "manifest",
              "other"
            ]
          }
        },
        "method": {
          "description": "Only this method, such as POST.",
          "type": "string",
          "minLength": 1
        },
        "status": {
          "description": "A status such as 404 or 5xx; failed (no response, or 400 and up); or pending.",
          "type": "string",
          "pattern": "^([1-9](\\d\\d|xx)|failed|pending)$"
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
