import { execFile } from "node:child_process";
import { readdir, readFile, readlink } from "node:fs/promises";
import { promisify } from "node:util";
import { ignoreError } from "../utils/async.ts";

const TCP_LISTEN_STATE = "0A";
const LSOF_TIMEOUT_MS = 5000;

/**
 * Returns whether a process of the current user (process `pid`, if defined) listens on `port`, without connecting to
 * it. Returns `undefined` if the OS does not report this.
 */
export function isOwnListener(port: number, pid: number | undefined): Promise<boolean | undefined> {
  if (process.platform === "linux") return checkListenerWithProcfs(port, pid);
  return process.platform === "darwin" ? checkListenerWithLsof(port, pid) : Promise.resolve(undefined);
}

async function checkListenerWithProcfs(port: number, pid: number | undefined): Promise<boolean | undefined> {
  const tables = await Promise.all(
    ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "utf8").catch(ignoreError)),
  );
  if (!tables[0]) return undefined;
  const sockets = tables
    .flatMap((table) => table?.split("\n") ?? [])
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local = "", , state]) => state === TCP_LISTEN_STATE && Number.parseInt(local.slice(-4), 16) === port)
    .map((fields) => ({ uid: Number(fields[7]), link: `socket:[${fields[9]}]` }));
  if (sockets.length === 0 || sockets.some(({ uid }) => uid !== process.getuid?.())) return false;
  const descriptors = pid && (await readdir(`/proc/${pid}/fd`).catch(ignoreError));
  if (!descriptors) return true;
  const links = await Promise.all(descriptors.map((name) => readlink(`/proc/${pid}/fd/${name}`).catch(ignoreError)));
  return sockets.some(({ link }) => links.includes(link));
}

async function checkListenerWithLsof(port: number, pid: number | undefined): Promise<boolean | undefined> {
  const ownerFilter = pid ? ["-p", String(pid)] : ["-u", String(process.getuid?.())];
  const args = ["-nPt", "-a", `-iTCP:${port}`, "-sTCP:LISTEN", ...ownerFilter];
  return promisify(execFile)("/usr/sbin/lsof", args, { timeout: LSOF_TIMEOUT_MS }).then(
    () => true,
    // It exits with 1 when nothing matches.
    (error: { code?: unknown }) => (error.code === 1 ? false : undefined),
  );
}
