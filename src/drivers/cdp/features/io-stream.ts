import { ignoreError } from "../../../utils/async.ts";
import type { CdpSession } from "../session.ts";

const CHUNK_BYTES = 2 ** 20;

export async function* readStream({ cdp }: CdpSession, handle: string, signal: AbortSignal): AsyncGenerator<Buffer> {
  try {
    for (;;) {
      const { data, base64Encoded, eof } = await cdp.IO.read({ handle, size: CHUNK_BYTES }, { signal });
      yield Buffer.from(data, base64Encoded ? "base64" : "utf8");
      if (eof) return;
    }
  } finally {
    cdp.IO.close({ handle }).catch(ignoreError);
  }
}
