import type { Adapter } from "./adapter.ts";
import type { Results } from "./results.ts";
import { type Row, type Target } from "./benchmark.ts";
import { getMedian } from "./statistics.ts";

const EMPTY_CELL = "–";

interface Comparison {
  subject?: number | undefined;
  speedup?: number | undefined;
  baselineRatio?: number | undefined;
}

function formatNumber(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

function formatRatio(value: number | undefined): string {
  return value === undefined ? EMPTY_CELL : `${formatNumber(value)}×`;
}

function evaluateTarget(
  target: Target,
  { subject, speedup, baselineRatio }: Comparison,
): [string, boolean | undefined] {
  const checkValue = (value: number | undefined, passes: (value: number) => boolean): boolean | undefined =>
    value === undefined ? undefined : passes(value);
  if ("speedup" in target)
    return [`speedup ≥ ${target.speedup}×`, checkValue(speedup, (value) => value >= target.speedup)];
  if ("atMost" in target)
    return [`≤ ${formatNumber(target.atMost)}`, checkValue(subject, (value) => value <= target.atMost)];
  if ("atLeast" in target)
    return [`≥ ${formatNumber(target.atLeast)}`, checkValue(subject, (value) => value >= target.atLeast)];
  return [`≤ ${target.baselineRatio}× baseline`, checkValue(baselineRatio, (value) => value <= target.baselineRatio)];
}

/** Groups adapter names by column heading. */
function groupColumns(adapters: Adapter[]): Map<string, string[]> {
  const columns = new Map<string, string[]>();
  for (const { name, heading = name } of adapters) columns.set(heading, [...(columns.get(heading) ?? []), name]);
  return columns;
}

function formatRow(row: Row, adapters: Adapter[], results: Results, withTargets: boolean): string[] {
  const getBestMedian = (kind: Adapter["kind"]): number | undefined => {
    const samples = adapters
      .filter((adapter) => adapter.kind === kind)
      .map(({ name }) => results.getSamples(row.id, name));
    const medians = samples.filter(({ length }) => length > 0).map(getMedian);
    return medians.length > 0 ? Math.min(...medians) : undefined;
  };
  const [subject, competitor, baseline] = [getBestMedian("subject"), getBestMedian("peer"), getBestMedian("floor")];
  const comparison = {
    subject,
    speedup: subject && competitor && competitor / subject,
    baselineRatio: subject && baseline && subject / baseline,
  };
  const formatResult = (name: string): string => {
    const samples = results.getSamples(row.id, name);
    if (results.getFailure(row.id, name)) return "failed";
    if (samples.length === 0) return EMPTY_CELL;
    return formatNumber(getMedian(samples)) + (samples.length < 3 && row.label.endsWith(", ms") ? "*" : "");
  };
  const cells = [...groupColumns(adapters).values()].map((names) => {
    const values = names.map(formatResult);
    return values.every((value) => value === EMPTY_CELL) ? EMPTY_CELL : values.join(" / ").replace(/( \/ –)+$/, "");
  });
  const [target, isMet] = row.target ? evaluateTarget(row.target, comparison) : [];
  const targetCells = [target ?? EMPTY_CELL, isMet === undefined ? EMPTY_CELL : isMet ? "yes" : "**no**"];
  return [
    row.label,
    ...cells,
    formatRatio(comparison.speedup),
    formatRatio(comparison.baselineRatio),
    ...(withTargets ? targetCells : []),
  ];
}

/** Formats one browser's Markdown table, followed by its failures. Targets apply only to Chromium. */
export function formatReport(rows: Row[], adapters: Adapter[], results: Results): string {
  const withTargets = adapters[0]?.browser === "chrome";
  const names = adapters.map(({ name }) => name);
  const title = withTargets ? "Chromium" : "Firefox";
  const headerCells = [
    title,
    ...groupColumns(adapters).keys(),
    "Speedup",
    "Over baseline",
    ...(withTargets ? ["Target", "Met"] : []),
  ];
  const separatorCells = headerCells.map((_, column) => (column === 0 ? "---" : "--:"));
  const measuredRows = rows.filter(({ id }) =>
    names.some((name) => results.getSamples(id, name).length || results.getFailure(id, name)),
  );
  const table = [
    headerCells,
    separatorCells,
    ...measuredRows.map((row) => formatRow(row, adapters, results, withTargets)),
  ];
  const failures = names.flatMap((name) =>
    [...new Set(rows.flatMap(({ id }) => results.getFailure(id, name) ?? []))].map((reason) => {
      const ids = rows.map(({ id }) => id).filter((id) => results.getFailure(id, name) === reason);
      return `- ${name} failed ${ids.length === rows.length ? "every row" : ids.join(", ")}: ${reason}`;
    }),
  );
  return [...table.map((cells) => `| ${cells.join(" | ")} |`), "", ...failures].join("\n").trimEnd();
}
