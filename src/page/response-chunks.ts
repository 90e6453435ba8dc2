import { readChunkedValue } from "../utils/large-values.ts";
import { ExecutionContextDestroyedError } from "../drivers/api/errors.ts";
import type { InjectedResponse } from "../injected/protocol.ts";
import type { ChunkedReply, ChunkReply } from "../injected/response-chunks.ts";

/** Parses the injected script's reply. The chunks of a large reply are requested through `sendRequest`. */
export function readInjectedReply(
  json: string,
  sendRequest: (request: string) => Promise<string>,
): InjectedResponse | Promise<InjectedResponse> {
  const reply = JSON.parse(json) as InjectedResponse | ChunkedReply;
  if (!("chunksId" in reply)) return reply;
  return readChunkedValue(async () => {
    const chunk = JSON.parse(await sendRequest(json)) as ChunkReply;
    if (chunk === "missing") throw new ExecutionContextDestroyedError();
    return chunk;
  }) as Promise<InjectedResponse>;
}
