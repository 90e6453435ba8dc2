// Reduces a Lighthouse result to its scores and failed audits.
import type * as Lighthouse from "lighthouse";
import { truncate } from "../isomorphic/strings.ts";

const MAX_ITEMS_PER_AUDIT = 3;

export interface Audit {
  url: string;
  version: string;
  scores: Record<string, number | null>;
  metrics: Record<string, number>;
  failures: { id: string; category: string; title: string; value?: string | undefined; items: string[] }[];
  warnings: string[];
}

function getAuditItems({ details }: Lighthouse.Result["audits"][string]): string[] {
  const { items } = (details ?? {}) as { items?: unknown };
  if (!Array.isArray(items)) return [];
  // Reports selectors and URLs but no HTML snippets, which could contain a field's value.
  type Item = { node?: { selector?: string }; url?: unknown; source?: { url?: string }; description?: string };
  const names = (items as Item[]).map(
    (item) => item.node?.selector ?? item.description ?? item.url ?? item.source?.url,
  );
  return [...new Set(names.filter((name) => typeof name === "string"))]
    .slice(0, MAX_ITEMS_PER_AUDIT)
    .map((name) => truncate(name, 200));
}

export function summarizeAudit(result: Lighthouse.Result): Audit {
  const categories = Object.values(result.categories);
  const audits = categories.flatMap(({ id: category, auditRefs }) =>
    auditRefs
      .toSorted((a, b) => b.weight - a.weight)
      .map(({ id, group }) => ({ category, group, audit: result.audits[id]! })),
  );
  const metrics = audits.filter(({ group, audit }) => group === "metrics" && audit.numericValue !== undefined);
  const failures = audits
    .filter(({ group, audit }) => group !== "metrics" && group !== "hidden" && (audit.score ?? 1) < 0.9)
    .filter(({ audit }, index, failedAudits) => failedAudits.findIndex((other) => other.audit === audit) === index);
  return {
    url: result.finalDisplayedUrl,
    version: result.lighthouseVersion,
    scores: Object.fromEntries(
      categories.map(({ id, score }) => [id, score === null ? null : Math.round(score * 100)]),
    ),
    metrics: Object.fromEntries(
      metrics.map(({ audit }) => [
        audit.id,
        Number(audit.numericValue!.toFixed(audit.numericUnit === "unitless" ? 3 : 0)),
      ]),
    ),
    failures: failures.map(({ category, audit }) => {
      return { id: audit.id, category, title: audit.title, value: audit.displayValue, items: getAuditItems(audit) };
    }),
    warnings: result.runWarnings,
  };
}
