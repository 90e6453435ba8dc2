import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { type FeatureLoader, createFeatureLoader } from "../../api/features.ts";
import type { TabDriver } from "../../api/tab-driver.ts";
import { printPdf } from "./pdf.ts";

export function createBidiFeatureLoader(
  tab: TabDriver,
  bidi: BidiClient,
  tree: Bidi.BrowsingContext.Info,
  closeSignal: AbortSignal,
): FeatureLoader {
  return createFeatureLoader({
    network: async () => new (await import("../network/network-driver.ts")).BidiNetwork(bidi, tree, closeSignal),
    printer: () => Promise.resolve({ print: (options, signal) => printPdf(bidi, tab.mainFrameId, options, signal) }),
    emulator: async () => (await import("./emulation.ts")).createBidiEmulator(tab, bidi),
    permissions: async () => (await import("./permissions.ts")).createBidiPermissions(bidi, tab.mainFrameId),
  });
}
