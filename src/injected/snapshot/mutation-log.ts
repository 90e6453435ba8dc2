import { wrapForm } from "../dom/form-clobbering.ts";

const MAX_LOGGED_NODES = 5000;

/** The nodes that were mutated since a caller's previous walk. */
export class MutationLog {
  /** The targets of all mutations. */
  readonly modified = new Set<Node>();
  /** The targets of attribute mutations, which can restyle their descendants. */
  readonly restyled = new Set<Node>();
  readonly added = new Set<Node>();
  readonly removed = new Set<Node>();
  hasOverflowed = false;

  record(records: MutationRecord[]): void {
    for (const record of records) {
      this.hasOverflowed ||= this.modified.size + this.added.size + this.removed.size > MAX_LOGGED_NODES;
      if (this.hasOverflowed) return;
      const target = wrapForm(record.target);
      this.modified.add(target);
      if (record.type === "attributes") this.restyled.add(target);
      if (record.type !== "childList") continue;
      for (const node of record.addedNodes) this.added.add(wrapForm(node));
      for (const node of record.removedNodes) this.removed.add(wrapForm(node));
    }
  }
}
