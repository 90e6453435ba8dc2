// A model controls an MCP caller, so that caller is confined. CLI and SDK callers act with the user's authority.
import type { CallerInfo } from "../types.ts";

/** The limits that follow from a caller's front end, in addition to those in its `Policy`. */
export interface Restrictions {
  /** It may use only files in its allowed directories, and replace only files that tabwire wrote. */
  confineFiles: boolean;
  /** It may open only web URLs and the files that it may read. */
  restrictUrls: boolean;
  /** It may not send raw commands that bypass the other restrictions or close a shared browser. */
  restrictRawCommands: boolean;
}

const UNRESTRICTED: Restrictions = { confineFiles: false, restrictUrls: false, restrictRawCommands: false };
const RESTRICTIONS: Record<CallerInfo["face"], Restrictions> = {
  mcp: { confineFiles: true, restrictUrls: true, restrictRawCommands: true },
  cli: UNRESTRICTED,
  sdk: UNRESTRICTED,
};

export function getRestrictions({ face }: Pick<CallerInfo, "face">): Restrictions {
  return RESTRICTIONS[face];
}
