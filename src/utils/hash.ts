import { createHash } from "node:crypto";

/** Returns the hex-encoded SHA-256 digest of `text`. */
export function computeSha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
