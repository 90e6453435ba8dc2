// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const filesTools: Record<"wait_for_download" | "download_url" | "save_pdf", CatalogueEntry> = {
  "wait_for_download": {
    "name": "wait_for_download",
    "group": "files",
    "scope": "page",
    "effect": "read",
    "summary": "Wait for a download that the tab started to finish, and get its file.",
    "docs": "Call it after the click, or before: each call takes the oldest download that no call has taken yet. In the user's own browser the download stays where the browser put it, and this makes a copy.",
    "keywords": [
      "file",
      "export",
      "csv",
      "attachment",
      "save"
    ],
    "needs": "downloads",
    "examples": [
      {},
      {
        "filter": ".csv",
        "savePath": "report.csv"
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "filter": {
          "description": "Only a download whose name or URL contains this.",
          "type": "string",
          "minLength": 1
        },
        "savePath": {
          "description": "The file to write. Default: the download's name in the artifact directory, numbered if it exists.",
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
          "description": "The deadline in ms. Default: 60000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "additionalProperties": false
    }
  },
  "download_url": {
    "name": "download_url",
    "group": "files",
    "scope": "page",
    "effect": "navigate",
    "summary": "Save a URL to a file, with the tab's cookies.",
    "docs": "Streams to disk. The request comes from tabwire and not from the browser, so the tab's mocks and the browser's proxy do not apply.",
    "keywords": [
      "fetch",
      "file",
      "image",
      "attachment",
      "authenticated",
      "curl"
    ],
    "examples": [
      {
        "url": "/invoices/42.pdf"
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
          "type": "string",
          "minLength": 1,
          "description": "An http, https, data or blob URL, or a path on the page's site (/a or ./a)."
        },
        "maxBytes": {
          "default": 2147483648,
          "description": "Reject a file larger than this.",
          "type": "integer",
          "minimum": 1
        },
        "savePath": {
          "description": "The file to write. Default: the download's name in the artifact directory, numbered if it exists.",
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
          "description": "The deadline in ms. Default: 300000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "url"
      ],
      "additionalProperties": false
    }
  },
  "save_pdf": {
    "name": "save_pdf",
    "group": "files",
    "scope": "page",
    "effect": "read",
    "summary": "Print the page to a PDF file.",
    "keywords": [
      "export",
      "paper",
      "document"
    ],
    "examples": [
      {
        "savePath": "receipt.pdf",
        "format": "a4"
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
        "format": {
          "default": "letter",
          "description": "The paper's size.",
          "type": "string",
          "enum": [
            "letter",
            "legal",
            "tabloid",
            "a3",
            "a4",
            "a5"
          ]
        },
        "landscape": {
          "default": false,
          "description": "Landscape orientation.",
          "type": "boolean"
        },
        "background": {
          "default": true,
          "description": "Print background colours and images.",
          "type": "boolean"
        },
        "scale": {
          "default": 1,
          "description": "How large the content is printed.",
          "type": "number",
          "minimum": 0.1,
          "maximum": 2
        },
        "marginMm": {
          "default": 10,
          "description": "The margin on each side.",
          "type": "number",
          "minimum": 0,
          "maximum": 70
        },
        "pageRanges": {
          "description": "Such as 1-3,5. Default: all.",
          "type": "string",
          "pattern": "^ *[1-9]\\d{0,5}(-\\d{1,6})? *(, *[1-9]\\d{0,5}(-\\d{1,6})? *)*$"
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
