// Finds the long tasks on a page's main thread, and the function that took the most time in each.
import type { Insights, TraceModel, Types } from "@paulirish/trace_engine";
import { formatDuration, formatCallFrame } from "./trace-format.ts";

const MAX_REPORTED_TASKS = 5;
const LONG_TASK_THRESHOLD_MICROS = 50_000;

export interface LongTasks {
  count: number;
  blockingMs: number;
  longest: string[];
}

export function summarizeLongTasks(
  data: TraceModel.ParsedTrace["data"],
  { bounds, frameId }: Insights.Types.InsightSet,
): LongTasks {
  const pids = [...(data.Meta.rendererProcessesByFrame.get(frameId)?.keys() ?? [])];
  const tasks = pids
    .flatMap((pid) => [...(data.Renderer.processes.get(pid)?.threads.values() ?? [])])
    .flatMap((thread) => (thread.name === "CrRendererMain" ? [...(thread.tree?.roots ?? [])] : []))
    .filter(({ entry: { ts, dur = 0 } }) => dur > LONG_TASK_THRESHOLD_MICROS && ts >= bounds.min && ts < bounds.max)
    .sort((a, b) => b.entry.dur! - a.entry.dur!);
  const longest = tasks.slice(0, MAX_REPORTED_TASKS).map((task) => {
    const nodes = [task];
    for (const node of nodes) for (const child of node.children) nodes.push(child);
    return `${formatDuration(task.entry.dur!)} at ${formatDuration(task.entry.ts - bounds.min)}, mostly ${findSlowestFunction(nodes)}`;
  });
  const blockingMicros = tasks.reduce((sum, { entry }) => sum + entry.dur! - LONG_TASK_THRESHOLD_MICROS, 0);
  return { count: tasks.length, blockingMs: Math.round(blockingMicros / 1000), longest };
}

interface CallNode {
  entry: Types.Events.Event;
  selfTime?: number | undefined;
  parent: CallNode | null;
}

/** Time in built-in functions is attributed to the page function that called them. */
function findSlowestFunction(nodes: CallNode[]): string {
  const selfTimes = new Map<string, number>();
  const findPageCallFrame = (node: CallNode | null): Types.Events.CallFrame | undefined => {
    if (!node) return undefined;
    const { callFrame } = node.entry as Partial<Types.Events.SyntheticProfileCall>;
    return callFrame?.url ? callFrame : findPageCallFrame(node.parent);
  };
  for (const node of nodes) {
    const frame = findPageCallFrame(node);
    const { callFrame, name: event } = node.entry as Types.Events.Event & Partial<Types.Events.SyntheticProfileCall>;
    const name = frame ? formatCallFrame(frame) : callFrame ? "scripts without a URL" : event;
    selfTimes.set(name, (selfTimes.get(name) ?? 0) + (node.selfTime ?? 0));
  }
  return [...selfTimes].sort((a, b) => b[1] - a[1])[0]![0];
}
