import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { repoRoot } from "../../scripts/repo-root.ts";
import { useProject } from "./project.ts";

// The CDDL is not in the repository. If BIDI_CDDL is the path of a copy, the BiDi client is regenerated too.
const cddlPath = process.env.BIDI_CDDL;
const project = useProject("codegen", "scripts", "src", "tools", "tsconfig.json");
const runCodegen = (...flags: string[]) => project.runScript("codegen/main.ts", ...flags);

function readGeneratedFiles(directory: string) {
  const names = readdirSync(join(directory, "generated"), { recursive: true, encoding: "utf8" });
  return new Map(
    [
      ...names.filter((name) => cddlPath || !name.startsWith("bidi")).map((name) => join("generated", name)),
      "docs/tools.md",
    ]
      .filter((path) => statSync(join(directory, path)).isFile())
      .map((path) => [path, readFileSync(join(directory, path))]),
  );
}

test(`codegen restores a deleted generated/ byte for byte${cddlPath ? "" : ", except for BiDi"}`, async () => {
  const { code, stderr } = await runCodegen(...(cddlPath ? ["--cddl", resolve(cddlPath)] : []));
  assert.equal(code, 0, stderr);
  const [restored, committed] = [readGeneratedFiles(project.directory), readGeneratedFiles(repoRoot)];
  assert.deepEqual([...restored.keys()].sort(), [...committed.keys()].sort());
  const mismatchedFiles = [...committed].filter(([path, bytes]) => !restored.get(path)?.equals(bytes));
  assert.deepEqual(
    mismatchedFiles.map(([path]) => path),
    [],
  );
});

test("codegen --check lists the files that differ and writes nothing, and codegen regenerates them", async () => {
  project.writeFiles({
    "generated/tools/sdk.ts": "edited",
    "generated/tools/old/gone.ts": "",
    "generated/bidi/kept.ts": "",
  });
  rmSync(join(project.directory, "docs/tools.md"));
  const checkResult = await runCodegen("--check");
  assert.equal(checkResult.code, 1);
  assert.deepEqual(checkResult.stderr.match(/\w+: \S+/g)?.sort(), [
    "missing: docs/tools.md",
    "outdated: generated/tools/sdk.ts",
    "stale: generated/tools/old/gone.ts",
  ]);

  assert.match((await runCodegen()).stdout, /3 changed\.\nKept the BiDi client/);
  assert.equal(existsSync(join(project.directory, "generated/tools/old")), false);
  assert.equal(existsSync(join(project.directory, "generated/bidi/kept.ts")), true);
});
