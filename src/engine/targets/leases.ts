// A lease reserves a tab for the holder of its token.
import { randomBytes } from "node:crypto";
import { TabwireError } from "../../utils/errors.ts";
import type { Caller } from "../callers/caller.ts";
import type { Lease, TargetRecord } from "./target-record.ts";

const DEFAULT_LEASE_TTL_MS = 900_000;

export function grantLease(record: TargetRecord, holder: Caller, ttlMs: number = DEFAULT_LEASE_TTL_MS): Lease {
  return (record.lease = { token: randomBytes(9).toString("hex"), holder, ttlMs, expiresAt: Date.now() + ttlMs });
}

export function createLeaseExpiredError(): TabwireError {
  return new TabwireError(
    "leased",
    "That lease has ended, or is for another tab. Claim the tab again with claim_page.",
  );
}
