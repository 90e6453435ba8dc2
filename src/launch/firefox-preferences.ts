import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ignoreError } from "../utils/async.ts";
import type { Profile } from "./profile.ts";

type Preferences = Record<string, string | number | boolean>;

/** Preferences missing from the automation defaults that Firefox applies whenever the debugging port is enabled. */
const PREFERENCES: Preferences = {
  // Disable Firefox's background requests and built-in pages.
  "app.normandy.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "browser.startup.page": 0,
  "doh-rollout.disable-heuristics": true,
  "extensions.blocklist.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.http.speculative-parallel-limit": 0,
  "toolkit.telemetry.unified": false,

  // An agent's tabs are in the background.
  "dom.min_background_timeout_value": 4,
  "dom.min_background_timeout_value_without_budget_throttling": 4,
  "dom.timeout.defer_during_load": false,
  "dom.timeout.enable_budget_timer_throttling": false,
  "layout.testing.top-level-always-active": true,
  // A background tab parses only in idle periods, and with the preference above would often wait 250 ms for one.
  "layout.idle_period.required_quiescent_frames": 0,
  "browser.tabs.loadDivertedInBackground": true,
  "browser.download.alwaysOpenPanel": false,
  "general.smoothScroll": false,

  // An unresponsive tab blocks the tabs in its process, and by default a site's tabs share four processes.
  "dom.ipc.processCount.webIsolated": 16,
  // Keeping a page in the back-forward cache makes the next page load in a newly started process.
  "browser.sessionhistory.max_total_viewers": 0,
  "fission.bfcacheInParent": false,

  // Without a display Firefox reports no pointer, and pages omit their hover content. 6 means a mouse.
  "ui.primaryPointerCapabilities": 6,
  "ui.allPointerCapabilities": 6,

  // The automation defaults would let one local file read every other.
  "security.fileuri.strict_origin_policy": true,
  // Firefox cannot pause a file: request, and a file such as .env is often valid JavaScript.
  "security.block_fileuri_script_with_wrong_mime": true,
};

const LINE_MARKER = "// set by tabwire";

/** Rewrites tabwire's lines in user.js. The user's lines are kept and written last, so that they take precedence. */
export async function writePreferences({ path, temporary }: Profile): Promise<void> {
  const downloadPreferences = { "browser.download.folderList": 2, "browser.download.dir": join(path, "downloads") };
  const managedLines = Object.entries({ ...PREFERENCES, ...(temporary ? downloadPreferences : {}) }).map(
    ([name, value]) => `user_pref(${JSON.stringify(name)}, ${JSON.stringify(value)}); ${LINE_MARKER}`,
  );
  const file = join(path, "user.js");
  const existing = new TextDecoder().decode(await readFile(file).catch(ignoreError));
  const userLines = existing.split("\n").filter((line) => !line.trimEnd().endsWith(LINE_MARKER));
  await writeFile(file, [...managedLines, ...userLines].join("\n"));
}
