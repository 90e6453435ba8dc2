import { basename } from "node:path";
import { findUnusedName } from "../../isomorphic/strings.ts";
import { Caller } from "./caller.ts";
import type { CallerInfo } from "../types.ts";

const SESSION_IDLE_TIMEOUT_MS = 3_600_000;

type RemovalListener = (caller: Caller, isExpired: boolean) => Promise<void>;

interface CallerEntry {
  connectionCount: number;
  idleTimer?: NodeJS.Timeout;
}

/**
 * The connected callers. A caller with a session outlives its connections until it releases the browser or is idle for
 * an hour.
 */
export class CallerRegistry {
  private readonly entries = new Map<Caller, CallerEntry>();
  private readonly onRemoved: RemovalListener;

  constructor(onRemoved: RemovalListener) {
    this.onRemoved = onRemoved;
  }

  list(): Caller[] {
    return [...this.entries.keys()];
  }

  addConnection(info: CallerInfo): Caller {
    const existingCaller =
      info.session === undefined ? undefined : this.list().find(({ session }) => session === info.session);
    const caller = existingCaller ?? new Caller(info, this.allocateName(info));
    const entry = this.entries.get(caller) ?? { connectionCount: 0 };
    clearTimeout(entry.idleTimer);
    entry.connectionCount++;
    this.entries.set(caller, entry);
    return caller;
  }

  async removeConnection(caller: Caller): Promise<void> {
    const entry = this.entries.get(caller);
    if (!entry || --entry.connectionCount > 0) return;
    // A session with neither a browser nor a task has no state to preserve.
    if (caller.session === undefined || !(caller.knownBrowser || caller.hasTask)) return this.removeCaller(caller);
    entry.idleTimer = setTimeout(() => void this.removeCaller(caller, true), SESSION_IDLE_TIMEOUT_MS).unref();
  }

  async removeAll(): Promise<void> {
    await Promise.all(this.list().map((caller) => this.removeCaller(caller)));
  }

  private removeCaller(caller: Caller, isExpired: boolean = false): Promise<void> {
    clearTimeout(this.entries.get(caller)?.idleTimer);
    this.entries.delete(caller);
    return this.onRemoved(caller, isExpired);
  }

  /** Caller names must be unique, because errors identify a tab's owner by name. */
  private allocateName({ name, session }: CallerInfo): string {
    const baseName = (
      session === undefined || name.includes(basename(session)) ? name : `${name} ${basename(session)}`
    ).slice(0, 80);
    const usedNames = new Set(this.list().map((caller) => caller.name));
    return findUnusedName(baseName, " #", (candidate) => usedNames.has(candidate));
  }
}
