// A raw command must not bypass an MCP caller's file policy, or close a browser that other callers share.
import { TabwireError } from "../../utils/errors.ts";
import type { ToolCall } from "../dispatch/tool-call.ts";
import { getRestrictions } from "./restrictions.ts";

const DENIED_METHODS: [methods: RegExp, advice: string][] = [
  [/^(DOM\.setFileInputFiles|input\.setFiles|Input\.dispatchDragEvent)$/, "Use upload_file or drag."],
  [/\.setDownloadBehavior$/, "Use wait_for_download or download_url."],
  [/^(Extensions\.loadUnpacked|webExtension\.install)$/, "Use install_extension."],
  [/^Browser\.(close|crash|crashGpuProcess)$/, "Use release_browser."],
  [/^(Target\.(sendMessageToTarget|exposeDevToolsProtocol|openDevTools)|PWA\..*)$/, "The user can, with the CLI."],
];
const URL_LOADING_METHODS =
  /^(Page\.navigate|Target\.createTarget|Network\.loadNetworkResource|browsingContext\.navigate|(Fetch|network)\.continueRequest)$/;

export async function checkRawCommand(method: string, params: Record<string, unknown>, call: ToolCall): Promise<void> {
  if (URL_LOADING_METHODS.test(method) && typeof params.url === "string" && params.url) {
    if (!URL.canParse(params.url)) throw new TabwireError("invalid_input", "url must be an absolute URL.");
    await call.checkUrl(params.url);
  }
  const advice =
    getRestrictions(call.info).restrictRawCommands && DENIED_METHODS.find(([methods]) => methods.test(method))?.[1];
  if (advice) throw new TabwireError("denied", `An agent may not send ${method}. ${advice}`);
}
