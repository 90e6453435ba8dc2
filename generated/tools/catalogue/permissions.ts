// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const permissionsTools: Record<"grant_permissions", CatalogueEntry> = {
  "grant_permissions": {
    "name": "grant_permissions",
    "group": "permissions",
    "scope": "page",
    "effect": "write",
    "summary": "Grant or deny a site permissions such as geolocation, so that it shows no prompt.",
    "docs": "It holds for every tab of that origin, until you reset it or release the browser.",
    "keywords": [
      "allow",
      "camera",
      "microphone",
      "clipboard",
      "notifications",
      "location"
    ],
    "needs": "browserCommands",
    "examples": [
      {
        "permissions": [
          "geolocation",
          "notifications"
        ]
      },
      {
        "reset": true
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "permissions": {
          "default": [],
          "description": "Web names: geolocation, notifications, camera, microphone, clipboard-read, clipboard-write, midi…",
          "maxItems": 50,
          "type": "array",
          "items": {
            "type": "string",
            "pattern": "^[a-zA-Z-]{1,60}$"
          }
        },
        "origin": {
          "description": "Such as https://maps.example. Default: the tab's.",
          "type": "string",
          "minLength": 1
        },
        "state": {
          "default": "granted",
          "description": "The answer that the site gets.",
          "type": "string",
          "enum": [
            "granted",
            "denied"
          ]
        },
        "reset": {
          "description": "First undo what you have set: for origin if given, else everywhere.",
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
  }
};
