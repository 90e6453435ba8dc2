import { createHash } from "node:crypto";

/** A deterministic random number generator: the sequence depends only on `seed`. */
export class SeededRandom {
  private readonly seed: string;
  private sampleCount = 0;

  constructor(seed: string) {
    this.seed = seed;
  }

  /** Returns a number in [0, 1). */
  next(): number {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.sampleCount++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.next() * choices.length)]!;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const keyedItems = items.map((item) => ({ item, key: this.next() }));
    return keyedItems.sort((left, right) => left.key - right.key).map(({ item }) => item);
  }
}
