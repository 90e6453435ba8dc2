import type { TabwireError } from "../../utils/errors.ts";
import type { TargetInfo } from "../../drivers/api/browser-driver.ts";
import type { Tab } from "../../page/tab.ts";
import { CallQueue } from "./call-queue.ts";
import type { CallerIdentity } from "../callers/caller-identity.ts";

export interface Lease {
  token: string;
  holder: CallerIdentity;
  ttlMs: number;
  expiresAt: number;
}

/** A known tab or worker, attached or not. */
export class TargetRecord {
  readonly id: string;
  readonly targetId: string;
  readonly type: TargetInfo["type"];
  readonly queue = new CallQueue();
  /** The callers that have used it. It is detached when the last one disconnects. */
  readonly callers = new Set<CallerIdentity>();
  openedByAgent = false;
  owner: CallerIdentity | undefined;
  label: string | undefined;
  /** The driver's id for its isolated context, if it is in one. */
  isolatedContextId: string | undefined;
  tab: Tab | undefined;
  pendingAttach: Promise<Tab> | undefined;
  /** The caller of the running input or script call, which owns any popup that the tab opens. */
  activeCaller: CallerIdentity | undefined;
  /** Set once the target has closed or the browser has disconnected. */
  closeReason: TabwireError | undefined;
  private lastLease: Lease | undefined;

  constructor(id: string, targetId: string, type: TargetInfo["type"]) {
    this.id = id;
    this.targetId = targetId;
    this.type = type;
  }

  get lease(): Lease | undefined {
    return this.lastLease && this.lastLease.expiresAt > Date.now() ? this.lastLease : undefined;
  }

  set lease(lease: Lease | undefined) {
    this.lastLease = lease;
  }
}
