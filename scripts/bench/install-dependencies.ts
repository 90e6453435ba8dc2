import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const COMPETITOR_VERSIONS = {
  "chrome-devtools-mcp": "1.17.0",
  "@playwright/mcp": "0.0.88",
  "agent-browser": "0.41.2",
  "firefox-devtools-mcp": "0.9.2",
};

/** Applications that only the benchmark loads: no test or tuning has used them. */
const APP_VERSIONS = { "swagger-ui-dist": "5.36.0" };
const VERSIONS = { ...COMPETITOR_VERSIONS, ...APP_VERSIONS };

const cacheDirectory = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tabwire-bench");

/** Returns the path of `file` in package `name`, first installing the pinned version if it is not cached. */
export function resolvePackageFile(name: keyof typeof VERSIONS, file: string): string {
  const packageDirectory = join(cacheDirectory, "node_modules", name);
  const manifestPath = join(packageDirectory, "package.json");
  const installedVersion =
    existsSync(manifestPath) && (JSON.parse(readFileSync(manifestPath, "utf8")) as { version: string }).version;
  if (installedVersion !== VERSIONS[name]) {
    console.error(`Installing ${name} into ${cacheDirectory}`);
    mkdirSync(cacheDirectory, { recursive: true });
    const flags = "--prefix . --save-exact --ignore-scripts --no-audit --no-fund --loglevel=error";
    execSync(`npm install ${flags} ${name}@${VERSIONS[name]}`, { cwd: cacheDirectory, stdio: ["ignore", 2, 2] });
  }
  return join(packageDirectory, file);
}
