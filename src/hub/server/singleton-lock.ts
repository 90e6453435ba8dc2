// The lock that ensures a single hub for each browser.
import { randomBytes } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isOwnedByCurrentUser } from "../../utils/processes.ts";
import {
  connectSocket,
  type HubRecord,
  parseRecord,
  listHubIds,
  getHubRecordPath,
  getRunDirectory,
} from "../discovery-file.ts";
import { type LockOwner, releaseLock, removeStaleLock, tryAcquireLock } from "../../utils/file-lock.ts";

/** macOS allows 103 bytes, and Linux 107. */
const MAX_SOCKET_PATH_BYTES = 103;

export function createHubRecord(env: NodeJS.ProcessEnv): HubRecord {
  const createSecret = (): string => randomBytes(24).toString("base64url");
  return {
    format: 1,
    pid: process.pid,
    address: createSocketAddress(env),
    token: createSecret(),
    proof: createSecret(),
  };
}

function createSocketAddress(env: NodeJS.ProcessEnv): string {
  const name = randomBytes(8).toString("hex");
  const path = join(ensurePrivateDirectory(getRunDirectory(env)), `${name}.sock`);
  if (process.platform === "win32") return `\\\\.\\pipe\\tabwire-${name}`;
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return path;
  return join(ensurePrivateDirectory(`/tmp/tabwire-${process.getuid?.()}`), `${name}.sock`);
}

function ensurePrivateDirectory(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const stats = lstatSync(path);
  if (!stats.isDirectory() || !isOwnedByCurrentUser(stats)) {
    throw new Error(`${path} is a link or belongs to another user. Remove it, or set TABWIRE_HOME`);
  }
  chmodSync(path, 0o700);
  return path;
}

/** Writes `record` to `path`, unless a running hub's record is there. The caller must already be listening. */
export function acquireHubLock(path: string, record: HubRecord): Promise<boolean> {
  return tryAcquireLock(path, createLockOwner(record));
}

/**
 * Removes the records of killed hubs. A private hub's id is never reused, so its record would otherwise remain forever.
 */
export async function removeStaleRecords(record: HubRecord, env: NodeJS.ProcessEnv): Promise<void> {
  for (const id of listHubIds(env)) await removeStaleLock(getHubRecordPath(id, env), createLockOwner(record));
}

export function releaseHubLock(path: string, record: HubRecord): void {
  releaseLock(path, createLockOwner(record).content);
}

/** A hub is alive while its socket accepts connections. Its pid may have been reused. */
function createLockOwner(record: HubRecord): LockOwner {
  return {
    content: JSON.stringify(record),
    async isAlive(content) {
      const holder = parseRecord(content);
      const socket = holder && (await connectSocket(holder.address));
      socket?.destroy();
      return socket !== undefined;
    },
    cleanUp(content) {
      const address = parseRecord(content)?.address;
      if (address?.endsWith(".sock")) rmSync(address, { force: true });
    },
  };
}
