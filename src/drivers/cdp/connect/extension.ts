import { TabwireError } from "../../../utils/errors.ts";
import type { RelayCommands } from "../../../extension/protocol.ts";
import { readPairing } from "../../../launch/pairing.ts";
import { acceptExtension } from "../../../transport/relay.ts";
import { getUnsupportedReason } from "../../api/capabilities.ts";
import type { BrowserOptions } from "../../api/browser-options.ts";
import type { Driver, OpenOptions, OpenTabOptions } from "../../api/browser-driver.ts";
import { CdpDriver } from "../driver.ts";

/** Uses the extension APIs for two things that CDP lacks: the active tab and tab groups. */
class ExtensionDriver extends CdpDriver {
  override async getActiveTarget(signal: AbortSignal): Promise<string | undefined> {
    return (await this.#sendRelayCommand("Tabwire.activeTab", {}, signal)).targetId;
  }

  override async openTab({ isolatedContext, owner }: OpenTabOptions, signal: AbortSignal): Promise<string> {
    if (isolatedContext === undefined)
      return (await this.#sendRelayCommand("Tabwire.openTab", { owner }, signal)).targetId;
    const cause = getUnsupportedReason({ extension: true }, "isolatedContexts");
    throw new TabwireError("unsupported", `${cause} Leave out isolatedContext, or use --auto-connect.`);
  }

  #sendRelayCommand<Name extends keyof RelayCommands>(
    name: Name,
    params: Parameters<RelayCommands[Name]>[0],
    signal: AbortSignal,
  ): Promise<ReturnType<RelayCommands[Name]>> {
    return this.channel.send(name, params, { signal }) as Promise<ReturnType<RelayCommands[Name]>>;
  }
}

export async function connectToExtension(
  browserOptions: BrowserOptions,
  { signal, env, onProgress }: OpenOptions,
): Promise<Driver> {
  const pairing = readPairing(env);
  if (!pairing) {
    throw new TabwireError("connection_failed", "The extension is not paired. Run `tabwire extension` to set it up.");
  }
  const progressTimer = setTimeout(() => onProgress("Waiting for the tabwire extension in Chrome."), 3000);
  const transport = await acceptExtension(pairing, signal).finally(() => clearTimeout(progressTimer));
  const info = {
    transport: "extension",
    reason: "Connected to your browser through the extension.",
    launched: false,
  } as const;
  return ExtensionDriver.connect({ transport, info }, browserOptions, signal);
}
