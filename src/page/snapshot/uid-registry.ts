import type { PersistentCounter } from "../../utils/persistent-counter.ts";
import { TabwireError } from "../../utils/errors.ts";
import { setBoundedEntry } from "../../utils/collections.ts";

const MAX_PREFIXES = 20_000;

/** A uid prefix identifies one caller in one document. */
interface UidOwner {
  callerId: string;
  pageId: string;
  frameId: string;
}

export function encodePrefix(number: number): string {
  let letters = "";
  for (let rest = number; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(97 + ((rest - 1) % 26)) + letters;
  }
  return letters;
}

export class UidRegistry {
  private readonly counter: PersistentCounter;
  private readonly owners = new Map<string, UidOwner>();
  private readonly unusedPrefixes: string[] = [];

  constructor(counter: PersistentCounter) {
    this.counter = counter;
  }

  /** Each injected call carries an unused prefix, so that a new document gets one with no extra round trip. */
  reservePrefix(): string {
    const prefix = this.unusedPrefixes.pop() ?? encodePrefix(this.counter.next());
    // The uids h1 to h6 would look like selectors.
    return prefix === "h" ? this.reservePrefix() : prefix;
  }

  releasePrefix(prefix: string): void {
    this.unusedPrefixes.push(prefix);
  }

  assign(prefix: string, owner: UidOwner): void {
    setBoundedEntry(this.owners, prefix, owner, MAX_PREFIXES);
  }

  getOwner(uid: string, callerId: string): UidOwner {
    const owner = this.owners.get(uid.replace(/\d+$/, ""));
    if (owner?.callerId === callerId) return owner;
    throw new TabwireError(
      "stale_uid",
      `${uid} is not from a snapshot that you took in this browser session. Take a new snapshot.`,
    );
  }
}
