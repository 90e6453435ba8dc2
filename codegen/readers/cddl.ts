import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Assignment, parse } from "cddl";
import { computeSha256 } from "../../src/utils/hash.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { CodegenError } from "../errors.ts";

const DOWNLOAD_TIMEOUT_MS = 30_000;

export interface CddlSource {
  sha256: string;
  assignments: Assignment[];
}

/**
 * `location` is a file path or an HTTP(S) URL. A byte order mark and CRLF line endings affect neither the result nor
 * the hash.
 */
export async function readCddl(location: string): Promise<CddlSource> {
  try {
    const text = new TextDecoder().decode(await loadBytes(location)).replaceAll("\r\n", "\n");
    return { sha256: computeSha256(text), assignments: parseCddl(text) };
  } catch (error) {
    throw new CodegenError(`Cannot read the CDDL in ${location}: ${getErrorMessage(error)}`);
  }
}

export function parseCddl(text: string): Assignment[] {
  // The parser accepts only a file path.
  const directory = mkdtempSync(join(tmpdir(), "tabwire-cddl-"));
  const file = join(directory, "grammar.cddl");
  try {
    writeFileSync(file, `${text}\n`);
    return parse(file);
  } catch (error) {
    throw new CodegenError(getErrorMessage(error).replace(/^.*grammar\.cddl:/, "line "));
  } finally {
    rmSync(directory, { recursive: true });
  }
}

async function loadBytes(location: string): Promise<Uint8Array> {
  if (!/^https?:\/\//i.test(location)) return readFile(location);
  const response = await fetch(location, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
