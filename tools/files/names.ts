import { mkdir, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";

const MAX_STEM_BYTES = 150;
/**
 * Path separators, characters that Windows forbids, control characters, and marks that could disguise the extension.
 */
const UNSAFE_CHARACTERS = /[/\\<>:"|?*\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;
const WINDOWS_DEVICE_PATTERN = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;

/** Converts a site's `suggested` name to one non-hidden file name that is valid on every platform. */
export function sanitizeFilename(suggested: string): string {
  const baseName = suggested.split(/[/\\]/).at(-1)!.slice(-1000);
  const name = baseName.replace(UNSAFE_CHARACTERS, "_").replace(/^[\s.-]+|[\s.]+$/g, "") || "download";
  const extension = extname(name).length <= 16 ? extname(name) : "";
  const bytes = Buffer.from(name.slice(0, name.length - extension.length)).subarray(0, MAX_STEM_BYTES);
  // With `stream: true`, the decoder omits a multi-byte character that was split.
  const filename = (new TextDecoder().decode(bytes, { stream: true }) + extension).replace(/[\s.]+$/, "");
  return WINDOWS_DEVICE_PATTERN.test(filename) ? `_${filename}` : filename;
}

/** Creates an empty file with an unused name in `directory`, and returns its path. */
export async function reserveFilePath(directory: string, suggested: string): Promise<string> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const name = sanitizeFilename(suggested);
  const extension = /(\.tar)?\.[^.]+$/.exec(name)?.[0] ?? "";
  for (let copyNumber = 0; ; copyNumber++) {
    const path = join(
      directory,
      copyNumber === 0 ? name : `${name.slice(0, name.length - extension.length)} (${copyNumber})${extension}`,
    );
    try {
      await writeFile(path, "", { flag: "wx", mode: 0o600 });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
