// A running hub is discovered through a file that only its user can read. The file is also the lock between hubs that
// start concurrently.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";

export interface HubRecord {
  format: 1;
  pid: number;
  /** A socket path or pipe name that no other hub has had. */
  address: string;
  /** The client must send this first, because Windows lets other users open a named pipe. */
  token: string;
  /** The hub responds with this, because Windows also lets other users reuse the pipe name of an exited hub. */
  proof: string;
}

export function getRunDirectory(env: NodeJS.ProcessEnv): string {
  return join(getHomeDirectory(env), "run");
}

export function getHubRecordPath(id: string, env: NodeJS.ProcessEnv): string {
  return join(getRunDirectory(env), `${id}.json`);
}

export function getHubLogPath(env: NodeJS.ProcessEnv): string {
  return join(getHomeDirectory(env), "hub.log");
}

export function listHubIds(env: NodeJS.ProcessEnv): string[] {
  const directory = getRunDirectory(env);
  const names = existsSync(directory) ? readdirSync(directory) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => name.slice(0, -".json".length));
}

export function readRecordText(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

export function parseRecord(text: string | undefined): HubRecord | undefined {
  const value = tryParseJson(text ?? "");
  return isRecord(value) && typeof value.address === "string" ? (value as unknown as HubRecord) : undefined;
}

/** Resolves to a connected socket, or to `undefined` if nothing listens at `address`. */
export function connectSocket(address: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(address, () => resolve(socket));
    socket.on("error", (error: NodeJS.ErrnoException) =>
      ["ENOENT", "ECONNREFUSED", "ECONNRESET", "ENOTSOCK"].includes(error.code ?? "")
        ? resolve(undefined)
        : reject(error),
    );
  });
}
