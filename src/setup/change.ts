import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { readConfigText } from "../settings/jsonc.ts";
import { writeFileAtomicallySync } from "../utils/atomic-write.ts";

const MAX_CONFIG_BYTES = 128 * 1024 * 1024;

/** `before` and `after` are the file's content, or `undefined` if it does not exist. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export function readConfigIfPresent(path: string): { byteOrderMark: string; text: string } | undefined {
  return existsSync(path) ? readConfigText(path, MAX_CONFIG_BYTES) : undefined;
}

/** Computes the change that `edit` makes to `path`, without writing it. */
export function planChange(path: string, edit: (text: string | undefined) => string | undefined): FileChange {
  const file = readConfigIfPresent(path);
  const after = edit(file?.text);
  return {
    path,
    before: file && file.byteOrderMark + file.text,
    after: after === undefined ? undefined : (file?.byteOrderMark ?? "") + after,
  };
}

/** Returns the backup path, if a backup was made. A new file gets mode 0600, since the user may add tokens to it. */
export function applyChange({ path, before, after }: FileChange): string | undefined {
  if (before === after) return undefined;
  if (after === undefined) {
    rmSync(path);
    if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    return undefined;
  }
  const backup = before === undefined ? undefined : `${path}.tabwire-backup`;
  mkdirSync(dirname(path), { recursive: true });
  if (backup) {
    rmSync(backup, { force: true });
    copyFileSync(path, backup);
  }
  // Resolves symbolic links, which users who keep their configuration in a repository have.
  const realPath = backup ? realpathSync(path) : path;
  writeFileAtomicallySync(realPath, after, backup ? statSync(realPath).mode : undefined);
  return backup;
}
