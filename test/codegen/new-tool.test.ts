import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "node:test";
import { assets } from "../../scripts/build/entry-points.ts";
import { useSandbox } from "../support/index.ts";
import { useProject } from "./project.ts";

const sandbox = useSandbox();
const project = useProject(
  "codegen",
  "generated",
  "scripts",
  "src",
  "tools",
  "tsconfig.json",
  ...Object.values(assets),
);

test("a new definition and handler add a tool to MCP, the CLI and the SDK", async () => {
  project.writeFiles({
    "tools/chants/definitions.ts": `
      import * as z from "zod";
      import { defineTool } from "../../src/tool-api/define-tool.ts";
      export const repeatWord = defineTool({
        name: "repeat_word",
        group: "chants",
        scope: "browser",
        effect: "read",
        summary: "Say a word again and again.",
        input: z.object({ word: z.string().describe("The word."), howOften: z.int().default(2).describe("The count.") }),
        output: z.object({ words: z.array(z.string()) }),
        positional: ["word"],
      });`,
    "tools/chants/repeat.ts": `
      import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
      export const repeatWord: Handler<"repeat_word"> = ({ word, howOften }) => ({ words: Array(howOften).fill(word) });
      export const repeatWordText: Formatter<"repeat_word"> = ({ words }) => words.join("-");`,
  });
  for (const script of ["codegen/main.ts", "scripts/build/main.ts"]) {
    const { code, stderr } = await project.runScript(script);
    assert.equal(code, 0, stderr);
  }
  const cliPath = join(project.directory, "dist/cli.cjs");

  assert.match(readFileSync(join(project.directory, "docs/tools.md"), "utf8"), /### repeat_word/);
  assert.match((await sandbox.runNode([cliPath, "repeat_word", "--help"])).stdout, /--how-often <number> +The count\./);

  const mcp = await sandbox.startMcp({ cliPath, args: ["--profile", "full"] });
  assert.ok((await mcp.listTools()).some(({ name }) => name === "repeat_word"));
  assert.match(await mcp.callOk("repeat_word", { word: "go" }), /^go-go$/m);

  assert.equal((await sandbox.runNode([cliPath, "repeat-word", "007", "--how-often", "3"])).stdout, "007-007-007\n");

  const { connect } = await import(pathToFileURL(join(project.directory, "dist/sdk.cjs")).href);
  const browser: any = await sandbox.closeOnTeardown(connect({ env: sandbox.env }));
  assert.deepEqual(await browser.repeatWord({ word: "go" }), { words: ["go", "go"] });
});
