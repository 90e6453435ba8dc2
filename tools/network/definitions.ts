import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";
import { listingOutput, listingInput, revealInput, savedFile } from "../../src/tool-api/schemas.ts";

const filterUrl = z.string().min(1).optional();

const filterInput = {
  filterUrl: filterUrl.describe("Only URLs containing this, ignoring case; * matches anything."),
  type: z
    .array(
      z.enum([
        "document",
        "fetch",
        "xhr",
        "script",
        "stylesheet",
        "image",
        "font",
        "media",
        "websocket",
        "eventsource",
        "preflight",
        "ping",
        "manifest",
        "other",
      ]),
    )
    .optional()
    .describe("Only these types."),
  method: z.string().min(1).optional().describe("Only this method, such as POST."),
  status: z
    .string()
    .regex(/^([1-9](\d\d|xx)|failed|pending)$/i, "give a status such as 404 or 5xx, or failed or pending")
    .optional()
    .describe("A status such as 404 or 5xx; failed (no response, or 400 and up); or pending."),
};

const request = z.object({
  id: z.string(),
  method: z.string(),
  url: z.string(),
  type: z.string(),
  status: z.int().optional(),
  error: z.string().optional(),
  pending: z.boolean(),
  startedAt: z.number().describe("In ms since 1970."),
  durationMs: z.number().optional(),
  transferredBytes: z.number().optional(),
  servedBy: z.string().optional().describe("cache, service worker, or a mock's id."),
});

const headers = z.array(z.object({ name: z.string(), value: z.string() }));

const body = z.object({
  bytes: z.int().optional(),
  text: z.string().optional().describe("Absent for binary data."),
  truncated: z.boolean().optional(),
  missing: z.string().optional().describe("Why the body cannot be given."),
  saved: savedFile.optional(),
});

const phase = z.number().optional();

const logReaderTraits = { skipsQueue: true, worksWhenBlocked: true, worksOnWorkers: true };

export const listNetworkRequests = defineTool({
  name: "list_network_requests",
  group: "network",
  effect: "read",
  destructiveInputs: ["reload"],
  summary: "List the requests of the page, its frames and its workers.",
  docs: "A tab is recorded from its first use, so no reload is needed. Returns the latest matches, oldest first. Each step of a redirect is a request.",
  keywords: ["http", "xhr", "fetch", "api", "traffic", "failed", "404", "500", "websocket"],
  input: z.object({ ...filterInput, ...listingInput, ...revealInput }),
  output: z.object({ requests: z.array(request), ...listingOutput }),
  positional: ["filterUrl"],
  ...logReaderTraits,
  examples: [{ status: "failed" }, { filterUrl: "/api/", type: ["fetch", "xhr"] }],
});

export const getNetworkRequest = defineTool({
  name: "get_network_request",
  group: "network",
  effect: "read",
  summary: "Show one request: headers, timing, redirects, both bodies and WebSocket frames.",
  docs: "Cookies, credential headers and token-shaped fields are masked unless reveal is set. A saved body is exactly what was sent.",
  keywords: ["response", "payload", "json", "api", "http", "server-sent events"],
  input: z
    .object({
      requestId: z.string().min(1).optional().describe("From list_network_requests, such as req-7."),
      filterUrl: filterUrl.describe("Instead of requestId: the latest request whose URL contains this."),
      maxBodyChars: z.int().min(0).optional().describe("How much of each body to give; 0 is all. Default: 6000."),
      savePath: z.string().min(1).optional().describe("Write the response's body to this file."),
      requestSavePath: z.string().min(1).optional().describe("Write the request's body to this file."),
      ...revealInput,
    })
    .refine(({ requestId, filterUrl: part }) => (requestId === undefined) !== (part === undefined), {
      error: "Give either requestId or filterUrl",
    }),
  output: request.extend({
    protocol: z.string().optional(),
    address: z.string().optional(),
    initiator: z.string().optional(),
    redirects: z
      .array(z.object({ id: z.string().optional(), url: z.string(), status: z.int().optional() }))
      .describe("Every step of the redirect that this request is part of."),
    timing: z.object({
      blocked: phase,
      dns: phase,
      connect: phase,
      ssl: phase,
      send: phase,
      wait: phase,
      receive: phase,
    }),
    requestHeaders: headers,
    responseHeaders: headers,
    requestBody: body.optional(),
    responseBody: body.optional(),
    frames: z
      .array(
        z.object({
          direction: z.enum(["sent", "received"]),
          time: z.number(),
          text: z.string(),
          encoding: z.literal("base64").optional(),
        }),
      )
      .optional()
      .describe("The latest WebSocket frames or server-sent events."),
    droppedFrames: z.int().optional(),
  }),
  positional: ["requestId"],
  paths: { savePath: "write", requestSavePath: "write" },
  ...logReaderTraits,
  showsTraffic: true,
  examples: [{ requestId: "req-7" }, { filterUrl: "/api/orders", savePath: "orders.json" }],
});

export const exportHar = defineTool({
  name: "export_har",
  group: "network",
  effect: "read",
  summary: "Save the tab's recorded requests as a HAR 1.2 file.",
  docs: "Covers the tab's earlier pages too. Credentials are masked in the file unless reveal is set.",
  keywords: ["http archive", "traffic", "devtools", "save"],
  input: z.object({
    savePath: z.string().min(1).optional().describe("Default: a new file in the artifact directory."),
    bodies: z.boolean().default(true).describe("Include the bodies that the browser still has."),
    ...filterInput,
    ...revealInput,
  }),
  output: z.object({ saved: savedFile, entries: z.int(), dropped: z.int(), missingBodies: z.int() }),
  positional: ["savePath"],
  paths: { savePath: "write" },
  timeoutMs: 60_000,
  ...logReaderTraits,
  examples: [{ savePath: "checkout.har" }],
  // The output is for a third party, so a program's call is masked too.
  revealByDefault: false,
});
