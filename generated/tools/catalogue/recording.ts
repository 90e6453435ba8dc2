// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../../src/tool-api/catalogue-types.ts";
export const recordingTools: Record<"start_screen_recording" | "stop_screen_recording", CatalogueEntry> = {
  "start_screen_recording": {
    "name": "start_screen_recording",
    "group": "recording",
    "scope": "page",
    "effect": "read",
    "summary": "Start recording a video of a tab.",
    "docs": "It continues across navigations and in the background, until stop_screen_recording. Needs ffmpeg.",
    "keywords": [
      "video",
      "screencast",
      "capture",
      "demo",
      "gif"
    ],
    "needs": "cdp",
    "examples": [
      {
        "savePath": "checkout.mp4"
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
          "description": "The video to write: .mp4, .webm or .gif.",
          "type": "string",
          "minLength": 1
        },
        "maxDurationMs": {
          "default": 600000,
          "description": "Record nothing after this long.",
          "type": "integer",
          "minimum": 100,
          "maximum": 3600000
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
  "stop_screen_recording": {
    "name": "stop_screen_recording",
    "group": "recording",
    "scope": "page",
    "effect": "read",
    "summary": "Stop recording, and write the video.",
    "docs": "It plays at the real speed. If encoding fails, the frames are kept and you can call this again.",
    "keywords": [
      "video",
      "screencast"
    ],
    "needs": "cdp",
    "examples": [],
    "annotations": {
      "readOnlyHint": false,
      "destructiveHint": true
    },
    "inputSchema": {
      "type": "object",
      "properties": {
        "savePath": {
          "description": "The video to write: .mp4, .webm or .gif.",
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
      "additionalProperties": false
    }
  }
};
