import { availableParallelism, loadavg } from "node:os";

/**
 * Multiplies `timeoutMs` by the load average per core (1 to 10), since on an overloaded machine another process may
 * only be waiting for CPU time.
 */
export function scaleTimeoutForCpuLoad(timeoutMs: number): number {
  return timeoutMs * Math.min(10, Math.max(1, loadavg()[0]! / availableParallelism()));
}
