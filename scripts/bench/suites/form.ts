import sharp from "sharp";
import { expectText, type SessionOperations, type Session } from "../adapter.ts";
import {
  CONFIRMATION_TEXT,
  FIELD_NAMES,
  RECEIPT_EXPRESSION,
  formatExpectedReceipt,
  SUBMIT_LABEL,
} from "../fixtures/form.ts";
import { measureDuration, type Benchmark, type Iteration } from "../benchmark.ts";

let orderCount = 0;

/** Returns unique values, so that an earlier order cannot satisfy this order's verification. */
export function createOrderValues(): string[] {
  orderCount++;
  return [`Ada Byron ${orderCount}`, `ada${orderCount}@example.com`, `Lisbon ${orderCount}`];
}

export function takeDefaultSnapshot(session: SessionOperations): Promise<string> {
  return session.cappedSnapshot?.() ?? session.snapshot();
}

export async function verifyOrder(session: Session, submissionCount: number, values: string[]): Promise<void> {
  expectText(
    await session.evaluate(RECEIPT_EXPRESSION),
    formatExpectedReceipt(submissionCount, values),
    "the page's record of the order",
  );
}

export async function runFormJob(session: SessionOperations, baseUrl: string, values: string[]): Promise<void> {
  const url = `${baseUrl}/form.html`;
  const snapshot = await (session.navigateWithSnapshot?.(url) ??
    session.navigate(url).then(() => takeDefaultSnapshot(session)));
  for (const [index, name] of FIELD_NAMES.entries())
    await session.fill(session.findElement(snapshot, name), values[index]!);
  await session.click(session.findElement(snapshot, SUBMIT_LABEL));
  await session.waitFor(CONFIRMATION_TEXT);
}

async function measureActions(
  iteration: Iteration,
  snapshot: string,
  prefix: string,
  clickCount: number,
): Promise<void> {
  const { session } = iteration;
  const values = createOrderValues();
  for (const [index, name] of FIELD_NAMES.entries()) {
    const field = session.findElement(snapshot, name);
    await measureDuration(iteration, `${prefix}fill`, () => session.fill(field, values[index]!));
  }
  const button = session.findElement(snapshot, SUBMIT_LABEL);
  for (let clickIndex = 0; clickIndex < clickCount; clickIndex++)
    await measureDuration(iteration, `${prefix}click`, () => session.click(button));
  await verifyOrder(session, clickCount, values);
}

export const formBenchmark: Benchmark = {
  rows: [{ id: "form", label: "Form job, ms", target: { speedup: 2 } }],
  rounds: 9,
  async run(iteration) {
    const values = createOrderValues();
    await measureDuration(iteration, "form", () => runFormJob(iteration.session, iteration.baseUrl, values));
    await verifyOrder(iteration.session, 1, values);
  },
};

export const singleStepBenchmark: Benchmark = {
  rows: [
    { id: "navigate", label: "Navigate, ms", target: { speedup: 1 } },
    { id: "snapshot", label: "Snapshot of the form, ms", target: { speedup: 1.5 } },
    { id: "fill", label: "Fill, ms", target: { speedup: 1.5 } },
    { id: "click", label: "Click, ms", target: { speedup: 1.5 } },
    { id: "evaluate", label: "Evaluate, ms", target: { speedup: 2 } },
    { id: "screenshot", label: "Screenshot, ms", target: { speedup: 1 } },
  ],
  rounds: 15,
  async run(iteration) {
    const { session, baseUrl } = iteration;
    await measureDuration(iteration, "navigate", () => session.navigate(`${baseUrl}/form.html`));
    const snapshot = await measureDuration(iteration, "snapshot", () => takeDefaultSnapshot(session));
    expectText(snapshot, "Orders ship in two days", "the snapshot");
    if (iteration.isRowSelected("fill") || iteration.isRowSelected("click"))
      await measureActions(iteration, snapshot, "", 1);
    if (iteration.isRowSelected("evaluate")) {
      const reply = await measureDuration(iteration, "evaluate", () => session.evaluate("document.title + 6 * 7"));
      expectText(reply, "Order42", "the value");
    }
    if (iteration.isRowSelected("screenshot")) {
      const image = await measureDuration(iteration, "screenshot", () => session.screenshot());
      const { channels } = await sharp(image).stats();
      if (!channels.some(({ min, max }) => min < max)) throw new Error("the screenshot is blank");
    }
  },
};

/** The content below the form. `ready` is text that appears once that content has rendered. */
const LARGE_FORM_PAGES = [
  { id: "table", label: "among 50,000 elements", target: { speedup: 1.5 } },
  { id: "frames", label: "beside 50 frames" },
  { id: "shadow", label: "among 10,000 shadow roots" },
  { id: "mutating", label: "on a mutating page" },
  { id: "swagger", label: "beside Swagger UI", ready: "Pack crate 59." },
];

export const largePageFormBenchmarks: Benchmark[] = LARGE_FORM_PAGES.map(({ id, label, target, ready }) => ({
  rows: [
    { id: `${id}-fill`, label: `Fill ${label}, ms`, target },
    { id: `${id}-click`, label: `Click ${label}, ms`, target },
  ],
  rounds: 3,
  heavy: true,
  async run(iteration) {
    await iteration.session.navigate(`${iteration.baseUrl}/${id}-form.html`);
    if (ready) await iteration.session.waitFor(ready);
    await measureActions(iteration, await takeDefaultSnapshot(iteration.session), `${id}-`, 2);
  },
}));
