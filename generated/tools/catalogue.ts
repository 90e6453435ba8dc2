// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CatalogueEntry } from "../../src/tool-api/catalogue-types.ts";
import { coreTools } from "./catalogue/core.ts";
import { inputTools } from "./catalogue/input.ts";
import { browserTools } from "./catalogue/browser.ts";
import { consoleTools } from "./catalogue/console.ts";
import { cookiesTools } from "./catalogue/cookies.ts";
import { emulationTools } from "./catalogue/emulation.ts";
import { extensionsTools } from "./catalogue/extensions.ts";
import { extractionTools } from "./catalogue/extraction.ts";
import { filesTools } from "./catalogue/files.ts";
import { flowsTools } from "./catalogue/flows.ts";
import { leasesTools } from "./catalogue/leases.ts";
import { mockingTools } from "./catalogue/mocking.ts";
import { networkTools } from "./catalogue/network.ts";
import { performanceTools } from "./catalogue/performance.ts";
import { permissionsTools } from "./catalogue/permissions.ts";
import { rawTools } from "./catalogue/raw.ts";
import { recordingTools } from "./catalogue/recording.ts";
import { stylesTools } from "./catalogue/styles.ts";
import { webmcpTools } from "./catalogue/webmcp.ts";
import type { ToolName } from "./types.ts";
export const catalogue: Record<ToolName, CatalogueEntry> = {
  ...coreTools,
  ...inputTools,
  ...browserTools,
  ...consoleTools,
  ...cookiesTools,
  ...emulationTools,
  ...extensionsTools,
  ...extractionTools,
  ...filesTools,
  ...flowsTools,
  ...leasesTools,
  ...mockingTools,
  ...networkTools,
  ...performanceTools,
  ...permissionsTools,
  ...rawTools,
  ...recordingTools,
  ...stylesTools,
  ...webmcpTools,
};
