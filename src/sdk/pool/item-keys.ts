// The keys that identify items in a results file.
import { computeSha256 } from "../../utils/hash.ts";

export const HASH_LENGTH = 16;

export function hashItem(text: string): string {
  return computeSha256(text).slice(0, HASH_LENGTH);
}

/** Makes equal hashes unique by appending the occurrence index. */
export function numberDuplicates(hashes: string[]): string[] {
  const counts = new Map<string, number>();
  return hashes.map((hash) => {
    const count = counts.get(hash) ?? 0;
    counts.set(hash, count + 1);
    return count === 0 ? hash : `${hash}-${count}`;
  });
}
