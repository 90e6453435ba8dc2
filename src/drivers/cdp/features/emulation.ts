import type { Protocol } from "devtools-protocol";
import type { CdpClient } from "../../../../generated/cdp/client.ts";
import { ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import type { SendOptions } from "../../../protocol/channel.ts";
import type { Emulator, OverrideName, PartialOverrides } from "../../api/features.ts";
import type { TabDriver } from "../../api/tab-driver.ts";
import { FRAME_RESPONSE_TIMEOUT_MS, type SessionManager } from "../frames/session-manager.ts";

type OverrideCommand = (cdp: CdpClient, allOverrides: PartialOverrides, options: SendOptions) => Promise<unknown>;

const setUserAgent: OverrideCommand = ({ Emulation }, { userAgent = "", locale }, options) =>
  Emulation.setUserAgentOverride(
    { userAgent, acceptLanguage: locale, userAgentMetadata: buildClientHints(userAgent) },
    options,
  );

const setMedia: OverrideCommand = ({ Emulation }, allOverrides, options) => {
  const features = Object.entries(allOverrides.mediaFeatures ?? {}).map(([name, value]) => ({ name, value }));
  return Emulation.setEmulatedMedia({ media: allOverrides.media ?? "", features }, options);
};

const OVERRIDE_COMMANDS: Record<Exclude<OverrideName, "viewport">, OverrideCommand> = {
  userAgent: setUserAgent,
  locale: (cdp, allOverrides, options) =>
    Promise.all([
      cdp.Emulation.setLocaleOverride({ locale: allOverrides.locale }, options),
      setUserAgent(cdp, allOverrides, options),
    ]),
  media: setMedia,
  mediaFeatures: setMedia,
  touch: ({ Emulation }, { touch = false }, options) =>
    Emulation.setTouchEmulationEnabled({ enabled: touch, maxTouchPoints: 5 }, options),
  timezone: ({ Emulation }, { timezone = "" }, options) =>
    Emulation.setTimezoneOverride({ timezoneId: timezone }, options),
  geolocation: ({ Emulation }, { geolocation }, options) =>
    geolocation
      ? Emulation.setGeolocationOverride(geolocation, options)
      : Emulation.clearGeolocationOverride({}, options),
  visionDeficiency: ({ Emulation }, { visionDeficiency }, options) =>
    Emulation.setEmulatedVisionDeficiency({ type: visionDeficiency ?? "none" }, options),
  cpuThrottlingRate: ({ Emulation }, { cpuThrottlingRate: rate = 1 }, options) =>
    Emulation.setCPUThrottlingRate({ rate }, options),
  headers: ({ Network }, { headers = {} }, options) => Network.setExtraHTTPHeaders({ headers }, options),
  network: ({ Network }, { network }, options) =>
    Network.emulateNetworkConditions(
      {
        offline: network?.offline ?? false,
        latency: network?.latencyMs ?? 0,
        downloadThroughput: toBytesPerSecond(network?.downloadKbps),
        uploadThroughput: toBytesPerSecond(network?.uploadKbps),
      },
      options,
    ),
};

export class CdpEmulator implements Emulator {
  readonly #tab: TabDriver;
  readonly #sessions: SessionManager;
  #allOverrides: PartialOverrides = {};

  constructor(tab: TabDriver, sessions: SessionManager) {
    this.#tab = tab;
    this.#sessions = sessions;
    sessions.forEachSession(({ session }) => {
      const activeNames = (Object.keys(this.#allOverrides) as OverrideName[]).filter(
        (name) => this.#allOverrides[name] !== undefined,
      );
      this.#sendOverrides(session.cdp, activeNames, session.ended).catch(ignoreError);
    });
  }

  getUnsupportedOverrides(): string[] {
    return [];
  }

  async apply(names: OverrideName[], allOverrides: PartialOverrides, signal: AbortSignal): Promise<void> {
    const [top, ...frames] = this.#sessions.getFrameSessions();
    this.#allOverrides = allOverrides;
    await Promise.all([
      names.includes("viewport") && this.#tab.setViewport(allOverrides.viewport, signal),
      top && this.#sendOverrides(top.session.cdp, names, signal),
      // A frame's session rejects the overrides that apply only to a whole tab.
      raceWithTimeout(
        FRAME_RESPONSE_TIMEOUT_MS,
        Promise.allSettled(frames.map(({ session }) => this.#sendOverrides(session.cdp, names, signal))),
      ),
    ]);
  }

  #sendOverrides(cdp: CdpClient, names: OverrideName[], signal: AbortSignal): Promise<unknown> {
    return Promise.all(
      names.flatMap((name) =>
        name === "viewport" ? [] : OVERRIDE_COMMANDS[name](cdp, this.#allOverrides, { signal }),
      ),
    );
  }
}

function toBytesPerSecond(kbps: number | undefined): number {
  return kbps ? (kbps * 1000) / 8 : -1;
}

/** Servers detect a mobile device by client hints as well as by `userAgent`. Only Chromium browsers send them. */
function buildClientHints(userAgent: string): Protocol.Emulation.UserAgentMetadata | undefined {
  const version = /Chrome\/(\d+)/.exec(userAgent)?.[1];
  if (!version) return undefined;
  const platforms = { Android: "Android", Windows: "Windows", Macintosh: "macOS", CrOS: "Chrome OS" };
  return {
    brands: [{ brand: "Chromium", version }],
    platform: Object.entries(platforms).find(([token]) => userAgent.includes(token))?.[1] ?? "Linux",
    platformVersion: "",
    architecture: "",
    model: "",
    mobile: userAgent.includes("Mobile"),
  };
}
