// Compilation dominates the start-up time of the CLI and the MCP server. This caches V8's compiled code between runs,
// which Node cannot do before version 22, and skips Node's module resolution for each chunk. The build prepends it to
// cli.cjs, where it replaces `require`.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { writeFileAtomicallySync } from "../utils/atomic-write.ts";

/** After this delay, a server has compiled its start-up code. */
const SAVE_DELAY_MS = 2000;

type Require = (id: string) => unknown;

/**
 * A chunk's name contains a hash of its content, and V8 rejects code from another V8 version, so the cache cannot be
 * stale.
 */
export function createCachedRequire(nodeRequire: Require, dist: string): Require {
  // One cache for each command, because V8 caches only the functions that have run.
  const command = /^[a-z][a-z_-]{0,40}$/.exec(process.argv[2] ?? "")?.[0] ?? "other";
  const path = join(getHomeDirectory(), "cache", `${command}-node${parseInt(process.versions.node)}.v1`);
  const cached = readCache(path);
  const modules = new Map<string, { exports: unknown }>();
  const unsaved = new Map<string, Script>();

  function saveCache(): void {
    // A usage error may be a misspelt command.
    if (unsaved.size === 0 || process.exitCode === 2) return;
    for (const [id, script] of unsaved) cached.set(id, script.createCachedData());
    unsaved.clear();
    writeCache(
      path,
      [...cached].filter(([id]) => existsSync(join(dist, id))),
    );
  }
  process.once("exit", saveCache);

  return function loadModule(id: string): unknown {
    if (!id.startsWith("./")) return nodeRequire(id);
    let module = modules.get(id);
    if (!module) {
      const filename = join(dist, id);
      const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
      const script = new Script(source, { filename, cachedData: cached.get(id) });
      if (script.cachedDataRejected !== false) {
        if (unsaved.size === 0) setTimeout(saveCache, SAVE_DELAY_MS).unref();
        unsaved.set(id, script);
      }
      module = { exports: {} };
      script.runInThisContext()(module.exports, loadModule, module, filename, dist);
      modules.set(id, module);
    }
    return module.exports;
  };
}

/** A line of JSON with each chunk's name and length, then their bytes. */
function readCache(path: string): Map<string, Buffer> {
  try {
    const bytes = readFileSync(path);
    let end = bytes.indexOf("\n") + 1;
    const index = JSON.parse(bytes.toString("utf8", 0, end)) as [id: string, length: number][];
    const entries = index.map(([id, length]) => [id, bytes.subarray(end, (end += length))] as const);
    return new Map(end === bytes.length ? entries : []);
  } catch {
    return new Map();
  }
}

function writeCache(path: string, entries: [id: string, code: Buffer][]): void {
  const index = Buffer.from(`${JSON.stringify(entries.map(([id, code]) => [id, code.length]))}\n`);
  try {
    // Not recursive, so that --help or a dry run does not create the home directory.
    if (!existsSync(dirname(path))) mkdirSync(dirname(path), { mode: 0o700 });
    // V8 does not validate cached data, so a partially written file must never have the final name.
    writeFileAtomicallySync(path, Buffer.concat([index, ...entries.map(([, code]) => code)]));
  } catch {
    // A missing or read-only home directory only slows start-up.
  }
}
