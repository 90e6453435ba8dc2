export interface LogEntry<Item> {
  /** Monotonic, and unique within the process. */
  readonly serial: number;
  readonly item: Item;
  bytes: number;
}

interface BoundedLogOptions<Item> {
  maxEntries: number;
  maxBytes: number;
  /** High-priority entries are evicted last, as long as they use at most half of the capacity. */
  isHighPriority(item: Item): boolean;
  onDrop?(item: Item): void;
}

/** Evicting 10% at a time keeps the amortized cost of `add` constant. */
const TRIM_TARGET_RATIO = 0.9;
let lastSerial = 0;

export function peekNextSerial(): number {
  return lastSerial + 1;
}

/** A log with a maximum entry count and byte size, which counts evicted entries. */
export class BoundedLog<Item> {
  droppedCount = 0;
  private readonly options: BoundedLogOptions<Item>;
  private readonly byItem = new Map<Item, LogEntry<Item>>();
  private bytes = 0;

  constructor(options: BoundedLogOptions<Item>) {
    this.options = options;
  }

  /** Oldest first. */
  entries(): LogEntry<Item>[] {
    return [...this.byItem.values()];
  }

  getEntry(item: Item): LogEntry<Item> | undefined {
    return this.byItem.get(item);
  }

  add(item: Item, bytes: number): LogEntry<Item> {
    const entry = { serial: ++lastSerial, item, bytes: 0 };
    this.byItem.set(item, entry);
    this.grow(entry, bytes);
    return entry;
  }

  grow(entry: LogEntry<Item>, bytes: number): void {
    entry.bytes += bytes;
    this.bytes += bytes;
    if (this.getUsageRatio(this.byItem.size, this.bytes) > 1) this.trim();
  }

  private getUsageRatio(entryCount: number, bytes: number): number {
    return Math.max(entryCount / this.options.maxEntries, bytes / this.options.maxBytes);
  }

  private trim(): void {
    const entries = this.entries();
    const retained = new Set<LogEntry<Item>>();
    let retainedBytes = 0;
    for (const entry of entries.filter(({ item }) => this.options.isHighPriority(item)).reverse()) {
      if (this.getUsageRatio(retained.size + 1, (retainedBytes += entry.bytes)) > 0.5) break;
      retained.add(entry);
    }
    for (const entry of entries) {
      if (this.getUsageRatio(this.byItem.size, this.bytes) <= TRIM_TARGET_RATIO) return;
      if (retained.has(entry)) continue;
      this.byItem.delete(entry.item);
      this.bytes -= entry.bytes;
      this.droppedCount++;
      this.options.onDrop?.(entry.item);
    }
  }
}
