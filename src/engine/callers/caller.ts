import { randomUUID } from "node:crypto";
import { ignoreError, raceWithTimeout } from "../../utils/async.ts";
import { Stateful } from "../../utils/state-slots.ts";
import type { CallerInfo } from "../types.ts";
import type { TargetRecord } from "../targets/target-record.ts";
import type { CallerIdentity } from "./caller-identity.ts";

const UNDO_TIMEOUT_MS = 1500;

/** An MCP connection, an SDK client or a CLI session. */
export class Caller extends Stateful implements CallerIdentity {
  readonly id: string = randomUUID();
  readonly name: string;
  readonly face: CallerInfo["face"];
  readonly session: string | undefined;
  /** The `CallerInfo` of its latest call. */
  info: CallerInfo;
  currentTab: TargetRecord | undefined;
  /** Set while its first tab is opening, so that concurrent calls share that tab. */
  pendingFirstTab: Promise<TargetRecord> | undefined;
  /** The tabs that are being created for this caller. */
  readonly pendingTabs = new Set<Promise<TargetRecord>>();
  /** Notes for the next successful response. Errors carry no notes. */
  readonly pendingNotes: string[] = [];
  /** The `TargetManager` that this caller last used. */
  knownBrowser: object | undefined;
  /** Whether it has an active task, which keeps its session alive even before it has used a browser. */
  hasTask = false;

  private readonly undoCallbacks = new Map<unknown, () => unknown>();

  constructor(info: CallerInfo, name: string) {
    super();
    this.info = info;
    this.name = name;
    this.face = info.face;
    this.session = info.session;
  }

  /** Registers `undo` to run when this caller disconnects or releases the browser. Replaces the callback for `key`. */
  onRelease(key: unknown, undo: (() => unknown) | undefined): void {
    if (undo) this.undoCallbacks.set(key, undo);
    else this.undoCallbacks.delete(key);
  }

  async undoOverrides(): Promise<void> {
    const undoCallbacks = [...this.undoCallbacks.values()];
    this.undoCallbacks.clear();
    await raceWithTimeout(
      UNDO_TIMEOUT_MS,
      Promise.all(undoCallbacks.map((undo) => Promise.resolve().then(undo).catch(ignoreError))),
    );
  }
}
