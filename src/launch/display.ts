import { TabwireError } from "../utils/errors.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { OpenOptions } from "../drivers/api/browser-driver.ts";

export function hasDisplay(env: NodeJS.ProcessEnv): boolean {
  return ["darwin", "win32"].includes(process.platform) || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Defaults to headed unless `unattended` is set or there is no display. */
export function shouldRunHeadless({ headless }: BrowserOptions, { unattended, env }: OpenOptions): boolean {
  if (headless === false && unattended) {
    throw new TabwireError("denied", "--unattended never opens a window. Use --headless, or leave out --unattended.");
  }
  return headless ?? (unattended || !hasDisplay(env));
}
