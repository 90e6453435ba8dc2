// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const stylesTools: Record<"get_css_styles", CatalogueEntry> = {
  "get_css_styles": {
    "name": "get_css_styles",
    "group": "styles",
    "scope": "page",
    "effect": "read",
    "summary": "Show an element's computed styles, and the CSS rules that match it with their sources.",
    "docs": "Rules come strongest first, then those it inherits from, and declarations that lose are marked. Firefox reports no line numbers or browser defaults, and cannot read another origin's stylesheet.",
    "keywords": [
      "cascade",
      "specificity",
      "color",
      "font",
      "layout",
      "why",
      "inspect"
    ],
    "examples": [
      {
        "uid": "b5"
      },
      {
        "selector": "h1",
        "properties": [
          "color",
          "margin"
        ]
      }
    ],
    "annotations": {
      "readOnlyHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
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
        "properties": {
          "description": "Only these, with their longhands and shorthands. Default: what the page's rules set.",
          "maxItems": 100,
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        "pseudo": {
          "description": "Its pseudo-element instead.",
          "type": "string",
          "enum": [
            "before",
            "after",
            "marker",
            "placeholder"
          ]
        },
        "allComputed": {
          "description": "Give every computed value.",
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
