import { countTokens } from "gpt-tokenizer";
import { expectText } from "../adapter.ts";
import { type Row, type Target, measureDuration, type Benchmark, type Iteration } from "../benchmark.ts";

interface LargePage {
  id: string;
  label: string;
  path: string;
  /** Text that every snapshot must contain. */
  leadingText: string;
  /** Text from further down the page, which a complete snapshot must contain. */
  trailingTexts: string[];
  /** For a page that renders after load: text that appears once rendering has finished. */
  readyText?: string;
  targets?: { capped?: Target; complete?: Target; tokens?: Target };
}

const DOCUMENT_TARGETS = { complete: { speedup: 3 }, tokens: { speedup: 2 } };

const PAGES: LargePage[] = [
  {
    id: "stdtypes",
    label: "library/stdtypes.html",
    path: "/library/stdtypes.html",
    leadingText: "Built-in Types",
    trailingTexts: ["Return a copy of the string with all the cased characters", "Please donate"],
    targets: DOCUMENT_TARGETS,
  },
  {
    id: "genindex",
    label: "genindex-all.html",
    path: "/genindex-all.html",
    leadingText: "Index",
    trailingTexts: ["MagicMock", "ZoneInfoNotFoundError"],
    targets: DOCUMENT_TARGETS,
  },
  {
    id: "table",
    label: "a 50,000-element table",
    path: "/table.html",
    leadingText: "Parcels",
    trailingTexts: ["Parcel 2500.", "Customer 5000"],
    targets: { capped: { speedup: 10 } },
  },
  {
    id: "frames",
    label: "50 frames",
    path: "/frames.html",
    leadingText: "Panels",
    trailingTexts: ["Report 49.", "Report 50."],
  },
  {
    id: "shadow",
    label: "10,000 shadow roots",
    path: "/shadow.html",
    leadingText: "Cards",
    trailingTexts: ["Card 10000."],
  },
  {
    id: "mutating",
    label: "a mutating page",
    path: "/mutating.html",
    leadingText: "Shares",
    trailingTexts: ["Share 500."],
  },
  {
    id: "antd",
    label: "Ant Design",
    path: "/antd.html",
    leadingText: "Fruit",
    trailingTexts: ["Ben Okoro"],
    readyText: "Attach file",
  },
  {
    id: "swagger",
    label: "Swagger UI",
    path: "/swagger.html",
    leadingText: "Crates",
    trailingTexts: ["Pack crate 59."],
    readyText: "Pack crate 59.",
  },
];

export const WAIT_FOR_IDLE_EXPRESSION = `new Promise((loaded) => document.readyState === "complete" ? loaded() : addEventListener("load", loaded))
  .then(() => document.body.offsetHeight && fetch("/pause")).then(() => "idle")`;

/** Each snapshot is the first after a page load, so that none benefits from the previous one. */
async function measureSnapshot(
  iteration: Iteration,
  page: LargePage,
  rows: string[],
  takeSnapshot: () => Promise<string>,
): Promise<string> {
  await iteration.session.navigate(iteration.baseUrl + page.path);
  if (page.readyText) await iteration.session.waitFor(page.readyText);
  // Adapters return from navigation at different lifecycle stages, and the remaining load time must not count as
  // snapshot time.
  await iteration.session.evaluate(WAIT_FOR_IDLE_EXPRESSION);
  const snapshot = await measureDuration(iteration, rows, takeSnapshot);
  expectText(snapshot, page.leadingText, "the snapshot");
  return snapshot;
}

function createSnapshotBenchmark(page: LargePage): Benchmark {
  const { id, label, targets = {} } = page;
  const [cappedRowId, completeRowId, tokensRowId] = [`${id}-capped`, `${id}-complete`, `${id}-tokens`];
  const hasCappedRow = targets !== DOCUMENT_TARGETS;
  const rows: Row[] = [
    ...(hasCappedRow ? [{ id: cappedRowId, label: `Default snapshot of ${label}, ms`, target: targets.capped }] : []),
    { id: completeRowId, label: `Complete snapshot of ${label}, ms`, target: targets.complete },
    { id: tokensRowId, label: `Complete snapshot of ${label}, tokens`, target: targets.tokens },
  ];
  return {
    rows,
    rounds: 3,
    heavy: true,
    async run(iteration) {
      const { session, adapter } = iteration;
      const takeCapped = adapter.alwaysCapped ? session.snapshot.bind(session) : session.cappedSnapshot?.bind(session);
      const shouldMeasureCapped = hasCappedRow && iteration.isRowSelected(cappedRowId);
      if (takeCapped && shouldMeasureCapped) await measureSnapshot(iteration, page, [cappedRowId], takeCapped);
      const shouldMeasureComplete =
        iteration.isRowSelected(completeRowId) || iteration.isRowSelected(tokensRowId) || !takeCapped;
      if (adapter.alwaysCapped || !shouldMeasureComplete) return;

      // Without a cap, the complete snapshot is also the default one.
      const snapshot = await measureSnapshot(
        iteration,
        page,
        takeCapped ? [completeRowId] : [completeRowId, cappedRowId],
        () => session.snapshot(),
      );
      for (const text of page.trailingTexts) expectText(snapshot, text, "the snapshot");
      if (iteration.isRowSelected(tokensRowId)) iteration.recordSample(tokensRowId, countTokens(snapshot));
    },
  };
}

export const snapshotBenchmarks: Benchmark[] = PAGES.map(createSnapshotBenchmark);
