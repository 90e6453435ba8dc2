import { setTimeout as sleep } from "node:timers/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { raceWithSignal, ignoreError, noop, raceWithTimeout } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { runJob } from "../../src/utils/child-process-job.ts";
import { formatSuggestions, normalizeName } from "../../src/utils/suggestions.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { BrowserToolContext, PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath } from "../../src/engine/artifacts.ts";
import type { TracedTab } from "../../src/jobs/trace-frame.ts";
import type { Span } from "../../src/jobs/trace.ts";
import { type Destination, performNavigation, waitForNetworkIdle } from "../../src/page/navigation/navigate.ts";
import type { Tab } from "../../src/page/tab.ts";

/** A page that polls is never idle. */
const NETWORK_IDLE_TIMEOUT_MS = 5000;

const createTraceState = (_tab: Tab): { running: boolean } => ({ running: false });
const createLastTraceState = (): { spans?: Span[] } => ({});

/** Returns a function that stops the trace and discards it. */
async function startTrace(
  { page, caller }: PageToolContext,
  destination: Destination | undefined,
): Promise<() => Promise<void>> {
  const { tab } = page;
  const state = tab.getState(createTraceState);
  if (state.running)
    throw new TabwireError("invalid_input", `${tab.id} is already being traced. Call performance_stop_trace first.`);
  const profiler = await page.driver.loadFeature("profiler");
  await profiler.startTrace(page.signal);
  state.running = true;
  const discardTrace = async (): Promise<void> => {
    if (!state.running) return;
    state.running = false;
    await profiler.discardTrace().catch(ignoreError);
  };
  caller.onRelease(state, discardTrace);
  if (destination) {
    await performNavigation(page, destination, { waitUntil: "load" }).catch(async (error: unknown) => {
      await discardTrace();
      throw error;
    });
  }
  return discardTrace;
}

async function* gunzipChunks(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  yield* pipeline(chunks, createGunzip({ chunkSize: 2 ** 20 }), noop);
}

async function analyseTrace(path: string, { call, caller }: BrowserToolContext, tab?: TracedTab): Promise<Span[]> {
  const onProgress = (message: string): void => call.reportProgress(message);
  const spans = await runJob<Span[]>("trace", { path, tab }, { signal: call.signal, onProgress });
  return (caller.getState(createLastTraceState).spans = spans);
}

async function stopTrace(
  savePath: string | undefined,
  context: PageToolContext,
): Promise<Result<"performance_stop_trace">> {
  const { page, call } = context;
  const state = page.tab.getState(createTraceState);
  if (!state.running)
    throw new TabwireError("invalid_input", `${page.tab.id} is not being traced. Call performance_start_trace first.`);
  const profiler = await page.driver.loadFeature("profiler");
  const path = savePath ?? (await createArtifactPath(call.info, "trace", "json.gz"));
  call.reportProgress("Collecting the trace");
  state.running = false;
  const { chunks, truncated } = await profiler.stopTrace(page.signal);
  if (truncated) call.notes.push("The trace filled the browser's buffer, so its end is missing.");
  const saved = await context.save(path, /\.gz$/i.test(path) ? chunks : gunzipChunks(chunks));
  const addTracePath = ({ code, message }: TabwireError): TabwireError =>
    new TabwireError(code, `${message} The trace itself is in ${path}.`);
  const frameId = page.driver.mainFrameId;
  const spans = await call.withErrorContext(addTracePath, () =>
    analyseTrace(path, context, { frameId, url: page.getFrame(frameId)?.url ?? "" }),
  );
  return { spans, saved };
}

export const performanceStartTrace: Handler<"performance_start_trace"> = async ({ url, reload }, context) => {
  await startTrace(context, url !== undefined ? { url } : reload ? { reload } : undefined);
  return { url: context.page.url };
};

export const performanceStopTrace: Handler<"performance_stop_trace"> = ({ savePath }, context) =>
  stopTrace(savePath, context);

export const performanceTrace: Handler<"performance_trace"> = async (input, context) => {
  const { page, call } = context;
  const { url, reload, ignoreCache } = input;
  if (url !== undefined && ignoreCache)
    throw new TabwireError("invalid_input", "ignoreCache is for a reload. Open the page first, and leave out url.");
  const destination = url !== undefined ? { url } : reload ? { reload, ignoreCache } : undefined;
  call.reportProgress("Recording");
  const discardTrace = await startTrace(context, destination);
  call.onEnd(() => void discardTrace());
  if (destination) await raceWithTimeout(NETWORK_IDLE_TIMEOUT_MS, waitForNetworkIdle(page));
  await raceWithSignal(sleep(input.durationMs, undefined, { ref: false }), page.signal);
  return stopTrace(input.savePath, context);
};

export const performanceAnalyzeInsight: Handler<"performance_analyze_insight"> = async (input, context) => {
  const { insightName, tracePath } = input;
  const spans =
    tracePath === undefined
      ? context.caller.getState(createLastTraceState).spans
      : await analyseTrace(tracePath, context);
  if (!spans) throw new TabwireError("not_found", "You have no trace yet. Call performance_trace, or give tracePath.");
  const searched = input.span === undefined ? spans : spans.slice(input.span - 1, input.span);
  if (searched.length === 0) throw new TabwireError("not_found", `The trace has only ${spans.length} spans.`);
  const allInsights = searched.flatMap(({ url, insights }) => insights.map((insight) => ({ url, ...insight })));
  const matchingInsights = allInsights.filter(({ name }) => normalizeName(name) === normalizeName(insightName));
  const match = matchingInsights.findLast(({ findings }) => findings.length > 0) ?? matchingInsights.at(-1);
  if (match) return match;
  const names = [...new Set(allInsights.map(({ name }) => name))];
  const hint = formatSuggestions(insightName, names) || ` It has: ${names.join(", ")}.`;
  throw new TabwireError("not_found", `The trace has no insight ${quoteString(truncate(insightName, 100))}.${hint}`);
};
