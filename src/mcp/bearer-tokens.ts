import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TabwireError } from "../utils/errors.ts";
import { createHomeDirectory, getHomeDirectory } from "../utils/home-directory.ts";
import type { Settings } from "../settings/resolve.ts";

const BEARER_TOKEN_PATTERN = /^[\w.~+/=-]{16,512}$/;

/**
 * Returns the configured tokens, or else one that is generated once and stored in `file`, so that it survives a
 * restart.
 */
export function loadBearerTokens({ httpTokens, env }: Settings): { tokens: string[]; file?: string } {
  if (httpTokens?.length) return { tokens: validateTokens(httpTokens, "Each of the HTTP tokens") };
  const file = join(getHomeDirectory(env), "http-token");
  if (!existsSync(file)) {
    createHomeDirectory(env);
    writeFileSync(file, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flag: "wx" });
  }
  return { tokens: validateTokens([readFileSync(file, "utf8").trim()], `The token in ${file}`), file };
}

function validateTokens(tokens: string[], name: string): string[] {
  if (tokens.every((token) => BEARER_TOKEN_PATTERN.test(token))) return tokens;
  throw new TabwireError("invalid_input", `${name} must be 16 or more letters, digits or -._~+/=. Use a random one.`);
}
