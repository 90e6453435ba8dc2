import { hasErrorCode, getErrorMessage, TabwireError } from "../../utils/errors.ts";
import { getHomeDirectory } from "../../utils/home-directory.ts";
import { HubConnection } from "./rpc-client.ts";
import type { HandshakeResponse } from "../ipc/messages.ts";
import { connectSocket, parseRecord, readRecordText, getHubRecordPath } from "../discovery-file.ts";

interface ConnectedHub {
  connection: HubConnection;
  pid: number;
  version: string;
}

/**
 * Connects to a running hub. Resolves to `undefined` if there is none, or if it was stopping and has now exited. Waits
 * for an unresponsive hub until the connection is closed. `onConnect` receives the connection before the handshake
 * completes.
 */
export async function connectToHub(
  id: string,
  env: NodeJS.ProcessEnv,
  onConnect?: (connection: HubConnection, pid: number) => void,
): Promise<ConnectedHub | undefined> {
  try {
    const record = parseRecord(readRecordText(getHubRecordPath(id, env)));
    const socket = record && (await connectSocket(record.address));
    if (!record || !socket) return undefined;
    const connection = new HubConnection(socket);
    const handshake = connection.request({ type: "hello", token: record.token });
    onConnect?.(connection, record.pid);
    const { proof, version } = (await handshake) as HandshakeResponse;
    if (proof === record.proof) return { connection, pid: record.pid, version };
    connection.close();
    throw new Error("another program answers at its address");
  } catch (error) {
    if (hasErrorCode(error, "hub_gone")) return undefined;
    const advice = `Check that ${getHomeDirectory(env)} (TABWIRE_HOME) is your own directory, and that no sandbox blocks local sockets.`;
    throw new TabwireError(
      "connection_failed",
      `Cannot reach tabwire's background process (${getErrorMessage(error)}). ${advice}`,
      false,
      { cause: error },
    );
  }
}
