import type { Socket } from "node:net";
import { type Chunk, splitValue } from "../../isomorphic/chunks.ts";
import { createPacer } from "../../utils/large-values.ts";

/** Passes each chunk of `value` to `post`, no faster than the client reads from `socket`. */
export async function postChunks(socket: Socket, value: unknown, post: (chunk: Chunk) => void): Promise<void> {
  const pace = createPacer();
  for (const chunk of splitValue(value)) {
    if (!socket.writable) return;
    post(chunk);
    if (socket.writableNeedDrain) await waitForDrain(socket);
    await pace();
  }
}

function waitForDrain(socket: Socket): Promise<void> {
  return new Promise((resolve) => {
    const onDrainOrClose = (): void => {
      socket.off("drain", onDrainOrClose).off("close", onDrainOrClose);
      resolve();
    };
    socket.on("drain", onDrainOrClose).on("close", onDrainOrClose);
  });
}
