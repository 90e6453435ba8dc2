// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const leasesTools: Record<"claim_page" | "release_page" | "list_leases", CatalogueEntry> = {
  "claim_page": {
    "name": "claim_page",
    "group": "leases",
    "scope": "browser",
    "effect": "navigate",
    "summary": "Reserve a tab, so that only calls with its token may use it.",
    "docs": "For the user's own tabs, and for subagents that share one connection. Pass the token as lease on each call; it also names the tab. Each use renews the lease, and it ends when its holder leaves.",
    "keywords": [
      "lock",
      "exclusive",
      "subagent",
      "parallel",
      "own"
    ],
    "examples": [
      {
        "target": "url:mail.example"
      },
      {
        "url": "example.com",
        "label": "research"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "target": {
          "description": "An open tab. Default: your current one.",
          "type": "string",
          "minLength": 1
        },
        "url": {
          "description": "Instead of target: open a new tab here.",
          "type": "string",
          "minLength": 1
        },
        "label": {
          "description": "A name for the tab.",
          "type": "string",
          "minLength": 1,
          "maxLength": 100
        },
        "ttlMs": {
          "description": "How long the lease lasts without a call. Default: 15 minutes.",
          "type": "integer",
          "minimum": 100,
          "maximum": 86400000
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
  "release_page": {
    "name": "release_page",
    "group": "leases",
    "scope": "browser",
    "effect": "navigate",
    "summary": "End a lease. The tab stays open.",
    "keywords": [
      "unlock",
      "give back"
    ],
    "examples": [
      {
        "target": "label:research"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": false
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "lease": {
          "description": "The token from claim_page.",
          "type": "string"
        },
        "target": {
          "description": "Instead of the token: a tab that you claimed yourself.",
          "type": "string",
          "minLength": 1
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
  "list_leases": {
    "name": "list_leases",
    "group": "leases",
    "scope": "browser",
    "effect": "read",
    "summary": "List the claimed tabs and who holds them.",
    "keywords": [],
    "examples": [
      {}
    ],
    "annotations": {
      "readOnlyHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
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
