// Firefox keeps a BiDi session whose client has died, and then rejects every new session. It does end the session when
// a Marionette connection closes, so an idle one is kept open for the lifetime of the session.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { ignoreError, noop, raceWithTimeout } from "../../../utils/async.ts";
import { isRecord, tryParseJson } from "../../../utils/json.ts";
import { isLoopbackHost } from "../../../utils/origin-patterns.ts";

const HANDSHAKE_TIMEOUT_MS = 3000;
const MAX_MTIME_DIFFERENCE_MS = 5000;

/**
 * Returns the Marionette port of the Firefox at `url`, from the files that it writes to `profile` at startup. A stale
 * port may now belong to another Firefox, whose session would end when the connection closes.
 */
export async function findMarionettePort(url: string, profile: string): Promise<number | undefined> {
  if (!isLoopbackHost(new URL(url).hostname)) return undefined;
  const readProfileFile = async (name: string): Promise<{ text: string; modifiedTime: number }> => ({
    text: await readFile(join(profile, name), "utf8"),
    modifiedTime: (await stat(join(profile, name))).mtimeMs,
  });
  const files = await Promise.all([
    readProfileFile("WebDriverBiDiServer.json"),
    readProfileFile("MarionetteActivePort"),
  ]).catch(ignoreError);
  if (!files) return undefined;
  const [bidi, marionette] = files;
  const server = tryParseJson(bidi.text);
  const isSameFirefox = isRecord(server) && server.ws_port === Number(new URL(url).port);
  const isSameLaunch = Math.abs(bidi.modifiedTime - marionette.modifiedTime) < MAX_MTIME_DIFFERENCE_MS;
  const port = Number(marionette.text);
  return isSameFirefox && isSameLaunch && Number.isInteger(port) && port > 0 && port < 65_536 ? port : undefined;
}

/** Resolves to the open connection, or to `undefined` where this Firefox has no Marionette. */
export async function connectToMarionette(url: string, profile: string): Promise<Socket | undefined> {
  const port = await findMarionettePort(url, profile);
  if (port === undefined) return undefined;
  const socket = connect(port, "127.0.0.1").on("error", noop).unref();
  const handshake = await raceWithTimeout(HANDSHAKE_TIMEOUT_MS, once(socket, "data")).catch(ignoreError);
  if (String(handshake?.[0]).includes("marionetteProtocol")) return socket;
  socket.destroy();
  return undefined;
}
