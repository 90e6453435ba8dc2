// Prints Markdown tables on stdout and progress on stderr. Exits with 1 if tabwire failed a task.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { APPLICATIONS } from "./applications/index.ts";
import { formatReport, hashTask, readResults, type TaskResult } from "./results.ts";
import { measureTask } from "./runner.ts";
import type { RunningApplication } from "./task.ts";
import { startToolSession, TOOL_NAMES, type ToolSession } from "./tool-sessions.ts";

const USAGE = `Usage: npm run bench:tasks -- [options]

  --tool NAMES   Comma-separated: ${TOOL_NAMES.join(", ")}
  --app NAMES    Comma-separated: ${APPLICATIONS.map(({ name }) => name).join(", ")}
  --task IDS     Comma-separated task ids
  --held-out     Run the held-out tasks instead. Never use them to tune tabwire
  --seed TEXT    The seed of the latencies. Default: 1
  --save FILE    Write the results as JSON, after each task
  --reuse FILE   Take the peers' results from this file if the task and seed are unchanged. Repeatable
  --list         Print the selected tasks
  --verbose      Print every call and reply on stderr`;

function selectNames<Name extends string>(
  flag: string,
  value: string | undefined,
  validNames: readonly Name[],
): Name[] {
  const names = value?.split(",") ?? validNames;
  const invalidName = names.find((name) => !validNames.includes(name as Name));
  if (invalidName !== undefined) throw new Error(`${flag} "${invalidName}" is not one of: ${validNames.join(", ")}.`);
  return validNames.filter((name) => names.includes(name));
}

async function runBenchmark(workingDirectory: string, signal: AbortSignal): Promise<void> {
  const { values: options } = parseArgs({
    options: {
      tool: { type: "string" },
      app: { type: "string" },
      task: { type: "string" },
      "held-out": { type: "boolean", default: false },
      seed: { type: "string", default: "1" },
      save: { type: "string" },
      reuse: { type: "string", multiple: true, default: [] },
      list: { type: "boolean" },
      verbose: { type: "boolean", default: false },
      help: { type: "boolean" },
    },
  });
  if (options.help) return console.log(USAGE);
  const tools = selectNames("--tool", options.tool, TOOL_NAMES);
  const applicationNames = selectNames(
    "--app",
    options.app,
    APPLICATIONS.map(({ name }) => name),
  );
  const applications = APPLICATIONS.filter(({ name }) => applicationNames.includes(name));
  const candidates = applications
    .flatMap(({ tasks }) => tasks)
    .filter(({ heldOut = false }) => heldOut === options["held-out"]);
  const taskIds = selectNames(
    "--task",
    options.task,
    candidates.map(({ id }) => id),
  );
  const selectedTasks = candidates.filter(({ id }) => taskIds.includes(id));
  if (options.list) return console.log(selectedTasks.map(({ id, description }) => `${id}: ${description}`).join("\n"));

  const savedResults = options.reuse.flatMap(readResults).filter(({ tool }) => tool !== "tabwire");
  const results: TaskResult[] = [];
  for (const application of applications) {
    let server: RunningApplication<unknown> | undefined;
    for (const tool of tools) {
      let session: ToolSession | undefined;
      try {
        for (const task of application.tasks.filter((candidate) => selectedTasks.includes(candidate))) {
          signal.throwIfAborted();
          const taskHash = hashTask(task, options.seed);
          let result = savedResults.findLast(
            (saved) => saved.tool === tool && saved.taskId === task.id && saved.taskHash === taskHash,
          );
          if (!result) {
            server ??= await application.start(mkdtempSync(join(workingDirectory, "app-")));
            session ??= await startToolSession(tool, workingDirectory);
            result = { tool, taskId: task.id, taskHash, ...(await measureTask(task, server, session, options)) };
            console.error(`${tool}, ${task.id}: ${result.error ?? `${result.turnCount} turns`}`);
            if (result.error) {
              // A failed task can leave a dialog or an unsaved form, which would affect the next task.
              await session.close();
              session = undefined;
            }
          }
          results.push(result);
          if (options.save) writeFileSync(options.save, `${JSON.stringify(results, undefined, 2)}\n`);
        }
      } finally {
        await session?.close();
      }
    }
    await server?.close();
  }
  console.log(formatReport(results));
  if (results.some(({ tool, error }) => tool === "tabwire" && error)) process.exitCode = 1;
}

const interruption = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interruption.abort());
const workingDirectory = mkdtempSync(join(tmpdir(), "tw-tasks-"));
try {
  await runBenchmark(workingDirectory, interruption.signal);
} catch (error) {
  console.error(`${String(error)} See npm run bench:tasks -- --help.`);
  process.exitCode = interruption.signal.aborted ? 130 : 2;
}
rmSync(workingDirectory, { recursive: true, force: true, maxRetries: 10 });
// After an error an application can still be listening. The exit handlers kill the child processes.
process.exit();
