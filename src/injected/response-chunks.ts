// A large reply is kept here and read in chunks. One long message would block the browser's connection.
import { type Chunk, isLarge, splitValue } from "../isomorphic/chunks.ts";

/** Replaces a large reply, and is also the request for its next chunk. */
export interface ChunkedReply {
  chunksId: number;
}
/** `null` follows the last chunk. `missing` says that this document does not hold the reply. */
export type ChunkReply = Chunk | null | "missing";

/** A cancelled call never reads its reply to the end. */
const MAX_STORED_REPLIES = 4;
const replies = new Map<number, Iterator<Chunk, undefined>>();

export function storeIfLarge<Reply>(reply: Reply): Reply | ChunkedReply {
  if (!isLarge(reply)) return reply;
  // Random, so that the next document in this frame does not have the same id.
  const chunksId = Math.random();
  replies.set(chunksId, splitValue(reply));
  if (replies.size > MAX_STORED_REPLIES) replies.delete(replies.keys().next().value!);
  return { chunksId };
}

export function readReplyChunk({ chunksId }: ChunkedReply): ChunkReply {
  const chunks = replies.get(chunksId);
  if (!chunks) return "missing";
  const { value } = chunks.next();
  if (!value) replies.delete(chunksId);
  return value ?? null;
}
