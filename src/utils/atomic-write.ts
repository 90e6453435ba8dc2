// Atomic writes: a reader sees the old or the new content, even if the writer is killed. The CLI loads this file at
// start-up, so it imports neither node:crypto nor node:fs/promises.
import { chmodSync, promises, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ignoreError } from "./async.ts";

const PRIVATE_MODE = 0o600;

interface AtomicWriteOptions {
  /** The caller holds the lock on `path`, so a fixed temporary name is safe, and replaces one left by a killed writer. */
  isLocked?: boolean;
  /** Whether the content must reach the disk before it gets its final name. Default: true. */
  flush?: boolean;
  /** Gives the complete temporary file its final name. Default: a rename. */
  commit?: (temporaryPath: string, path: string) => Promise<void>;
}

/** In the same directory as `path`, because a rename is atomic only within one file system. */
export function createTemporaryPath(path: string): string {
  return join(dirname(path), `.tabwire-${process.pid}-${Math.random().toString(36).slice(2)}`);
}

/** Writes `path` with mode 0600, and resolves to its size in bytes. */
export async function writeFileAtomically(
  path: string,
  data: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  { isLocked = false, flush = true, commit = promises.rename }: AtomicWriteOptions = {},
): Promise<number> {
  const temporaryPath = isLocked ? `${path}.draft` : createTemporaryPath(path);
  try {
    await promises.writeFile(temporaryPath, data, { mode: PRIVATE_MODE, flag: isLocked ? "w" : "wx", flush });
    const { size } = await promises.stat(temporaryPath);
    await commit(temporaryPath, path);
    return size;
  } finally {
    await promises.rm(temporaryPath, { force: true }).catch(ignoreError);
  }
}

/** The synchronous form, which also works in an `exit` listener. */
export function writeFileAtomicallySync(path: string, data: string | Uint8Array, mode: number = PRIVATE_MODE): void {
  const temporaryPath = createTemporaryPath(path);
  try {
    writeFileSync(temporaryPath, data, { mode: PRIVATE_MODE, flag: "wx", flush: true });
    // The umask does not apply to chmod.
    if (mode !== PRIVATE_MODE) chmodSync(temporaryPath, mode);
    renameSync(temporaryPath, path);
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}
