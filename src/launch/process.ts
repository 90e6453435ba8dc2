import { type ChildProcess, spawn } from "node:child_process";
import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import { ignoreError, noop, raceWithTimeout } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import { killProcessGroup, IS_POSIX } from "../utils/processes.ts";
import { type Profile, removeProfile } from "./profile.ts";

const MAX_STDERR_CHARS = 16_384;
const MAX_QUOTED_LINES = 8;

// `read` returns when the parent's end of the pipe closes, however the parent exited. $1 is the pid of the browser, a
// process group leader, and $2 is its temporary profile. Windows needs no watchdog: Node's children are killed with its
// job object.
const WATCHDOG_SCRIPT = `read _
kill -TERM "$1"
for _ in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; do kill -0 "$1" || break; sleep 0.2; done
kill -KILL "-$1"
[ -z "$2" ] || rm -rf -- "$2" || { sleep 1; rm -rf -- "$2"; }`;

interface ProcessSpec {
  executable: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  profile: Profile;
  /** Opens descriptors 3 and 4, as `child.stdio[3]` and `[4]`. */
  pipe?: boolean;
}

export interface BrowserProcess {
  readonly pid: number | undefined;
  readonly child: ChildProcess;
  /** Resolves once the browser and its children have exited and a temporary profile is removed. Never rejects. */
  readonly exited: Promise<void>;
  /** Returns the last MAX_STDERR_CHARS characters of the browser's stderr. */
  getStderr(): string;
  /** Returns a `launch_failed` error that quotes stderr. `description` replaces the default description of the exit. */
  createLaunchError(description?: string): TabwireError;
  /** Waits up to `timeoutMs` for a browser that was asked to exit, then kills it. */
  stop(timeoutMs: number): Promise<void>;
}

/** Starts a browser that cannot outlive this process. */
export function startBrowserProcess({ executable, args, env, profile, pipe }: ProcessSpec): BrowserProcess {
  const extraStdio = pipe ? (["pipe", "pipe"] as const) : [];
  const child = spawn(executable, args, {
    env,
    detached: IS_POSIX,
    stdio: ["ignore", "ignore", "pipe", ...extraStdio],
  });
  const { pid } = child;
  const watchdog = IS_POSIX && pid ? startWatchdog(pid, profile) : undefined;
  let stderrTail = "";
  let exitDescription = "did not start";
  child.stderr
    ?.setEncoding("utf8")
    .on("data", (text: string) => (stderrTail = (stderrTail + text).slice(-MAX_STDERR_CHARS)));

  const exited = new Promise<string>((resolve) => {
    child.once("exit", (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    child.once("error", (error) => resolve(`could not be run (${error.message})`));
  }).then(async (outcome) => {
    exitDescription = outcome;
    if (IS_POSIX) killProcessGroup(pid);
    // A helper that left the process group can hold this stream open.
    if (child.stderr) await raceWithTimeout(200, finished(child.stderr).catch(ignoreError));
    child.stderr?.destroy();
    if (profile.temporary) await removeProfile(profile.path);
    watchdog?.kill("SIGKILL");
  });

  return {
    pid,
    child,
    exited,
    getStderr: () => stderrTail,
    createLaunchError(description = exitDescription) {
      const lines = stripVTControlCharacters(stderrTail)
        .split(/\r?\n/)
        .filter(isRelevantStderrLine)
        .slice(-MAX_QUOTED_LINES);
      const stderrExcerpt = lines.length
        ? `It said:\n${lines.map((line) => `  ${line.slice(0, 500)}\n`).join("")}`
        : "";
      const advice = "Check that it starts from a terminal, or choose another with --executable-path.";
      return new TabwireError("launch_failed", `${executable} ${description}. ${stderrExcerpt}${advice}`);
    },
    async stop(timeoutMs) {
      await raceWithTimeout(timeoutMs, exited);
      if (child.exitCode === null && child.signalCode === null) killProcessGroup(pid);
      await exited;
    },
  };
}

function startWatchdog(pid: number, profile: Profile): ChildProcess {
  const args = ["-c", WATCHDOG_SCRIPT, "tabwire-watchdog", String(pid), profile.temporary ? profile.path : ""];
  return spawn("/bin/sh", args, { detached: true, stdio: ["pipe", "ignore", "ignore"] }).on("error", noop);
}

/** Excludes D-Bus errors, which browsers log wherever D-Bus is absent and which never cause a launch failure. */
function isRelevantStderrLine(line: string): boolean {
  return line.trim() !== "" && !/ERROR:dbus\//.test(line);
}
