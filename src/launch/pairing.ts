import { randomInt } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { createHomeDirectory, getHomeDirectory } from "../utils/home-directory.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { parseTokenPort, generateRandomHex, type Pairing } from "../extension/protocol.ts";
import { listenOnLoopback } from "../transport/loopback.ts";

const FORMAT_VERSION = 1;
/** Below the ephemeral port range of every OS. */
const PORT_RANGE = [20_000, 32_000] as const;
const MAX_PORT_ATTEMPTS = 20;

function getPairingPath(env: NodeJS.ProcessEnv): string {
  return join(getHomeDirectory(env), "pairing.json");
}

export function readPairing(env: NodeJS.ProcessEnv): Pairing | undefined {
  const path = getPairingPath(env);
  if (!existsSync(path)) return undefined;
  const saved = tryParseJson(readFileSync(path, "utf8").trim());
  const token =
    isRecord(saved) && saved.format === FORMAT_VERSION && typeof saved.token === "string" ? saved.token : "";
  const port = parseTokenPort(token);
  if (port) return { token, port };
  const advice = "Run `tabwire extension --reset` and pair again.";
  throw new TabwireError("invalid_input", `${path} is corrupt, or from another version of tabwire. ${advice}`);
}

/** Replaces any earlier pairing. Each gets a port of its own, so that users of one computer do not collide. */
export async function createPairing(env: NodeJS.ProcessEnv): Promise<Pairing> {
  const port = await findFreePort();
  const token = `tw1-${port}-${generateRandomHex()}`;
  const path = getPairingPath(env);
  createHomeDirectory(env);
  writeFileSync(path, `${JSON.stringify({ format: FORMAT_VERSION, token })}\n`, { mode: 0o600 });
  return { token, port };
}

async function findFreePort(): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    const server = createServer();
    try {
      return await listenOnLoopback(server, randomInt(...PORT_RANGE), "The extension needs a loopback port.");
    } catch (error) {
      if (attempt === MAX_PORT_ATTEMPTS) throw error;
    } finally {
      server.close();
    }
  }
}
