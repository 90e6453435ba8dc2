// Message framing on the hub's socket: a 4-byte big-endian length, then that many bytes of JSON.
import { TabwireError } from "../../utils/errors.ts";

export const MAX_FRAME_BYTES: number = 256 * 1024 * 1024;
const HEADER_BYTES = 4;

function checkFrameSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const advice = "Ask for less, or write the result to a file with savePath.";
  throw new TabwireError("too_large", `A message of ${bytes} bytes is over the hub's limit of ${limit}. ${advice}`);
}

export function encodeFrame(message: object): Buffer {
  const json = JSON.stringify(message);
  const bytes = Buffer.byteLength(json);
  checkFrameSize(bytes, MAX_FRAME_BYTES);
  const frame = Buffer.allocUnsafe(HEADER_BYTES + bytes);
  frame.writeUInt32BE(bytes);
  frame.write(json, HEADER_BYTES);
  return frame;
}

export class FrameReader {
  limit: number;
  private chunks: Buffer[] = [];
  private bufferedBytes = 0;
  /** Chunks are concatenated only once this many bytes are buffered, so that reading a long frame takes linear time. */
  private requiredBytes = HEADER_BYTES;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** Throws on a frame that is too long or is not JSON. The stream is unusable afterwards. */
  *read(chunk: Buffer): Generator<unknown> {
    this.chunks.push(chunk);
    this.bufferedBytes += chunk.length;
    if (this.bufferedBytes < this.requiredBytes) return;
    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks, this.bufferedBytes);
    for (;;) {
      const bytes = rest.length < HEADER_BYTES ? 0 : rest.readUInt32BE();
      checkFrameSize(bytes, this.limit);
      this.requiredBytes = HEADER_BYTES + bytes;
      if (rest.length < this.requiredBytes) break;
      yield JSON.parse(rest.toString("utf8", HEADER_BYTES, this.requiredBytes));
      rest = rest.subarray(this.requiredBytes);
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.bufferedBytes = rest.length;
  }
}
