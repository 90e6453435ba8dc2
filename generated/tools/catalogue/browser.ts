// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const browserTools: Record<"browser_status" | "release_browser", CatalogueEntry> = {
  "browser_status": {
    "name": "browser_status",
    "group": "browser",
    "scope": "browser",
    "effect": "read",
    "summary": "Show which browser is in use and why, who else is using it, and what it can do.",
    "docs": "Never blocks, and never opens a browser.",
    "keywords": [
      "connected",
      "version",
      "profile",
      "logged in",
      "agents"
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
  "release_browser": {
    "name": "release_browser",
    "group": "browser",
    "scope": "browser",
    "effect": "write",
    "policyScope": "own",
    "summary": "Release all your tabs, leases and overrides.",
    "docs": "Closes the tabs that you opened, except labelled ones, those that the user has used, and those with unsaved input. `kept` lists the tabs that stay open, and `closing` those that will close with the browser or connection.",
    "keywords": [
      "done",
      "finish",
      "clean up",
      "disconnect"
    ],
    "examples": [
      {}
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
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
