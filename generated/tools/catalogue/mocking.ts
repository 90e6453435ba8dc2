// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const mockingTools: Record<"mock_request" | "list_mocks" | "clear_mocks", CatalogueEntry> = {
  "mock_request": {
    "name": "mock_request",
    "group": "mocking",
    "scope": "page",
    "effect": "write",
    "summary": "Answer, fail, delay or alter the tab's matching requests.",
    "docs": "A mock lasts across reloads until clear_mocks, or until its caller leaves. It skips the cache and answers CORS preflights. Of several that match, the newest decides; one with the same pattern and method replaces the old one.",
    "keywords": [
      "intercept",
      "stub",
      "fake",
      "route",
      "block",
      "api",
      "response",
      "slow",
      "flaky"
    ],
    "examples": [
      {
        "urlPattern": "/api/orders",
        "status": 500,
        "body": "{\"error\":\"down\"}"
      },
      {
        "urlPattern": "*.png",
        "action": "fail"
      },
      {
        "urlPattern": "/api/",
        "action": "continue",
        "delayMs": 2000
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "urlPattern": {
          "type": "string",
          "minLength": 1,
          "maxLength": 2000,
          "description": "Matches a URL that contains this; * matches anything."
        },
        "method": {
          "description": "Only this method.",
          "type": "string",
          "pattern": "^[\\w!#$%&'*+.^`|~-]+$"
        },
        "action": {
          "description": "Default: fail with errorReason; continue with only delayMs or failRate; otherwise fulfill.",
          "type": "string",
          "enum": [
            "fulfill",
            "fail",
            "continue"
          ]
        },
        "status": {
          "description": "For fulfill. Default: 200.",
          "type": "integer",
          "minimum": 200,
          "maximum": 599
        },
        "body": {
          "description": "For fulfill: the response's text.",
          "type": "string"
        },
        "bodyPath": {
          "description": "Instead of body: a file of up to 16 MiB, read now.",
          "type": "string",
          "minLength": 1
        },
        "contentType": {
          "description": "Default: by the file's extension, or by body's content.",
          "type": "string",
          "minLength": 1,
          "pattern": "^[\\t -~]*$"
        },
        "headers": {
          "description": "For fulfill, the response's headers. For continue, headers to set on the request.",
          "type": "object",
          "propertyNames": {
            "type": "string",
            "pattern": "^[\\w!#$%&'*+.^`|~-]+$"
          },
          "additionalProperties": {
            "type": "string",
            "pattern": "^[\\t -~]*$"
          }
        },
        "errorReason": {
          "description": "For fail and failRate. Default: Failed, the only one in Firefox.",
          "type": "string",
          "enum": [
            "Failed",
            "Aborted",
            "TimedOut",
            "AccessDenied",
            "ConnectionClosed",
            "ConnectionReset",
            "ConnectionRefused",
            "NameNotResolved",
            "InternetDisconnected",
            "AddressUnreachable",
            "BlockedByClient"
          ]
        },
        "delayMs": {
          "description": "Hold each request for this long first.",
          "type": "integer",
          "minimum": 0,
          "maximum": 600000
        },
        "failRate": {
          "description": "The fraction of requests that fail instead, at random.",
          "type": "number",
          "minimum": 0,
          "maximum": 1
        },
        "times": {
          "description": "Apply to only this many requests.",
          "type": "integer",
          "minimum": 1
        },
        "reload": {
          "default": false,
          "description": "Reload the page once the mock is in place.",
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
      "required": [
        "urlPattern"
      ],
      "additionalProperties": false
    }
  },
  "list_mocks": {
    "name": "list_mocks",
    "group": "mocking",
    "scope": "page",
    "effect": "read",
    "summary": "List the tab's mocks, and how often each was hit.",
    "keywords": [
      "intercept",
      "stub",
      "route"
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
  "clear_mocks": {
    "name": "clear_mocks",
    "group": "mocking",
    "scope": "page",
    "effect": "write",
    "summary": "Remove the tab's mocks, or one of them.",
    "docs": "Requests that a removed mock is delaying go on to the server.",
    "keywords": [
      "unroute",
      "stop",
      "intercept",
      "reset"
    ],
    "examples": [
      {},
      {
        "mockId": "mock-1"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "mockId": {
          "description": "Only this mock.",
          "type": "string",
          "minLength": 1
        },
        "urlPattern": {
          "description": "Only those with exactly this pattern.",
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
  }
};
