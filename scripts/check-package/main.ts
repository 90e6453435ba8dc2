// Packs the last commit, installs it outside the checkout as a user would, and tests every front end. Needs the npm
// registry, and uses the Node on the PATH. Pi and the MCP conformance suite need Node 22.19 or newer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repoRoot } from "../repo-root.ts";

const CHECKER_PACKAGES = [
  "publint@0.3",
  "@arethetypeswrong/cli@0.18",
  "typescript@7",
  "@modelcontextprotocol/client@2",
];
const NEWER_NODE_PACKAGES = ["@earendil-works/pi-coding-agent@1", "@modelcontextprotocol/conformance@0.1"];

interface Manifest {
  background: { service_worker: string };
  action: { default_popup: string };
}

const isNewerNode = process.versions.node.localeCompare("22.19", "en", { numeric: true }) >= 0;
const workDirectory = mkdtempSync(join(tmpdir(), "tabwire-package-"));
const inheritedEnvEntries = Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|TABWIRE_)/.test(name));
const env = {
  ...Object.fromEntries(inheritedEnvEntries),
  TABWIRE_HOME: join(workDirectory, "home"),
  TABWIRE_HEADLESS: "true",
};

function runCommand(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function runCheck(name: string, check: () => unknown): void {
  try {
    check();
    console.log(`ok      ${name}`);
  } catch (error) {
    const { message, stdout = "" } = error as Error & { stdout?: string };
    console.log(`failed  ${name}\n${message}\n${stdout}`);
    process.exitCode = 1;
  }
}

function formatDirectorySize(directory: string): string {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return `${(files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0) / 1e6).toFixed(1)} MB`;
}

/**
 * Creates the project inside `workDirectory`, so that it resolves the checker packages. Returns the project directory.
 */
function checkInstallation(name: string, source: string): string {
  const project = join(workDirectory, name);
  cpSync(join(repoRoot, "scripts/check-package/consumer"), project, { recursive: true });
  runCommand(project, "npm", "install", "--no-audit", "--no-fund", source);
  const packageDirectory = join(project, "node_modules/tabwire");
  console.log(
    `From the ${name}: ${formatDirectorySize(packageDirectory)}, and ${formatDirectorySize(join(project, "node_modules"))} with its dependencies`,
  );
  const runTabwire = (...args: string[]): string =>
    runCommand(project, join(project, "node_modules/.bin/tabwire"), ...args);

  runCheck("CLI", () => {
    try {
      runTabwire("navigate_page", "data:text/html,<button>Go</button>");
      assert.match(runTabwire("take_snapshot"), /button "Go"/);
    } finally {
      runTabwire("stop");
    }
  });
  runCheck("doctor", () => runTabwire("doctor"));
  runCheck("install, then the MCP server that it names", () => {
    runTabwire("install", "--project", "--client", "claude-code");
    runCommand(project, "node", "mcp.mjs");
  });
  runCheck("SDK, imported and required, and its types", () => {
    runCommand(project, join(workDirectory, "node_modules/.bin/tsc"));
    for (const script of ["out/sdk.mjs", "out/required.cjs"]) runCommand(project, "node", script);
  });
  runCheck("the extension's directory", () => {
    const { folder: extensionDirectory } = JSON.parse(runTabwire("extension", "--output", "json")) as {
      folder: string;
    };
    const { background, action } = JSON.parse(
      readFileSync(join(extensionDirectory, "manifest.json"), "utf8"),
    ) as Manifest;
    for (const file of [background.service_worker, action.default_popup])
      assert.ok(existsSync(join(extensionDirectory, file)), file);
    // `tabwire extension` saved the extension as the selected browser, and the next installation must launch a browser
    // again.
    rmSync(env.TABWIRE_HOME, { recursive: true, force: true });
  });
  return project;
}

try {
  console.log(`Node ${process.versions.node}`);
  const clone = join(workDirectory, "clone");
  runCommand(workDirectory, "git", "clone", "--quiet", repoRoot, clone);
  runCommand(clone, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund");
  runCommand(clone, "npm", "pack", "--pack-destination", workDirectory);
  const tarball = join(workDirectory, readdirSync(workDirectory).find((name) => name.endsWith(".tgz")) ?? "");
  runCommand(
    workDirectory,
    "npm",
    "install",
    "--prefix",
    workDirectory,
    "--ignore-scripts",
    ...CHECKER_PACKAGES,
    ...(isNewerNode ? NEWER_NODE_PACKAGES : []),
  );
  runCheck("publint", () => runCommand(workDirectory, "npx", "publint", "--strict", tarball));
  runCheck("arethetypeswrong", () => runCommand(workDirectory, "npx", "attw", tarball));

  const project = checkInstallation("tarball", tarball);
  if (isNewerNode) {
    runCheck("Pi", () => runCommand(project, "node", "pi.mjs"));
    runCheck("MCP conformance", () =>
      runCommand(project, "node", "conformance.mjs", join(workDirectory, "node_modules/.bin/conformance")),
    );
  }
  checkInstallation("git-url", `git+${pathToFileURL(clone).href}`);
} finally {
  rmSync(workDirectory, { recursive: true, force: true });
}
