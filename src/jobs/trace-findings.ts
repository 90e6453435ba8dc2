// Formats each insight's findings as lines that name the responsible request, element or function.
import type { Insights, Types } from "@paulirish/trace_engine";
import { formatBytes, quotePageText, formatDuration, formatCallFrame, formatMessage } from "./trace-format.ts";

type Models = Required<Insights.Types.InsightModels>;
type Request = Types.Events.SyntheticNetworkRequest;
type Line = string | false | undefined | null;

const formatRequestUrl = (request: Request): string => quotePageText(request.args.data.url);

function formatChecklist(items: Insights.Types.Checklist<string> = {}): string[] {
  return Object.values(items).map(({ label, value }) => `${value ? "ok" : "problem"}: ${formatMessage(label)}`);
}

function formatRequestChain(nodes: Models["NetworkDependencyTree"]["rootNodes"], depth: number = 0): string[] {
  return nodes.flatMap(({ request, timeFromInitialRequest, children }) => [
    `${"  ".repeat(depth)}${formatRequestUrl(request)} done at ${formatDuration(timeFromInitialRequest)}`,
    ...formatRequestChain(children, depth + 1),
  ]);
}

const FINDING_FORMATTERS: { [Name in keyof Models]: (model: Models[Name], startTime: number) => Line[] } = {
  LCPBreakdown: ({ lcpEvent, lcpRequest, subparts }) => [
    lcpEvent &&
      `element ${quotePageText(lcpEvent.args.data?.nodeName)}${lcpRequest ? ` from ${formatRequestUrl(lcpRequest)}` : ""}`,
    ...Object.values({ ...subparts })
      .sort((a, b) => b.range - a.range)
      .map(({ label, range }) => `${formatMessage(label)}: ${formatDuration(range)}`),
  ],
  LCPDiscovery: (model) => [
    model.lcpRequest && formatRequestUrl(model.lcpRequest),
    ...formatChecklist(model.checklist),
  ],
  CLSCulprits: ({ shifts }, startTime) =>
    [...shifts]
      .map(([{ ts, args }, causes]) => ({ ts, ...args.data, score: args.data?.weighted_score_delta ?? 0, causes }))
      .sort((a, b) => b.score - a.score)
      .map(({ ts, score, impacted_nodes: nodes = [], causes }) => {
        const movedNodes = nodes.slice(0, 3).map(({ debug_name: name, old_rect: from, new_rect: to }) => {
          return `${quotePageText(name)} by ${to[0] - from[0]},${to[1] - from[1]} px`;
        });
        const causeDescriptions = [
          ...causes.unsizedImages.map(
            (image) => `image without a size ${quotePageText(image.paintImageEvent.args.data.url)}`,
          ),
          ...causes.webFonts.map((font) => `web font ${formatRequestUrl(font)}`),
          ...causes.iframes.map((frame) => `injected iframe ${quotePageText(frame.url)}`),
          ...causes.nonCompositedAnimations.map(({ name }) => `animation ${quotePageText(name)}`),
        ];
        const cause =
          causeDescriptions.length > 0 ? `; cause: ${[...new Set(causeDescriptions)].slice(0, 3).join(", ")}` : "";
        return `shift of ${score.toFixed(4)} at ${formatDuration(ts - startTime)} moved ${movedNodes.join(", ")}${cause}`;
      }),
  INPBreakdown: ({ longestInteractionEvent: event }) =>
    event
      ? [
          `${event.type} took ${formatDuration(event.dur)}: input delay ${formatDuration(event.inputDelay)}, handlers ${formatDuration(event.mainThreadHandling)}, presentation ${formatDuration(event.presentationDelay)}`,
        ]
      : [],
  RenderBlocking: ({ renderBlockingRequests }) =>
    renderBlockingRequests
      .toSorted((a, b) => b.dur - a.dur)
      .map((request) => `${formatRequestUrl(request)} took ${formatDuration(request.dur)}`),
  DocumentLatency: ({ data }) => formatChecklist(data?.checklist).sort().reverse(),
  CharacterSet: ({ data }) => formatChecklist(data?.checklist),
  NetworkDependencyTree: ({ rootNodes, maxTime, preconnectCandidates }) => [
    rootNodes.length > 0 && `the longest chain of critical requests takes ${formatDuration(maxTime)}`,
    ...preconnectCandidates.map(
      ({ origin, wastedMs }) => `preconnect to ${quotePageText(origin)}: ${formatDuration(wastedMs * 1000)}`,
    ),
    ...formatRequestChain(rootNodes),
  ],
  ImageDelivery: ({ optimizableImages }) =>
    optimizableImages.map(({ request, byteSavings, optimizations }) => {
      const optimizationNames = optimizations.map(({ type }) => type.toLowerCase().replaceAll("_", " ")).join(", ");
      return `${formatRequestUrl(request)} could be ${formatBytes(byteSavings)} smaller (${optimizationNames})`;
    }),
  FontDisplay: ({ fonts }) =>
    fonts.map(
      ({ request, display, wastedTime }) =>
        `${formatRequestUrl(request)} (${display}) hides text for ${formatDuration(wastedTime * 1000)}`,
    ),
  ForcedReflow: ({ aggregatedBottomUpData }) =>
    aggregatedBottomUpData
      .toSorted((a, b) => b.totalTime - a.totalTime)
      .map(
        ({ bottomUpData: frame, totalTime }) =>
          `${frame ? formatCallFrame(frame) : "unknown code"} forced ${formatDuration(totalTime)} of layout`,
      ),
  DOMSize: ({ maxDOMStats, largeUpdates }) => {
    const { totalElements, maxDepth, maxChildren } = maxDOMStats?.args.data ?? {};
    return [
      maxDOMStats && `${totalElements} elements, ${maxDepth?.depth ?? 0} deep`,
      maxChildren && `${quotePageText(maxChildren.nodeName)} has ${maxChildren.numChildren} children`,
      ...largeUpdates.map(({ label, duration }) => `${formatMessage(label)}: ${formatDuration(duration * 1000)}`),
    ];
  },
  ThirdParties: ({ entitySummaries, firstPartyEntity }) =>
    entitySummaries
      .filter(({ entity }) => entity !== firstPartyEntity)
      .sort((a, b) => b.mainThreadTime - a.mainThreadTime)
      .map(
        (summary) =>
          `${quotePageText(summary.entity.name)}: ${formatBytes(summary.transferSize)}, ${formatDuration(summary.mainThreadTime * 1000)} of work`,
      ),
  Cache: ({ requests }) =>
    requests.map(
      ({ request, ttl, wastedBytes }) =>
        `${formatRequestUrl(request)} (${formatBytes(wastedBytes)}) is cached for ${ttl} s`,
    ),
  ModernHTTP: ({ http1Requests }) => http1Requests.map((request) => `${formatRequestUrl(request)} came over HTTP/1`),
  DuplicatedJavaScript: ({ duplicationGroupedByNodeModules: modules }) =>
    [...modules].map(
      ([source, { estimatedDuplicateBytes }]) => `${quotePageText(source)}: ${formatBytes(estimatedDuplicateBytes)}`,
    ),
  LegacyJavaScript: ({ legacyJavaScriptResults }) =>
    [...legacyJavaScriptResults].map(
      ([script, result]) => `${quotePageText(script.url)}: ${formatBytes(result.estimatedByteSavings)}`,
    ),
  SlowCSSSelector: ({ topSelectorElapsedMs: slowest }) => [
    slowest && `slowest selector ${quotePageText(slowest.selector)}`,
  ],
  Viewport: ({ mobileOptimized }) => [mobileOptimized === false && "the page has no viewport meta tag for phones"],
};

export function formatFindings(name: string, insightSet: Insights.Types.InsightSet): string[] {
  const key = name as keyof Models;
  return FINDING_FORMATTERS[key](insightSet.model[key] as never, insightSet.bounds.min).filter(
    (line) => typeof line === "string",
  );
}
