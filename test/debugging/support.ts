import assert from "node:assert/strict";
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { waitUntil } from "../support/index.ts";
import type { BrowserFixture } from "../support/cross-browser.ts";

export function createResponseHandler(
  status: number,
  headers: Record<string, string | string[]>,
  body: string | Buffer = "",
) {
  return (_: IncomingMessage, response: ServerResponse) => response.writeHead(status, headers).end(body);
}

export async function echoRequest(request: IncomingMessage, response: ServerResponse) {
  const body = (await buffer(request)).toString();
  response.writeHead(200, { "content-type": "application/json" });
  response.end(JSON.stringify({ method: request.method, body, headers: request.headers }));
}

/** Calls `tool` until its reply matches `pattern`, and returns that reply. */
export async function waitForMatchingReply(
  fixture: BrowserFixture,
  tool: string,
  input: Record<string, unknown>,
  pattern: RegExp,
) {
  let text = "";
  const isMatch = async () => pattern.test((text = await fixture.client.callOk(tool, input)));
  await waitUntil(`${tool} to match`, isMatch).catch(() => assert.match(text, pattern));
  return text;
}

/** Returns the id at the start of the first line that contains `substring`. */
export function findEntryId(listing: string, substring: string) {
  const line = listing.split("\n").find((candidate) => candidate.includes(substring));
  assert.ok(line, `no ${substring} in\n${listing}`);
  return line.split(" ")[0]!;
}
