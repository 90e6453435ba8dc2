import type { CallerInfo } from "../engine/types.ts";
import type { Settings } from "./resolve.ts";

export function createCallerInfo(
  face: CallerInfo["face"],
  name: string,
  settings: Settings,
  session?: string,
): CallerInfo {
  return { face, name, session, cwd: settings.cwd, env: { ...settings.env }, policy: settings.policy };
}

export function getCliSessionName({ session, cwd }: Settings): string {
  return session ?? cwd;
}
