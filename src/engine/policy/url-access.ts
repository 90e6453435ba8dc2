// Which URLs a caller may open.
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isProtectedName } from "./protected-paths.ts";
import { ignoreError } from "../../utils/async.ts";
import { TabwireError } from "../../utils/errors.ts";
import { isUrlAllowed } from "../../utils/origin-patterns.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import type { CallerInfo } from "../types.ts";
import { checkPath, resolveConfinedPath } from "./file-access.ts";
import { getRestrictions } from "./restrictions.ts";

const MAX_LISTED_NAMES = 30;
const ALLOWED_SCHEMES = new Set(["http:", "https:", "data:", "blob:", "chrome-extension:", "moz-extension:"]);

/** The browser's listing cannot be filtered, so it is refused if it would name a file that the caller may not use. */
async function checkDirectoryListing(directory: string, info: CallerInfo): Promise<void> {
  const names = (await readdir(directory).catch(ignoreError)) ?? [];
  const isDenied = (name: string): Promise<boolean> =>
    resolveConfinedPath(join(directory, name), info).then(
      () => false,
      () => true,
    );
  if (!(await Promise.all(names.filter(isProtectedName).map(isDenied))).includes(true)) return;
  const ordinaryNames = names.filter((name) => !isProtectedName(name));
  const listing = ordinaryNames.slice(0, MAX_LISTED_NAMES).map(quoteString).join(", ") || "none";
  throw new TabwireError(
    "denied",
    `The listing of ${quoteString(directory)} would show dotfiles or credential files. Open one of its other entries: ${listing}${ordinaryNames.length > MAX_LISTED_NAMES ? ", …" : "."}`,
  );
}

export async function checkUrl(urlText: string, info: CallerInfo): Promise<void> {
  const url = new URL(urlText);
  if (!isUrlAllowed(info.policy, url))
    throw new TabwireError(
      "denied",
      `${quoteString(truncate(urlText, 200))} is outside the sites that the user allows. Only they can add it.`,
    );
  if (
    !getRestrictions(info).restrictUrls ||
    ALLOWED_SCHEMES.has(url.protocol) ||
    (url.protocol === "about:" && url.pathname === "blank")
  )
    return;
  if (url.protocol === "file:" && url.host === "" && !/%(2f|5c|00)/i.test(url.pathname)) {
    const path = await resolveConfinedPath(fileURLToPath(url), info);
    // For a missing file the browser shows an error page.
    const stats = await stat(path).catch(ignoreError);
    if (stats) await (stats.isDirectory() ? checkDirectoryListing(path, info) : checkPath(path, "read", info));
    return;
  }
  throw new TabwireError(
    "denied",
    `An agent may not open ${quoteString(urlText)}. Give an http or https URL, or a file in your working directory.`,
  );
}
