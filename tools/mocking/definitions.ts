import * as z from "zod";
import { defineTool } from "../../src/tool-api/define-tool.ts";

const action = z.enum(["fulfill", "fail", "continue"]);
const HTTP_TOKEN_PATTERN = /^[\w!#$%&'*+.^`|~-]+$/;
const headerText = z.string().regex(/^[\t -~]*$/, "a header's value must be printable ASCII on one line");

const mock = z.object({
  id: z.string(),
  urlPattern: z.string(),
  method: z.string().optional(),
  action,
  status: z.int().optional(),
  delayMs: z.int().optional(),
  failRate: z.number().optional(),
  times: z.int().optional(),
  hits: z.int(),
});

const concurrentTraits = { skipsQueue: true, worksWhenBlocked: true };

export const mockRequest = defineTool({
  name: "mock_request",
  group: "mocking",
  effect: "write",
  summary: "Answer, fail, delay or alter the tab's matching requests.",
  docs: "A mock lasts across reloads until clear_mocks, or until its caller leaves. It skips the cache and answers CORS preflights. Of several that match, the newest decides; one with the same pattern and method replaces the old one.",
  keywords: ["intercept", "stub", "fake", "route", "block", "api", "response", "slow", "flaky"],
  input: z.object({
    urlPattern: z.string().min(1).max(2000).describe("Matches a URL that contains this; * matches anything."),
    method: z.string().regex(HTTP_TOKEN_PATTERN, "give a method such as POST").optional().describe("Only this method."),
    action: action
      .optional()
      .describe("Default: fail with errorReason; continue with only delayMs or failRate; otherwise fulfill."),
    status: z.int().min(200).max(599).optional().describe("For fulfill. Default: 200."),
    body: z.string().optional().describe("For fulfill: the response's text."),
    bodyPath: z.string().min(1).optional().describe("Instead of body: a file of up to 16 MiB, read now."),
    contentType: headerText.min(1).optional().describe("Default: by the file's extension, or by body's content."),
    headers: z
      .record(z.string().regex(HTTP_TOKEN_PATTERN, "that is not a header's name"), headerText)
      .optional()
      .describe("For fulfill, the response's headers. For continue, headers to set on the request."),
    errorReason: z
      .enum([
        "Failed",
        "Aborted",
        "TimedOut",
        "AccessDenied",
        "ConnectionClosed",
        "ConnectionReset",
        "ConnectionRefused",
        "NameNotResolved",
        "InternetDisconnected",
        "AddressUnreachable",
        "BlockedByClient",
      ])
      .optional()
      .describe("For fail and failRate. Default: Failed, the only one in Firefox."),
    delayMs: z.int().min(0).max(600_000).optional().describe("Hold each request for this long first."),
    failRate: z.number().min(0).max(1).optional().describe("The fraction of requests that fail instead, at random."),
    times: z.int().min(1).optional().describe("Apply to only this many requests."),
    reload: z.boolean().default(false).describe("Reload the page once the mock is in place."),
  }),
  output: mock,
  positional: ["urlPattern"],
  paths: { bodyPath: "read" },
  opensTab: true,
  ...concurrentTraits,
  examples: [
    { urlPattern: "/api/orders", status: 500, body: '{"error":"down"}' },
    { urlPattern: "*.png", action: "fail" },
    { urlPattern: "/api/", action: "continue", delayMs: 2000 },
  ],
});

export const listMocks = defineTool({
  name: "list_mocks",
  group: "mocking",
  effect: "read",
  summary: "List the tab's mocks, and how often each was hit.",
  keywords: ["intercept", "stub", "route"],
  input: z.object({}),
  output: z.object({ mocks: z.array(mock) }),
  ...concurrentTraits,
  examples: [{}],
});

export const clearMocks = defineTool({
  name: "clear_mocks",
  group: "mocking",
  effect: "write",
  summary: "Remove the tab's mocks, or one of them.",
  docs: "Requests that a removed mock is delaying go on to the server.",
  keywords: ["unroute", "stop", "intercept", "reset"],
  input: z.object({
    mockId: z.string().min(1).optional().describe("Only this mock."),
    urlPattern: z.string().min(1).optional().describe("Only those with exactly this pattern."),
  }),
  output: z.object({ cleared: z.int() }),
  positional: ["mockId"],
  ...concurrentTraits,
  examples: [{}, { mockId: "mock-1" }],
});
