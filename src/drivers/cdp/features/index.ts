import { type FeatureLoader, createFeatureLoader } from "../../api/features.ts";
import type { TabDriver } from "../../api/tab-driver.ts";
import type { ScreenshotCapturer } from "./screenshot.ts";
import type { CdpSession } from "../session.ts";
import type { SessionManager } from "../frames/session-manager.ts";
import type { ExecutionContexts } from "../runtime/execution-contexts.ts";

interface FeatureDependencies {
  tab: TabDriver;
  root: CdpSession;
  sessions: SessionManager;
  executionContexts: ExecutionContexts;
  capturer: ScreenshotCapturer;
}

export function createCdpFeatureLoader({
  tab,
  root,
  sessions,
  executionContexts,
  capturer,
}: FeatureDependencies): FeatureLoader {
  return createFeatureLoader({
    network: async () => new (await import("../network/network-driver.ts")).CdpNetwork(sessions),
    printer: async () => {
      const { printPdf } = await import("./pdf.ts");
      return { print: (options, signal) => printPdf(sessions.top.session, options, signal) };
    },
    emulator: async () => new (await import("./emulation.ts")).CdpEmulator(tab, sessions),
    permissions: async () => new (await import("./permissions.ts")).CdpPermissions(root, tab.mainFrameId),
    styles: async () => (await import("./css.ts")).createStyleInspector(executionContexts),
    profiler: async () => new (await import("./profiler.ts")).CdpProfiler(root, sessions.top, capturer),
    screencast: async () => (await import("./screencast.ts")).createScreencast(sessions.top.session, capturer),
    pageTools: async () => new (await import("./webmcp.ts")).CdpPageTools(tab, sessions),
  });
}
