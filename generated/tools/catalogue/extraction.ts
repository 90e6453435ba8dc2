// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const extractionTools: Record<"extract_page", CatalogueEntry> = {
  "extract_page": {
    "name": "extract_page",
    "group": "extraction",
    "scope": "page",
    "effect": "read",
    "summary": "Turn a page into JSON that fits your schema, by the model that the user has set up.",
    "docs": "The HTML goes to the endpoint in the user's settings, not into your context. Every property of the schema needs a description: that is all the model is told.",
    "keywords": [
      "scrape",
      "structured data",
      "llm",
      "parse"
    ],
    "examples": [
      {
        "schema": {
          "type": "object",
          "properties": {
            "price": {
              "type": "number",
              "description": "The price in euros, with tax."
            }
          },
          "required": [
            "price"
          ]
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
        "schema": {
          "type": "object",
          "additionalProperties": {},
          "description": "A JSON Schema for an object."
        },
        "uid": {
          "description": "An element's uid from a snapshot.",
          "type": "string",
          "pattern": "^[a-z]+[0-9]+$"
        },
        "selector": {
          "description": "Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
          "type": "string",
          "minLength": 1
        },
        "clean": {
          "default": true,
          "description": "Leave out scripts, styles, graphics and most attributes.",
          "type": "boolean"
        },
        "maxChars": {
          "default": 300000,
          "description": "Refuse HTML that is longer.",
          "type": "integer",
          "minimum": 1,
          "maximum": 10000000
        },
        "prompt": {
          "default": "html",
          "description": "Both put the schema in the message; html also sends it as response_format.",
          "type": "string",
          "enum": [
            "html",
            "schematron"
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
          "description": "The deadline in ms. Default: 120000.",
          "type": "integer",
          "minimum": 1,
          "maximum": 3600000
        }
      },
      "required": [
        "schema"
      ],
      "additionalProperties": false
    }
  }
};
