// A project's tasks on disk: one JSON file each, replaced atomically.
import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { ignoreError } from "../utils/async.ts";
import { TabwireError } from "../utils/errors.ts";
import { getHomeDirectory } from "../utils/home-directory.ts";
import { isRecord, tryParseJson } from "../utils/json.ts";
import { writeFileAtomically } from "../utils/atomic-write.ts";
import { isRunning } from "../utils/processes.ts";
import type { CallerInfo } from "../engine/types.ts";
import { getProjectKey } from "../engine/artifacts.ts";
import { lockFile } from "../utils/file-lock.ts";

const VERSION = 1;
const LOCK_TIMEOUT_MS = 10_000;
const MAX_STATE_BYTES = 256 * 1024;
const MAX_NOTES = 500;
const MAX_TABS = 50;

export interface Task {
  name: string;
  goal: string;
  next?: string | undefined;
  status: "open" | "finished";
  updatedAt: string;
  notes: { at: string; text: string }[];
  state: Record<string, unknown>;
  tabs: { label: string; url: string; targetId: string }[];
}

/** A call that started and has no recorded end. */
export interface InterruptedCall {
  tool: string;
  at: string;
  file: string;
}

export class TaskStore {
  private readonly directory: string;

  constructor(info: CallerInfo) {
    this.directory = join(getHomeDirectory(info.env), "tasks", getProjectKey(info));
  }

  /**
   * Returns the tasks, most recently updated first. An unreadable task is omitted here, and `read` reports its error.
   */
  async list(): Promise<Task[]> {
    const files = (await readdir(this.directory).catch(() => [])).filter((file) => file.endsWith(".json"));
    const tasks = await Promise.all(files.map((file) => this.read(basename(file, ".json")).catch(ignoreError)));
    return tasks.filter((task) => task !== undefined).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  }

  async read(name: string): Promise<Task | undefined> {
    const path = this.getTaskPath(name);
    const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (text === undefined) return undefined;
    const stored = tryParseJson(text);
    const { version, ...task } = isRecord(stored) ? stored : {};
    const hasRequiredFields = [task.notes, task.tabs].every(Array.isArray) && typeof task.updatedAt === "string";
    if (version === VERSION && hasRequiredFields) return { ...(task as unknown as Task), name };
    throw new TabwireError(
      "version_mismatch",
      `${path} is not a version ${VERSION} task. Update tabwire, or use another name or action "delete".`,
    );
  }

  /** The task is on disk when this resolves. If `change` returns `undefined`, nothing is written. */
  change(name: string, change: (task: Task | undefined) => Task | undefined): Promise<Task | undefined> {
    return this.withLock(name, async () => {
      const updatedTask = change(await this.read(name));
      if (!updatedTask) return undefined;
      if (Buffer.byteLength(JSON.stringify(updatedTask.state)) > MAX_STATE_BYTES)
        throw new TabwireError("too_large", "A task's state holds at most 256 KiB. Keep bulky data in a file.");
      const task = {
        ...updatedTask,
        notes: updatedTask.notes.slice(-MAX_NOTES),
        tabs: updatedTask.tabs.slice(-MAX_TABS),
        updatedAt: new Date().toISOString(),
      };
      await writeFileAtomically(this.getTaskPath(name), JSON.stringify({ version: VERSION, ...task }, null, 1), {
        isLocked: true,
      });
      return task;
    });
  }

  /** Resolves to whether the task existed. */
  remove(name: string): Promise<boolean> {
    return this.withLock(name, async () => {
      await rm(this.getMarkerDirectory(name), { recursive: true, force: true });
      return (await rm(this.getTaskPath(name)).then(() => true, ignoreError)) ?? false;
    });
  }

  /**
   * Marks a call as in progress. The marker is an empty file with the data in its name, which is created atomically.
   */
  markCallStarted(name: string, tool: string): (isInterrupted: boolean) => void {
    const directory = this.getMarkerDirectory(name);
    const rest = `${Date.now()}.${tool}.${randomUUID()}`;
    const file = join(directory, `${process.pid}.${rest}`);
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    writeFileSync(file, "");
    return (isInterrupted) => {
      try {
        if (isInterrupted) renameSync(file, join(directory, `0.${rest}`));
        else rmSync(file);
      } catch {
        // The task was deleted meanwhile.
      }
    };
  }

  async listInterruptedCalls(name: string): Promise<InterruptedCall[]> {
    const directory = this.getMarkerDirectory(name);
    return (await readdir(directory).catch(() => [])).flatMap((file) => {
      const [, pid, at, tool] = /^(\d+)\.(\d{13})\.(\w+)\./.exec(file) ?? [];
      if (!tool || isRunning(Number(pid))) return [];
      return [{ tool, at: new Date(Number(at)).toISOString(), file: join(directory, file) }];
    });
  }

  private async withLock<T>(name: string, work: () => Promise<T>): Promise<T> {
    await mkdir(this.directory, { recursive: true, mode: 0o700 });
    const release = await lockFile(this.getTaskPath(name), LOCK_TIMEOUT_MS);
    return work().finally(release);
  }

  private getTaskPath(name: string): string {
    return join(this.directory, `${name}.json`);
  }

  private getMarkerDirectory(name: string): string {
    return join(this.directory, `${name}.running`);
  }
}
