import type { SnapshotNode } from "./snapshot-node.ts";
import { computeContext, computeFingerprint, type Fingerprint, TextCache } from "./element-fingerprint.ts";
import { observeRoot } from "../dom/mutation-observer.ts";
import { wrapForm } from "../dom/form-clobbering.ts";
import { containsElement, getParentElement } from "../dom/flat-tree.ts";
import type { WalkOptions } from "./dom-walker.ts";

const PRUNE_THRESHOLD = 20_000;

export interface RegistryEntry {
  uid: string;
  element: WeakRef<Element>;
  fingerprint: Fingerprint;
  /** A newer fingerprint, which takes effect once the caller has been shown it. */
  pendingFingerprint?: Fingerprint | undefined;
  firstPass: number;
  lastPass: number;
}

/** One caller's uids in this document. */
export class ElementRegistry {
  readonly prefix: string;
  readonly enteredValues = new WeakMap<Element, string>();
  /** The fields that this caller filled and has not yet submitted. */
  readonly filledFields = new Map<Element, FilledField>();
  /** Recent action targets, whose state can change without a mutation. */
  recentTargets: Element[] = [];

  private readonly byElement = new WeakMap<Element, RegistryEntry>();
  private readonly byUid = new Map<string, RegistryEntry>();
  private repeatedNames = new Set<string>();
  private uidCount = 0;
  private pass = 0;
  private pruneAt = PRUNE_THRESHOLD;

  constructor(prefix: string) {
    this.prefix = prefix;
  }

  getWalkOptions(includeUrls: boolean = false): WalkOptions {
    return {
      includeUrls,
      enteredValues: this.enteredValues,
      onShadowRoot: observeRoot,
    };
  }

  getEntryByUid(uid: string): RegistryEntry | undefined {
    return this.byUid.get(uid);
  }

  getEntry(element: Element): RegistryEntry | undefined {
    return this.byElement.get(element);
  }

  /** Assigns uids to the actionable nodes. Returns the uids whose fingerprint has changed. */
  register(nodes: SnapshotNode[], wholePage: boolean): string[] {
    this.pass++;
    this.prune();
    for (const node of nodes) node.uid = "";
    const actionable = nodes.filter((node) => node.actionable);
    const keys = actionable.map((node) => `${node.role} ${node.name}`);
    if (wholePage) this.repeatedNames = new Set();
    const seenKeys = new Set<string>();
    for (const key of keys) (seenKeys.has(key) ? this.repeatedNames : seenKeys).add(key);

    const cache = new TextCache();
    const url = location.href;
    const changedUids: string[] = [];
    actionable.forEach((node, index) => {
      const entry = this.byElement.get(node.element);
      // A partial walk cannot prove that a name is unique.
      const repeated =
        this.repeatedNames.has(keys[index]!) || (!wholePage && (entry?.fingerprint.repeated ?? isInList(node)));
      const fingerprint = computeFingerprint(node, repeated, url, cache);
      node.uid = entry?.uid ?? this.create(node.element, fingerprint);
      if (!entry) return;
      entry.lastPass = this.pass;
      const differs =
        fingerprint.identityKey !== entry.fingerprint.identityKey || fingerprint.context !== entry.fingerprint.context;
      entry.pendingFingerprint = differs ? fingerprint : undefined;
      if (differs) changedUids.push(entry.uid);
    });
    return changedUids;
  }

  /** Transfers a uid to the element that replaced its own. */
  rebind(entry: RegistryEntry, element: Element): void {
    const previousElement = entry.element.deref();
    if (previousElement) this.byElement.delete(previousElement);
    entry.element = new WeakRef(element);
    this.byElement.set(element, entry);
  }

  acknowledge(uid: string): void {
    const entry = this.byUid.get(uid);
    if (entry?.pendingFingerprint)
      [entry.fingerprint, entry.pendingFingerprint] = [entry.pendingFingerprint, undefined];
  }

  refreshContext(element: Element): void {
    const fingerprint = this.byElement.get(element)?.fingerprint;
    if (fingerprint)
      fingerprint.context = computeContext(element, fingerprint.role, fingerprint.repeated, new TextCache());
  }

  addRecentTarget(element: Element): void {
    this.recentTargets = [element, ...this.recentTargets.filter((candidate) => candidate !== element)].slice(0, 8);
  }

  /** Whether this caller has recently acted on the element or on a descendant. */
  isRecentTarget(element: Element): boolean {
    return this.recentTargets.some((candidate) => containsElement(element, candidate));
  }

  private create(element: Element, fingerprint: Fingerprint): string {
    const uid = this.prefix + ++this.uidCount;
    const entry: RegistryEntry = {
      uid,
      element: new WeakRef(element),
      fingerprint,
      firstPass: this.pass,
      lastPass: this.pass,
    };
    this.byElement.set(element, entry);
    this.byUid.set(uid, entry);
    return uid;
  }

  private prune(): void {
    if (this.byUid.size < this.pruneAt) return;
    for (const [uid, entry] of this.byUid) if (!entry.element.deref()) this.byUid.delete(uid);
    this.pruneAt = Math.max(PRUNE_THRESHOLD, this.byUid.size * 2);
  }
}

/** Whether a close ancestor has a sibling with the same structure. */
function isInList({ element }: SnapshotNode): boolean {
  let candidate = getParentElement(element);
  for (let depth = 0; candidate && depth < 3; depth++, candidate = getParentElement(candidate)) {
    const sibling = wrapForm(candidate.previousElementSibling ?? candidate.nextElementSibling);
    const isSimilar =
      sibling?.localName === candidate.localName && sibling.childElementCount === candidate.childElementCount;
    if (isSimilar && sibling.querySelector(element.localName)?.textContent === element.textContent) return true;
  }
  return false;
}

export interface FilledField {
  /** The value that was read back after the fill. */
  value: string;
  /** A script may have submitted the field, after which pages clear it. */
  mayBeSubmitted: boolean;
}
