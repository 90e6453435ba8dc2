import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { StartedBrowser } from "./browser.ts";

export type Relay = Awaited<ReturnType<typeof startRelay>>;

/** Starts a TCP relay between tabwire and a browser's debugging port, to simulate a tunnel. */
export async function startRelay(initialBrowser: StartedBrowser) {
  let browser = initialBrowser;
  const upstreamByClient = new Map<Socket, Socket>();
  const server = createServer({ noDelay: true }, (clientSocket) => {
    const upstreamSocket = connect({ port: browser.port, host: "127.0.0.1", noDelay: true }).on("error", () =>
      clientSocket.destroy(),
    );
    upstreamByClient.set(clientSocket, upstreamSocket);
    clientSocket
      .on("error", () => {})
      .on("close", () => (upstreamByClient.delete(clientSocket), upstreamSocket.destroy()));
    clientSocket.once("data", (firstChunk) => {
      // Firefox rejects a Host header whose port differs from its own.
      upstreamSocket.write(isFirefox ? String(firstChunk).replace(`:${port}\r\n`, `:${browser.port}\r\n`) : firstChunk);
      clientSocket.pipe(upstreamSocket).pipe(clientSocket);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const isFirefox = initialBrowser.flags.includes("firefox");
  return {
    flags: initialBrowser.flags.map((flag) => flag.replace(`:${initialBrowser.port}`, `:${port}`)),
    /** Keeps existing connections open but discards their data. New connections are forwarded normally. */
    stopForwarding() {
      for (const [clientSocket, upstreamSocket] of upstreamByClient) {
        clientSocket.unpipe(upstreamSocket).resume();
        upstreamSocket
          .unpipe(clientSocket)
          .removeAllListeners("error")
          .on("error", () => {})
          .resume();
      }
    },
    setUpstream: (nextBrowser: StartedBrowser) => void (browser = nextBrowser),
    async close() {
      server.close();
      for (const clientSocket of upstreamByClient.keys()) clientSocket.destroy();
    },
  };
}
