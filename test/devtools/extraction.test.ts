import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text as readBody } from "node:stream/consumers";
import { before, beforeEach, it } from "node:test";
import { useSandbox } from "../support/index.ts";
import type { McpClient } from "../support/mcp.ts";

const API_KEY = "sk-test-0123456789";
const schema = {
  type: "object",
  properties: {
    name: { type: "string", description: "The product." },
    price: { type: "number", description: "In euros." },
  },
  required: ["name", "price"],
  additionalProperties: false,
};
const PAGE_HTML = `<title>Shop</title><style>p { color: red }</style><script>var tracker</script>
  <script type="application/ld+json">{"sku":"K-1"}</script>
  <main data-noise="1"><h1 style="color:red">Kettle</h1><!-- note --><div><span></span></div><svg><path d="M0 0"/></svg>
  <p><template shadowrootmode="closed">24.50 €</template></p><table><tr><td></td><td>1.7 l</td></tr></table></main>
  <input type="password" value="hunter2"><input type="hidden" value="csrf-value"><footer>Imprint</footer>`;

interface MockResponse {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}
const createCompletion = (message: object, finish_reason = "stop"): MockResponse => ({
  body: {
    object: "chat.completion",
    choices: [{ index: 0, message: { role: "assistant", content: null, refusal: null, ...message }, finish_reason }],
    usage: { prompt_tokens: 120, completion_tokens: 14, total_tokens: 134 },
  },
});
const createErrorResponse = (status: number, code: string, message: string, headers = {}): MockResponse => ({
  status,
  headers,
  body: { error: { message, type: code, param: null, code } },
});
const VALID_COMPLETION = createCompletion({ content: '{"name":"Kettle","price":24.5}' });

const sandbox = useSandbox();
let client: McpClient;
let replies: MockResponse[];
let requests: { authorization?: string; body: any }[];
let redirectedRequestCount = 0;
let siteUrl: string;

before(async () => {
  const site = await sandbox.startServer({
    routes: {
      "/shop": PAGE_HTML,
      "/long": "<li>Kettle number 12, in stock</li>".repeat(1500),
      "/elsewhere": (_, response) => response.end(`${++redirectedRequestCount}`),
      "/v1/chat/completions": async (request, response) => {
        requests.push({ authorization: request.headers.authorization, body: JSON.parse(await readBody(request)) });
        const reply = replies.shift();
        if (reply) response.writeHead(reply.status ?? 200, reply.headers).end(JSON.stringify(reply.body));
      },
    },
  });
  siteUrl = site.url;
  const env = {
    TABWIRE_EXTRACT_URL: `${site.url}/v1/`,
    TABWIRE_EXTRACT_MODEL: "stand-in",
    TABWIRE_EXTRACT_KEY: API_KEY,
  };
  client = await sandbox.startMcp({ args: ["--isolated"], env });
  await client.callOk("navigate_page", { url: `${site.url}/shop` });
});
beforeEach(() => void (requests = []));

it("extract_page sends cleaned HTML with the schema as response_format, and returns the data and token usage", async () => {
  replies = [VALID_COMPLETION];
  const text = await client.callOk("extract_page", { schema });
  assert.match(text, /^\{"name":"Kettle","price":24.5\}\nstand-in read \d+ characters, 120 tokens in, 14 out\.$/);
  const { authorization, body } = requests[0]!;
  assert.deepEqual([authorization, body.model], [`Bearer ${API_KEY}`, "stand-in"]);
  assert.deepEqual(body.response_format, {
    type: "json_schema",
    json_schema: { name: "extraction", schema, strict: true },
  });
  assert.match(body.messages[1].content, /"sku":"K-1".*<main><h1>Kettle<\/h1> <p>24.50 €<\/p>.*<td><\/td><td>1.7 l/);
  assert.ok(body.messages[1].content.includes(JSON.stringify(schema)));
  assert.doesNotMatch(body.messages[1].content, /tracker|color|noise|note|path|hunter2|csrf-value/);
});

