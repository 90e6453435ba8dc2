// Entry point of `npm run codegen` and, with --check, of `npm run drift`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { getErrorMessage } from "../src/utils/errors.ts";
import { CodegenError } from "./errors.ts";
import { generateAll } from "./generate.ts";
import { applyChanges, findChanges } from "./output.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

function parseFlags(): { cddl?: string; check?: boolean } {
  try {
    return parseArgs({ options: { cddl: { type: "string" }, check: { type: "boolean" } } }).values;
  } catch (error) {
    throw new CodegenError(`${getErrorMessage(error)}\nUsage: npm run codegen -- [--cddl <file or URL>] [--check]`);
  }
}

async function main(): Promise<void> {
  const { cddl, check } = parseFlags();
  const output = await generateAll(root, cddl);
  const changes = findChanges(root, output);
  if (check && changes.length > 0) {
    const changeList = changes.map(({ kind, path }) => `  ${kind}: ${path}\n`).join("");
    throw new CodegenError(
      `Generated files have drifted:\n${changeList}Run npm run codegen${cddl ? ` -- --cddl ${cddl}` : ""}.`,
    );
  }
  applyChanges(root, output, changes);
  console.log(`${Object.keys(output.files).length} generated files, ${changes.length} changed.`);
  if (cddl !== undefined) return;
  const bidiStatus = existsSync(join(root, "generated/bidi")) ? "Kept the BiDi client" : "The BiDi client is missing";
  console.log(`${bidiStatus}: only --cddl <file or URL> ${check ? "checks" : "generates"} it.`);
}

try {
  await main();
} catch (error) {
  if (!(error instanceof CodegenError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
