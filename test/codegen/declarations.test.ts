import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { repoRoot } from "../../scripts/repo-root.ts";
import { runNode } from "../support/cli.ts";

const SCRIPT = `
import { launch } from "tabwire";
const page = await (await launch({ headless: true })).newPage();
export const title: string = (await page.navigatePage({ url: "example.com" })).title;
// @ts-expect-error
await page.cdp.Page.navigat({ url: "about:blank" });
// @ts-expect-error
await page.fill({ valeu: "Lisbon" });
`;

test("the published types compile in a project that has none of the bundled libraries", async (t) => {
  const consumerDirectory = mkdtempSync(join(tmpdir(), "tabwire-user-"));
  t.after(() => rmSync(consumerDirectory, { recursive: true }));
  const runTsc = async (cwd: string, ...args: string[]) => {
    const { code, stdout } = await runNode([join(repoRoot, "node_modules/typescript/bin/tsc"), ...args], { cwd });
    assert.equal(code, 0, stdout);
  };
  for (const name of ["devtools-protocol", "@types/node", "undici-types"]) {
    cpSync(join(repoRoot, "node_modules", name), join(consumerDirectory, "node_modules", name), { recursive: true });
  }
  cpSync(join(repoRoot, "package.json"), join(consumerDirectory, "node_modules/tabwire/package.json"));
  await runTsc(
    repoRoot,
    "-p",
    "tsconfig.declarations.json",
    "--outDir",
    join(consumerDirectory, "node_modules/tabwire/dist/types"),
  );
  writeFileSync(join(consumerDirectory, "script.mts"), SCRIPT);
  await runTsc(consumerDirectory, "--strict", "--noEmit", "--module", "nodenext", "--types", "node", "script.mts");
});
