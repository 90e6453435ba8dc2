// The /json/* endpoints of Chromium's debugging port, which approval mode and the pipe transport lack.
import type { Protocol } from "devtools-protocol";
import type { CdpClient } from "../../generated/cdp/client.ts";

export interface DiscoveryResponse {
  status: number;
  body: unknown;
}

/** `path` starts with `/json`. `webSocketBaseUrl` is the proxy's WebSocket URL before `/devtools`. */
export async function handleDiscoveryRequest(
  { Browser, Target }: CdpClient,
  { method, path, query }: { method: string; path: string; query: string },
  webSocketBaseUrl: string,
): Promise<DiscoveryResponse> {
  const toTargetDescriptor = ({ targetId, type, title, url }: Protocol.Target.TargetInfo): object => {
    const webSocketDebuggerUrl = `${webSocketBaseUrl}/devtools/page/${targetId}`;
    return { id: targetId, type, title, url, description: "", webSocketDebuggerUrl };
  };
  const [, , endpointName, targetId = ""] = path.split("/");
  switch (endpointName || "list") {
    case "version": {
      const version = await Browser.getVersion();
      const body = {
        Browser: version.product,
        "Protocol-Version": version.protocolVersion,
        "User-Agent": version.userAgent,
        "V8-Version": version.jsVersion,
        webSocketDebuggerUrl: `${webSocketBaseUrl}/devtools/browser`,
      };
      return { status: 200, body };
    }
    case "list":
      return {
        status: 200,
        body: (await Target.getTargets({ filter: [{ type: "page" }] })).targetInfos.map(toTargetDescriptor),
      };
    case "new": {
      if (method !== "PUT") return { status: 405, body: "Use PUT to open a tab." };
      const created = await Target.createTarget({ url: decodeURIComponent(query) || "about:blank", background: true });
      return { status: 200, body: toTargetDescriptor((await Target.getTargetInfo(created)).targetInfo) };
    }
    case "activate":
      await Target.activateTarget({ targetId });
      return { status: 200, body: "Target activated" };
    case "close":
      await Target.closeTarget({ targetId });
      return { status: 200, body: "Target is closing" };
    default:
      return { status: 404, body: "The endpoints are /json/version, list, new, activate and close." };
  }
}
