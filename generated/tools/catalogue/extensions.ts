// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const extensionsTools: Record<"install_extension" | "list_extensions" | "reload_extension" | "uninstall_extension", CatalogueEntry> = {
  "install_extension": {
    "name": "install_extension",
    "group": "extensions",
    "scope": "browser",
    "effect": "script",
    "policyScope": "unchecked",
    "summary": "Install an unpacked extension in a browser that tabwire launched.",
    "docs": "It stays until the browser closes. In Chromium its service worker is the target worker:<id>.",
    "keywords": [
      "add-on",
      "load unpacked",
      "manifest"
    ],
    "needs": "browserCommands",
    "examples": [
      {
        "path": "dist/extension"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "path": {
          "type": "string",
          "minLength": 1,
          "description": "The directory of manifest.json."
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "path"
      ],
      "additionalProperties": false
    }
  },
  "list_extensions": {
    "name": "list_extensions",
    "group": "extensions",
    "scope": "browser",
    "effect": "read",
    "summary": "List the extensions from install_extension and --load-extension.",
    "keywords": [],
    "needs": "browserCommands",
    "examples": [],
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
  "reload_extension": {
    "name": "reload_extension",
    "group": "extensions",
    "scope": "browser",
    "effect": "script",
    "policyScope": "unchecked",
    "summary": "Load an unpacked extension's files again after a change.",
    "docs": "Open pages keep its old content scripts until they are reloaded.",
    "keywords": [],
    "needs": "browserCommands",
    "examples": [],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "type": "string",
          "minLength": 1,
          "description": "The extension's id or name, from list_extensions."
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "id"
      ],
      "additionalProperties": false
    }
  },
  "uninstall_extension": {
    "name": "uninstall_extension",
    "group": "extensions",
    "scope": "browser",
    "effect": "write",
    "summary": "Remove an unpacked extension.",
    "keywords": [],
    "needs": "browserCommands",
    "examples": [],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "type": "string",
          "minLength": 1,
          "description": "The extension's id or name, from list_extensions."
        },
        "timeoutMs": {
          "description": "The deadline in ms. Default: 15000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "id"
      ],
      "additionalProperties": false
    }
  }
};
