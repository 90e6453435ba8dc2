import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type { Emulator, OverrideName } from "../../api/features.ts";
import type { TabDriver } from "../../api/tab-driver.ts";

const UNSUPPORTED_OVERRIDES = ["touch", "media", "mediaFeatures", "visionDeficiency", "cpuThrottlingRate"] as const;

export function createBidiEmulator(tab: TabDriver, { emulation, network }: BidiClient): Emulator {
  const contexts: [string] = [tab.mainFrameId];
  return {
    getUnsupportedOverrides: (overrides) => [
      ...(overrides.viewport?.mobile ? ["mobile"] : []),
      ...UNSUPPORTED_OVERRIDES.filter((name) => overrides[name] !== undefined),
      ...(overrides.network?.offline === false ? ["a slow network"] : []),
    ],

    async apply(names, allOverrides, signal) {
      const options = { signal };
      const headers = Object.entries(allOverrides.headers ?? {}).map(([name, value]) => ({
        name,
        value: { type: "string", value } as const,
      }));
      const networkConditions = allOverrides.network ? ({ type: "offline" } as const) : null;
      const commands: Partial<Record<OverrideName, () => Promise<unknown>>> = {
        viewport: () => tab.setViewport(allOverrides.viewport, signal),
        userAgent: () =>
          emulation.setUserAgentOverride({ contexts, userAgent: allOverrides.userAgent ?? null }, options),
        locale: () => emulation.setLocaleOverride({ contexts, locale: allOverrides.locale ?? null }, options),
        timezone: () => emulation.setTimezoneOverride({ contexts, timezone: allOverrides.timezone ?? null }, options),
        geolocation: () =>
          emulation.setGeolocationOverride({ contexts, coordinates: allOverrides.geolocation ?? null }, options),
        network: () => emulation.setNetworkConditions({ contexts, networkConditions }, options),
        headers: () => network.setExtraHeaders({ contexts, headers }, options),
      };
      await Promise.all(names.flatMap((name) => commands[name]?.() ?? []));
    },
  };
}
