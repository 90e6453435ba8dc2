// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const emulationTools: Record<"emulate" | "resize_page", CatalogueEntry> = {
  "emulate": {
    "name": "emulate",
    "group": "emulation",
    "scope": "page",
    "effect": "write",
    "summary": "Emulate a device, locale, time zone, location, colour scheme, slow CPU or slow network in a tab.",
    "docs": "Overrides combine, and last across navigations until you clear them or release the browser. With no parameters it lists them. Firefox has size, pixel ratio, user agent, locale, time zone, geolocation, offline and headers, and refuses the rest.",
    "keywords": [
      "mobile",
      "phone",
      "responsive",
      "dark mode",
      "throttle",
      "offline",
      "3g",
      "language",
      "gps",
      "print"
    ],
    "examples": [
      {
        "device": "iPhone 16",
        "colorScheme": "dark"
      },
      {
        "networkConditions": "Slow 4G",
        "cpuThrottlingRate": 4
      },
      {
        "clearOverrides": true
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "device": {
          "description": "A preset such as iPhone 16, Pixel 8, iPad Mini or Desktop. Other parameters override its parts.",
          "type": "string",
          "minLength": 1
        },
        "landscape": {
          "description": "Landscape orientation, or with false portrait.",
          "type": "boolean"
        },
        "width": {
          "description": "The viewport's width in CSS pixels.",
          "type": "integer",
          "minimum": 50,
          "maximum": 10000
        },
        "height": {
          "description": "The viewport's height in CSS pixels.",
          "type": "integer",
          "minimum": 50,
          "maximum": 10000
        },
        "deviceScaleFactor": {
          "description": "The device pixel ratio.",
          "type": "number",
          "minimum": 0.5,
          "maximum": 5
        },
        "mobile": {
          "description": "Lay out as a phone does, by the viewport meta tag.",
          "type": "boolean"
        },
        "touch": {
          "description": "Report a touch screen.",
          "type": "boolean"
        },
        "userAgent": {
          "description": "The User-Agent.",
          "type": "string",
          "pattern": "^[ -~]{1,1000}$"
        },
        "locale": {
          "description": "Such as de-DE: for Intl, navigator and Accept-Language.",
          "type": "string",
          "minLength": 1,
          "maxLength": 100
        },
        "timezone": {
          "description": "Such as Asia/Tokyo.",
          "type": "string",
          "minLength": 1,
          "maxLength": 100
        },
        "geolocation": {
          "description": "The position. The page also needs grant_permissions.",
          "type": "object",
          "properties": {
            "latitude": {
              "type": "number",
              "minimum": -90,
              "maximum": 90
            },
            "longitude": {
              "type": "number",
              "minimum": -180,
              "maximum": 180
            },
            "accuracy": {
              "default": 10,
              "type": "number",
              "minimum": 0
            }
          },
          "required": [
            "latitude",
            "longitude"
          ],
          "additionalProperties": false
        },
        "colorScheme": {
          "description": "prefers-color-scheme.",
          "type": "string",
          "enum": [
            "light",
            "dark"
          ]
        },
        "reducedMotion": {
          "description": "prefers-reduced-motion.",
          "type": "boolean"
        },
        "mediaFeatures": {
          "description": "Others, such as {\"forced-colors\":\"active\"} or {\"prefers-contrast\":\"more\"}.",
          "type": "object",
          "additionalProperties": {
            "type": "string"
          }
        },
        "media": {
          "description": "The CSS media type.",
          "type": "string",
          "enum": [
            "screen",
            "print"
          ]
        },
        "visionDeficiency": {
          "description": "Paint the page as it is seen with this.",
          "type": "string",
          "enum": [
            "achromatopsia",
            "blurredVision",
            "deuteranopia",
            "protanopia",
            "reducedContrast",
            "tritanopia"
          ]
        },
        "cpuThrottlingRate": {
          "description": "How many times slower the CPU is.",
          "type": "number",
          "minimum": 1,
          "maximum": 20
        },
        "networkConditions": {
          "description": "A network preset.",
          "type": "string",
          "enum": [
            "Offline",
            "Slow 3G",
            "Fast 3G",
            "Slow 4G",
            "Fast 4G",
            "No emulation"
          ]
        },
        "latencyMs": {
          "description": "The least time that a request takes.",
          "type": "number",
          "minimum": 0,
          "maximum": 60000
        },
        "downloadKbps": {
          "description": "Download speed in kilobits a second.",
          "type": "number",
          "minimum": 1,
          "maximum": 10000000
        },
        "uploadKbps": {
          "description": "Upload speed in kilobits a second.",
          "type": "number",
          "minimum": 1,
          "maximum": 10000000
        },
        "headers": {
          "description": "Added to the tab's requests; credentials only to the current page's origin. Replaces earlier ones.",
          "type": "object",
          "additionalProperties": {
            "type": "string"
          }
        },
        "clear": {
          "description": "Clear these overrides first.",
          "type": "array",
          "items": {
            "type": "string",
            "enum": [
              "viewport",
              "touch",
              "userAgent",
              "locale",
              "timezone",
              "geolocation",
              "media",
              "mediaFeatures",
              "visionDeficiency",
              "cpuThrottlingRate",
              "network",
              "headers"
            ]
          }
        },
        "clearOverrides": {
          "description": "Clear all overrides first.",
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
  "resize_page": {
    "name": "resize_page",
    "group": "emulation",
    "scope": "page",
    "effect": "write",
    "summary": "Give a tab's viewport an exact size.",
    "docs": "The window and other tabs keep their size. emulate with clearOverrides undoes it.",
    "keywords": [
      "window",
      "responsive",
      "breakpoint",
      "width"
    ],
    "examples": [
      {
        "width": 768,
        "height": 1024
      }
    ],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "width": {
          "type": "integer",
          "minimum": 50,
          "maximum": 10000,
          "description": "In CSS pixels."
        },
        "height": {
          "type": "integer",
          "minimum": 50,
          "maximum": 10000,
          "description": "In CSS pixels."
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
        "width",
        "height"
      ],
      "additionalProperties": false
    }
  }
};
