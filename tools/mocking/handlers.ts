import { setMaxListeners } from "node:events";
import { stat } from "node:fs/promises";
import { lookup } from "mrmime";
import { TabwireError } from "../../src/utils/errors.ts";
import { mergeHeaders } from "../../src/utils/http-headers.ts";
import { tryParseJson } from "../../src/utils/json.ts";
import { truncate, formatCount, quoteString } from "../../src/isomorphic/strings.ts";
import { getUnsupportedReason } from "../../src/drivers/api/capabilities.ts";
import type { Header } from "../../src/utils/http-headers.ts";
import type { CallerInfo } from "../../src/engine/types.ts";
import { readCheckedFile } from "../../src/engine/policy/file-access.ts";
import type { Formatter, Handler, Input } from "../../src/engine/dispatch/tool-handler.ts";
import { reloadPage } from "../listing.ts";
import { type Mock, getMockRegistry } from "./mocks.ts";

type MockInput = Input<"mock_request">;
type Action = Mock["info"]["action"];

const MAX_BODY_BYTES = 16 * 2 ** 20;
const RESPONSE_PARAMETERS = ["status", "body", "bodyPath", "contentType"] as const;
let lastMockId = 0;

function resolveAction(input: MockInput): Action {
  const isSet = (name: keyof MockInput): boolean => input[name] !== undefined;
  const describesResponse = RESPONSE_PARAMETERS.some(isSet);
  const implied =
    isSet("errorReason") && !isSet("failRate")
      ? "fail"
      : isSet("delayMs") || isSet("failRate")
        ? "continue"
        : "fulfill";
  const action = input.action ?? (describesResponse ? "fulfill" : implied);
  const unused = [
    ...(action === "fulfill" ? [] : RESPONSE_PARAMETERS),
    ...(action === "fail" ? (["headers", "failRate"] as const) : isSet("failRate") ? [] : (["errorReason"] as const)),
  ].find(isSet);
  if (unused)
    throw new TabwireError(
      "invalid_input",
      `${unused} has no effect with the action ${action}. Leave out one of them.`,
    );
  if (isSet("body") && isSet("bodyPath")) throw new TabwireError("invalid_input", "Give body or bodyPath, not both.");
  return action;
}

async function loadBody({ body = "", bodyPath }: MockInput, info: CallerInfo): Promise<Buffer> {
  const bytes = bodyPath === undefined ? Buffer.byteLength(body) : (await stat(bodyPath)).size;
  if (bytes > MAX_BODY_BYTES)
    throw new TabwireError("too_large", `A mock's body may have ${MAX_BODY_BYTES / 2 ** 20} MiB. Give a smaller one.`);
  return bodyPath === undefined ? Buffer.from(body) : readCheckedFile(bodyPath, info);
}

function inferContentType({ body = "", bodyPath, urlPattern }: MockInput): string {
  const typeFromBody =
    tryParseJson(body) !== undefined ? "application/json" : /^\s*</.test(body) ? "text/html" : "text/plain";
  // Browsers reject a module or a style sheet with any other MIME type.
  const typeFromUrl = /\.(m?js|css|svg)$/.test(urlPattern) ? lookup(urlPattern) : undefined;
  const type =
    bodyPath === undefined ? (typeFromUrl ?? typeFromBody) : (lookup(bodyPath) ?? "application/octet-stream");
  return type.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

function buildHeaders(input: MockInput, action: Action): Header[] {
  const inputHeaders = Object.entries(input.headers ?? {}).map(([name, value]) => ({ name, value }));
  if (action !== "fulfill") return inputHeaders;
  const contentType = { name: "Content-Type", value: input.contentType ?? inferContentType(input) };
  // A cached mock would outlast clear_mocks.
  return mergeHeaders([contentType, { name: "Cache-Control", value: "no-store" }], inputHeaders);
}

export const mockRequest: Handler<"mock_request"> = async (input, context) => {
  const { page, caller, browser } = context;
  const { urlPattern, delayMs, failRate, times, errorReason: reason = "Failed" } = input;
  const action = resolveAction(input);
  if (reason !== "Failed" && !browser.driver.capabilities.has("failureReasons"))
    throw new TabwireError(
      "unsupported",
      `${getUnsupportedReason({ browser: "firefox" }, "failureReasons")} Leave out errorReason.`,
    );
  const status = action === "fulfill" ? (input.status ?? 200) : undefined;
  const method = input.method?.toUpperCase();
  const mock: Mock = {
    info: { id: `mock-${++lastMockId}`, urlPattern, method, action, status, delayMs, failRate, times, hits: 0 },
    headers: buildHeaders(input, action),
    body: await loadBody(input, context.call.info),
    reason,
    removed: new AbortController(),
    onRemoved: () => caller.onRelease(mock, undefined),
  };
  setMaxListeners(0, mock.removed.signal);
  const mocks = getMockRegistry(page.tab);
  await mocks.add(mock, page.signal);
  caller.onRelease(mock, () => mocks.remove((candidate) => candidate === mock));
  context.call.markSideEffect();
  if (input.reload) await reloadPage(context);
  return mock.info;
};

export const listMocks: Handler<"list_mocks"> = (_, { page }) => ({
  mocks: getMockRegistry(page.tab).mocks.map(({ info }) => info),
});

export const clearMocks: Handler<"clear_mocks"> = async ({ mockId, urlPattern }, { page }) => {
  const cleared = await getMockRegistry(page.tab).remove(
    ({ info }) => info.id === (mockId ?? info.id) && info.urlPattern === (urlPattern ?? info.urlPattern),
  );
  const filterText = mockId ?? urlPattern;
  if (cleared > 0 || filterText === undefined) return { cleared };
  throw new TabwireError(
    "not_found",
    `This tab has no mock ${quoteString(truncate(filterText, 200))}. Use list_mocks.`,
  );
};

export const mockRequestText: Formatter<"mock_request"> = ({ id, method, urlPattern, action, ...numbers }) => {
  const fields = Object.entries(numbers).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return [id, method, quoteString(urlPattern), action, ...fields].filter(Boolean).join(" ");
};

export const listMocksText: Formatter<"list_mocks"> = ({ mocks }) =>
  mocks.map(mockRequestText).join("\n") || "This tab has no mocks.";

export const clearMocksText: Formatter<"clear_mocks"> = ({ cleared }) => `Cleared ${formatCount(cleared, "mock")}.`;
