import type { CallToolResult } from "@modelcontextprotocol/server";
import { TabwireError } from "../utils/errors.ts";
import { toContentBlocks } from "../catalogue/content.ts";
import type { ToolResponse } from "../engine/types.ts";

/** Clients built on the MCP SDK drop the whole connection at 10 MiB. */
const MAX_REPLY_BYTES = 9 * 2 ** 20;

export function toCallToolResult(reply: ToolResponse): CallToolResult {
  const bytes = Buffer.byteLength(JSON.stringify(reply.text ?? "")) + (reply.image?.data.length ?? 0);
  if (bytes <= MAX_REPLY_BYTES) return { content: toContentBlocks(reply) };
  const cause = `The call finished, but its reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB.`;
  return toErrorResult(new TabwireError("too_large", `${cause} Ask for less, or write it to a file with savePath.`));
}

export function toErrorResult(error: unknown): CallToolResult {
  return { content: [{ type: "text", text: TabwireError.from(error).toText() }], isError: true };
}
