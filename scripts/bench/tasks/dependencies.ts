import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const NPM_VERSIONS = {
  "json-server": "0.17.4",
  "ra-data-json-server": "5.15.3",
  react: "19.3.1",
  "react-admin": "5.15.9",
  "react-dom": "19.3.1",
  "swagger-ui-dist": "5.36.0",
  tiddlywiki: "5.4.1",
};

const DEBIAN_PACKAGES = [
  "libjs-jquery",
  "libjs-sphinxdoc",
  "libjs-underscore",
  "python3-asgiref",
  "python3-django",
  "python3-sqlparse",
  "python3-tz",
  "python3.11-doc",
];

const cacheDirectory = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tabwire-bench", "tasks");

function isInstalled(name: string, version: string): boolean {
  const manifestPath = join(cacheDirectory, "node_modules", name, "package.json");
  if (!existsSync(manifestPath)) return false;
  return (JSON.parse(readFileSync(manifestPath, "utf8")) as { version: string }).version === version;
}

function runCommand(command: string, cwd: string): void {
  console.error(`${cwd}: ${command}`);
  mkdirSync(cwd, { recursive: true });
  execSync(command, { cwd, stdio: ["ignore", 2, 2] });
}

/** Installs the pinned npm applications if they are not cached, and returns their `node_modules` directory. */
export function installNpmPackages(): string {
  const packages = Object.entries(NPM_VERSIONS);
  if (!packages.every(([name, version]) => isInstalled(name, version))) {
    const flags = "--prefix . --save-exact --ignore-scripts --no-audit --no-fund --loglevel=error";
    runCommand(`npm install ${flags} ${packages.map((entry) => entry.join("@")).join(" ")}`, cacheDirectory);
  }
  return join(cacheDirectory, "node_modules");
}

/** Extracts the Debian applications into the cache, which needs no root access, and returns the extraction root. */
export function installDebianPackages(): string {
  const rootDirectory = join(cacheDirectory, "debian");
  if (existsSync(rootDirectory)) return rootDirectory;
  const downloadDirectory = join(cacheDirectory, "downloads");
  rmSync(downloadDirectory, { recursive: true, force: true });
  runCommand(`apt-get download ${DEBIAN_PACKAGES.join(" ")}`, downloadDirectory);
  for (const archive of readdirSync(downloadDirectory)) runCommand(`dpkg-deb -x ${archive} root`, downloadDirectory);
  renameSync(join(downloadDirectory, "root"), rootDirectory);
  rmSync(downloadDirectory, { recursive: true });
  return rootDirectory;
}
