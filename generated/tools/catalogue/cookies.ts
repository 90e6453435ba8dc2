// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const cookiesTools: Record<"list_cookies" | "set_cookie" | "delete_cookies" | "save_state" | "load_state", CatalogueEntry> = {
  "list_cookies": {
    "name": "list_cookies",
    "group": "cookies",
    "scope": "page",
    "effect": "read",
    "summary": "List the cookies of the page and its frames, httpOnly ones too.",
    "docs": "Values are masked unless reveal is set, or the list is saved with savePath.",
    "keywords": [
      "session",
      "login",
      "storage"
    ],
    "examples": [
      {},
      {
        "domain": "example.com",
        "reveal": true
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
          "description": "Instead: those that the browser would send to this URL.",
          "type": "string",
          "minLength": 1
        },
        "domain": {
          "description": "Instead: those of this domain and its subdomains.",
          "type": "string",
          "minLength": 1
        },
        "all": {
          "default": false,
          "description": "Instead: those of every site.",
          "type": "boolean"
        },
        "name": {
          "description": "Only cookies of this name.",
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
  "set_cookie": {
    "name": "set_cookie",
    "group": "cookies",
    "scope": "page",
    "effect": "write",
    "summary": "Set a cookie, and check that it was stored.",
    "keywords": [
      "add",
      "session",
      "login"
    ],
    "examples": [
      {
        "name": "theme",
        "value": "dark",
        "url": "https://example.com"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 4096,
          "description": "The cookie's name."
        },
        "value": {
          "type": "string",
          "maxLength": 4096,
          "description": "Its value."
        },
        "url": {
          "description": "A URL on the host that gets it.",
          "type": "string",
          "minLength": 1
        },
        "domain": {
          "description": "Instead of url: the host. With a leading dot, its subdomains get it too.",
          "type": "string",
          "minLength": 1
        },
        "path": {
          "default": "/",
          "description": "The path below which it is sent.",
          "type": "string",
          "format": "starts_with",
          "pattern": "^\\/.*"
        },
        "expires": {
          "description": "In seconds since 1970. Default: it ends with the session.",
          "type": "number"
        },
        "httpOnly": {
          "default": false,
          "description": "Hide it from the page's scripts.",
          "type": "boolean"
        },
        "secure": {
          "description": "Send it only over https. Default: where url or the cookie needs that.",
          "type": "boolean"
        },
        "sameSite": {
          "description": "Whether requests from other sites carry it.",
          "type": "string",
          "enum": [
            "Strict",
            "Lax",
            "None"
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
        "name",
        "value"
      ],
      "additionalProperties": false
    }
  },
  "delete_cookies": {
    "name": "delete_cookies",
    "group": "cookies",
    "scope": "page",
    "effect": "write",
    "summary": "Delete one site's cookies, or one of them.",
    "keywords": [
      "clear",
      "remove",
      "log out"
    ],
    "examples": [
      {
        "domain": "example.com"
      },
      {
        "name": "session",
        "url": "https://example.com"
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
          "description": "Those of this URL's host, on any path.",
          "type": "string",
          "minLength": 1
        },
        "domain": {
          "description": "Instead of url: those of this domain and its subdomains.",
          "type": "string",
          "minLength": 1
        },
        "name": {
          "description": "Only cookies of this name.",
          "type": "string"
        },
        "path": {
          "description": "Only cookies with this path.",
          "type": "string"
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
  "save_state": {
    "name": "save_state",
    "group": "cookies",
    "scope": "page",
    "effect": "read",
    "summary": "Save cookies and local storage to a file, in Playwright's storageState format.",
    "docs": "Local storage is that of the origins which this tab has shown. The file holds logins, and only its owner can read it.",
    "keywords": [
      "session",
      "login",
      "auth",
      "export",
      "localStorage"
    ],
    "examples": [
      {
        "savePath": "auth.json"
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
        "all": {
          "description": "Every site's cookies, not only those of this tab's sites. Default: only in a launched browser.",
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
  },
  "load_state": {
    "name": "load_state",
    "group": "cookies",
    "scope": "page",
    "effect": "write",
    "summary": "Load cookies and local storage from a Playwright storageState file, and verify them.",
    "docs": "Adds to what the browser has. No site is contacted. A page that is already open sees the state after a reload.",
    "keywords": [
      "session",
      "login",
      "auth",
      "import",
      "restore",
      "localStorage"
    ],
    "examples": [
      {
        "path": "auth.json"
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
          "description": "A file from save_state or from Playwright, of up to 32 MiB."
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
      "required": [
        "path"
      ],
      "additionalProperties": false
    }
  }
};
