import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BLOCK_SIZE = 16;
/**
 * Old markers are retained so that a process with a stale directory listing still finds its candidate block reserved.
 */
const RETAINED_MARKER_COUNT = 64;

/** Generates numbers that are unique across processes. A block is reserved by exclusively creating its marker file. */
export class PersistentCounter {
  private readonly directory: string;
  private lastValue = 0;

  constructor(directory: string) {
    this.directory = directory;
  }

  next(): number {
    if (this.lastValue % BLOCK_SIZE === 0) this.lastValue = this.reserveBlock() * BLOCK_SIZE;
    return ++this.lastValue;
  }

  private reserveBlock(): number {
    mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    const reservedBlocks = readdirSync(this.directory).map(Number).filter(Number.isInteger);
    for (let block = Math.max(-1, ...reservedBlocks) + 1; ; block++) {
      try {
        writeFileSync(join(this.directory, String(block)), "", { flag: "wx" });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
        throw error;
      }
      for (const oldBlock of reservedBlocks)
        if (oldBlock < block - RETAINED_MARKER_COUNT) rmSync(join(this.directory, String(oldBlock)), { force: true });
      return block;
    }
  }
}
