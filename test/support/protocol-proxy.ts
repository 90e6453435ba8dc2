import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import type { StartedBrowser } from "./browser.ts";

export interface ProtocolCommand {
  method: string;
  params: any;
}

/** Forwards CDP or BiDi to `browser`, and lets `rewriteCommand` modify each command first. */
export async function startProtocolProxy(browser: StartedBrowser, rewriteCommand: (command: ProtocolCommand) => void) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (client) => {
    const upstream = new WebSocket(browser.wsEndpoint).on("error", () => client.terminate());
    const opened = new Promise((resolve) => upstream.on("open", resolve));
    upstream.on("message", (data: Buffer) => client.send(data.toString()));
    client.on("close", () => upstream.terminate());
    client.on("message", (data: Buffer) => {
      const command = JSON.parse(data.toString());
      rewriteCommand(command);
      void opened.then(() => upstream.send(JSON.stringify(command)));
    });
  });
  await once(server, "listening");
  const endpoint = `ws://127.0.0.1:${(server.address() as AddressInfo).port}${new URL(browser.wsEndpoint).pathname}`;
  return {
    flags: [...(browser.flags.includes("firefox") ? ["--browser", "firefox"] : []), "--ws-endpoint", endpoint],
    async close() {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}
