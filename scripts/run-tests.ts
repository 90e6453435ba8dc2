// Runs the test files and directories in the arguments, or all of test/. Node 20 does not discover .ts tests, and
// Windows does not expand globs.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "./repo-root.ts";

function findTestFiles(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .sort()
    .map((name) => join(path, name));
}

const args = process.argv.slice(2);
const flags = args.filter((argument) => argument.startsWith("-"));
const paths = args.filter((argument) => !argument.startsWith("-"));
const files = (paths.length > 0 ? paths : [join(repoRoot, "test")]).flatMap(findTestFiles);
const reporter = flags.some((flag) => flag.startsWith("--test-reporter=")) ? [] : ["--test-reporter=spec"];

const hooksUrl = new URL("../test/support/register-hooks.ts", import.meta.url).href;

const { status } = spawnSync(
  process.execPath,
  ["--import=tsx", `--import=${hooksUrl}`, "--test", "--test-concurrency=2", ...reporter, ...flags, ...files],
  { stdio: "inherit" },
);
process.exitCode = status ?? 1;
