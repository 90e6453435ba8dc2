import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Task } from "./task.ts";

const resultSchema = z.object({
  tool: z.string(),
  taskId: z.string(),
  taskHash: z.string(),
  minimumTurns: z.number(),
  turnCount: z.number(),
  callCount: z.number(),
  tokenCount: z.number(),
  toolTimeMs: z.number(),
  /** The one-minute load average at the end of the task. Tool times are comparable only at a similar load. */
  loadAverage: z.number(),
  error: z.string().optional(),
});

export type TaskResult = z.infer<typeof resultSchema>;

/** Changes with the steps and the latency seed, so that an outdated saved result is not reused. */
export function hashTask({ startPath, steps }: Pick<Task<unknown>, "startPath" | "steps">, seed: string): string {
  const json = JSON.stringify([seed, startPath, steps], (_, value: unknown) =>
    value instanceof RegExp ? String(value) : value,
  );
  return createHash("sha256").update(json).digest("hex").slice(0, 12);
}

export function readResults(path: string): TaskResult[] {
  try {
    return z.array(resultSchema).parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    throw new Error(`Cannot read saved results from ${path}: ${String(error)}`, { cause: error });
  }
}

function formatNumber(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function formatTable([header = [], ...rows]: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Totals include only the tasks that every tool passed: a failed task's cost is not comparable. */
export function formatReport(results: TaskResult[]): string {
  const tools = [...new Set(results.map(({ tool }) => tool))];
  const taskIds = [...new Set(results.map(({ taskId }) => taskId))];
  const findResult = (tool: string, taskId: string): TaskResult | undefined =>
    results.find((result) => result.tool === tool && result.taskId === taskId);
  const hasPassed = (tool: string, taskId: string): boolean => {
    const result = findResult(tool, taskId);
    return result !== undefined && result.error === undefined;
  };
  const commonIds = taskIds.filter((taskId) => tools.every((tool) => hasPassed(tool, taskId)));
  const sumMetric = (
    tool: string,
    metric: Exclude<keyof TaskResult, "tool" | "taskId" | "taskHash" | "error">,
  ): number => commonIds.reduce((sum, taskId) => sum + findResult(tool, taskId)![metric], 0);
  const formatCell = (result: TaskResult | undefined): string => {
    if (!result) return "";
    if (result.error !== undefined) return "failed";
    return `${result.turnCount} / ${formatNumber(result.tokenCount)} / ${(result.toolTimeMs / 1000).toFixed(1)}`;
  };
  const taskRows = taskIds.map((taskId) => [
    taskId,
    String(results.find((result) => result.taskId === taskId)!.minimumTurns),
    ...tools.map((tool) => formatCell(findResult(tool, taskId))),
  ]);
  const totals: Record<string, (tool: string) => string> = {
    "Tasks passed": (tool) => `${taskIds.filter((taskId) => hasPassed(tool, taskId)).length} of ${taskIds.length}`,
    "Minimum turns": (tool) => formatNumber(sumMetric(tool, "minimumTurns")),
    Turns: (tool) => formatNumber(sumMetric(tool, "turnCount")),
    "Tool calls": (tool) => formatNumber(sumMetric(tool, "callCount")),
    "Reply tokens": (tool) => formatNumber(sumMetric(tool, "tokenCount")),
    "Tool time, s": (tool) => (sumMetric(tool, "toolTimeMs") / 1000).toFixed(1),
    "Mean load average": (tool) => (sumMetric(tool, "loadAverage") / (commonIds.length || 1)).toFixed(1),
  };
  const totalRows = Object.entries(totals).map(([label, formatTotal]) => [label, ...tools.map(formatTotal)]);
  const failures = results.flatMap(({ tool, taskId, error }) => (error ? `- ${tool}, ${taskId}: ${error}` : []));
  return [
    "Cells are turns / reply tokens / tool time in seconds. No model is in the loop.",
    formatTable([["Task", "Minimum turns", ...tools], ...taskRows]),
    `Totals are over the ${commonIds.length} tasks that every tool passed.`,
    formatTable([["", ...tools], ...totalRows]),
    ...(failures.length > 0 ? [failures.join("\n")] : []),
  ].join("\n\n");
}
