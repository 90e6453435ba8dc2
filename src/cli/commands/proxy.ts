import { RemoteEngineConnection } from "../../hub/client/remote-connection.ts";
import type { ProxyAddress } from "../../proxy/address.ts";
import { createCallerInfo } from "../../settings/caller.ts";
import { createIntegerKind } from "../../settings/kinds.ts";
import { defineCommand } from "../command.ts";
import { printResult, printNote } from "../terminal.ts";

export const command = defineCommand({
  flags: { port: { kind: createIntegerKind("port", 0, 65_535), help: "The loopback port. Default: any free one." } },
  details:
    "It runs until interrupted. Any client with the URL controls the whole browser, outside tabwire's policies, so it is refused while a limit is set.",
  async run({ flags, output, settings: getSettings }) {
    const settings = await getSettings();
    const connection = new RemoteEngineConnection(settings.browserOptions, createCallerInfo("cli", "proxy", settings));
    try {
      await connection.serveProxy(flags.port ?? 0, {
        onProgress: printNote,
        onListening: (address) => printResult(output, address, formatProxyAddress),
      });
    } finally {
      connection.disconnect();
    }
  },
});

function formatProxyAddress({ browserUrl, wsEndpoint }: ProxyAddress): string {
  return [
    `Browser URL: ${browserUrl}`,
    `WebSocket:   ${wsEndpoint}`,
    "Give the WebSocket to Playwright's connectOverCDP, or to Puppeteer as browserWSEndpoint. Ctrl+C stops the proxy.",
  ].join("\n");
}