it("extract_page embeds the schema in the schematron prompt, and sends an element's raw HTML with clean: false", async () => {
  replies = [createCompletion({ content: '```json\n{"name":"Kettle","price":24.5}\n```' })];
  await client.callOk("extract_page", {
    schema,
    prompt: "schematron",
    selector: "main",
    clean: false,
    savePath: "out.json",
  });
  const { response_format: format, messages } = requests[0]!.body;
  assert.equal(format, undefined);
  assert.ok(messages[1].content.includes(JSON.stringify(schema)));
  assert.match(messages[1].content, /data-noise/);
  assert.doesNotMatch(messages[1].content, /Imprint/);
  assert.deepEqual(JSON.parse(readFileSync(join(sandbox.cwd, "out.json"), "utf8")), { name: "Kettle", price: 24.5 });
});

it("extract_page sends no request for a schema without descriptions, oversized HTML, or a per-call endpoint setting", async () => {
  const items = { type: "object", properties: { size: { type: "string" } } };
  const undescribedSchema = {
    type: "object",
    properties: { sizes: { type: "array", description: "All sizes.", items } },
  };
  assert.match(
    await client.callExpectingError("extract_page", { schema: undescribedSchema }),
    /^invalid_input: .*"sizes\.size"/,
  );
  assert.match(await client.callExpectingError("extract_page", { schema: { type: "array" } }), /^invalid_input/);
  assert.match(
    await client.callExpectingError("extract_page", { schema, maxChars: 50 }),
    /^too_large: .*Nothing was sent/,
  );
  assert.match(await client.callExpectingError("extract_page", { schema, extractModel: "other" }), /^invalid_input/);
  assert.deepEqual(requests, []);
});

it("extract_page retries after a rate limit, but not after insufficient_quota", async () => {
  const rateLimitResponse = createErrorResponse(429, "rate_limit_exceeded", "Slow down.", { "retry-after": "0" });
  replies = [rateLimitResponse, VALID_COMPLETION];
  await client.callOk("extract_page", { schema });
  replies = [rateLimitResponse, rateLimitResponse, rateLimitResponse];
  assert.match(
    await client.callExpectingError("extract_page", { schema }),
    /^extraction_failed: .* 429: "Slow down\."/,
  );
  replies = [createErrorResponse(429, "insufficient_quota", "No credit.")];
  assert.match(await client.callExpectingError("extract_page", { schema }), /No credit/);
  assert.equal(requests.length, 6);
});

it("extract_page reports each kind of unusable response without exposing the API key", async () => {
  const cases: [MockResponse, RegExp][] = [
    [createCompletion({ refusal: "I can't help." }), /refused: "I can't help\."/],
    [createCompletion({ content: '{"name":"Ket' }, "length"), /was truncated/],
    [createCompletion({}, "content_filter"), /content filter/],
    [createCompletion({ content: "Here you are!" }), /no JSON object/],
    [
      createCompletion({ content: '{"name":"Kettle","price":"24.50"}' }),
      /does not fit the schema: "#\/price: .*number/,
    ],
    [
      createErrorResponse(401, "invalid_api_key", `Incorrect API key provided: ${API_KEY.slice(0, 10)}…`),
      /401.*extractKey/,
    ],
    [createErrorResponse(400, "invalid_request_error", `Bad header ${API_KEY}`), /400: "Bad header <redacted>"/],
    [{ body: "<html>" }, /no chat completion/],
    [{ status: 307, headers: { location: "/elsewhere" }, body: "" }, /307/],
  ];
  for (const [reply, expected] of cases) {
    replies = [reply];
    const text = await client.callExpectingError("extract_page", { schema });
    assert.match(text, /^extraction_failed: /);
    assert.match(text, expected);
    assert.doesNotMatch(text, /sk-test/);
  }
  assert.equal(redirectedRequestCount, 0);
  replies = [];
  assert.match(await client.callExpectingError("extract_page", { schema, timeoutMs: 1500 }), /^timeout: /);
});

it("discards an answer to a truncated prompt", async () => {
  await client.callOk("navigate_page", { url: `${siteUrl}/long` });
  const extractWithTokenCount = async (prompt_tokens: number) => {
    replies = [{ body: { ...(VALID_COMPLETION.body as object), usage: { prompt_tokens, completion_tokens: 14 } } }];
    return (await client.call("extract_page", { schema })).text;
  };
  for (const tokenCount of [2050, 4096, 8191])
    assert.match(
      await extractWithTokenCount(tokenCount),
      new RegExp(`^extraction_failed: .*read ${tokenCount} tokens`),
    );
  assert.match(await extractWithTokenCount(16_500), /^\{"name":"Kettle"/);
  assert.match(await extractWithTokenCount(0), /no token count/);
});
