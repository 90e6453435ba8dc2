/** Reads `chunks` as UTF-8, or throws `createTooLargeError()` as soon as their size exceeds `maxBytes`. */
export async function readText(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxBytes: number,
  createTooLargeError: () => Error,
): Promise<string> {
  const receivedChunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of chunks) {
    if ((byteCount += chunk.length) > maxBytes) throw createTooLargeError();
    receivedChunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(receivedChunks));
}
