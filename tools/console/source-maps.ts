import { createReadStream } from "node:fs";
import { fileURLToPath } from "node:url";
import { FlattenMap, originalPositionFor, sourceContentFor, type TraceMap } from "@jridgewell/trace-mapping";
import { getRemainingBudgetMs } from "../../src/page/call-context.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { getHeaderValue } from "../../src/utils/http-headers.ts";
import { readText } from "../../src/utils/streams.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { StackFrame } from "../../src/drivers/api/recorded-events.ts";
import type { Header } from "../../src/utils/http-headers.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import { checkPath } from "../../src/engine/policy/file-access.ts";
import { fetchWithCookies } from "../../src/page/network/fetch-with-cookies.ts";

const MAX_BYTES = 32 * 2 ** 20;
const LOAD_TIMEOUT_MS = 5000;
const MAX_FRAMES_WITH_CODE = 3;

type MappedFrame = StackFrame & { generated?: string; code?: string | undefined };

/** Maps stacks for one call. Nothing is cached across calls, because maps are large and a dev server's maps change. */
export class SourceMaps {
  private readonly context: PageToolContext;
  private readonly reportsFailures: boolean;
  private readonly signal: AbortSignal;
  private readonly mapsByScriptUrl = new Map<string, Promise<TraceMap | undefined>>();

  constructor(context: PageToolContext, { reportsFailures }: { reportsFailures: boolean }) {
    this.reportsFailures = reportsFailures;
    this.context = context;
    const timeoutMs = Math.max(1, Math.floor(Math.min(LOAD_TIMEOUT_MS, getRemainingBudgetMs(context.page.call))));
    this.signal = AbortSignal.any([context.page.signal, AbortSignal.timeout(timeoutMs)]);
  }

  async mapStack(stack: StackFrame[]): Promise<MappedFrame[]> {
    const maps = await Promise.all(stack.map(({ url }) => this.getSourceMap(url)));
    const positions = stack.map(({ line, column }, index) => {
      const map = maps[index];
      return map && line > 0 && column > 0 ? originalPositionFor(map, { line, column: column - 1 }) : undefined;
    });
    return stack.map((frame, index) => {
      const position = positions[index];
      if (!position?.source) return frame;
      const source = index < MAX_FRAMES_WITH_CODE ? sourceContentFor(maps[index]!, position.source) : undefined;
      const code = source?.split("\n", position.line)[position.line - 1]?.trim();
      return {
        // A map names the identifier at a position, so a function's name is found at its call site.
        name: (frame.name && positions[index + 1]?.name) || frame.name,
        url: position.source,
        line: position.line,
        column: position.column + 1,
        generated: `${frame.url}:${frame.line}:${frame.column}`,
        code: code && truncate(code, 200),
      };
    });
  }

  private getSourceMap(url: string): Promise<TraceMap | undefined> {
    const reportFailure = (error: unknown): undefined => {
      if (!this.reportsFailures) return;
      this.context.call.notes.push(
        `No source map for ${quoteString(truncate(url, 200))}: ${quoteString(truncate(getErrorMessage(error), 200))}`,
      );
    };
    if (!this.mapsByScriptUrl.has(url)) this.mapsByScriptUrl.set(url, this.loadSourceMap(url).catch(reportFailure));
    return this.mapsByScriptUrl.get(url)!;
  }

  private async loadSourceMap(scriptUrl: string): Promise<TraceMap | undefined> {
    const script = await this.loadScript(scriptUrl);
    if (!script) return undefined;
    const comments = [...script.text.matchAll(/\/[/*][#@] ?sourceMappingURL=([^\s"'`*<]+)/g)];
    const reference = getHeaderValue(script.headers, "sourcemap") ?? comments.at(-1)?.[1];
    if (reference === undefined) return undefined;
    const url = new URL(reference, scriptUrl);
    const text = await this.readUrl(url, new URL(scriptUrl));
    // Some servers add an XSSI prefix line, so that the JSON cannot run as a script.
    return new FlattenMap(text.replace(/^\)\]\}.*\n/, ""), url.protocol === "data:" ? scriptUrl : url.href);
  }

  /** Prefers the response body that the page ran, if the browser still has it. */
  private async loadScript(url: string): Promise<{ text: string; headers: Header[] } | undefined> {
    if (!/^(https?|file):/.test(url)) return undefined;
    const { page } = this.context;
    const request = page.tab.logs.requests.entries().findLast(({ item }) => item.url === url)?.item;
    const headers = request?.getHeaders("response") ?? [];
    if (request?.type === "document") return undefined;
    const body = await request?.readBody("response", this.signal).catch(() => undefined);
    if (body?.length) return { text: body.toString(), headers };
    // A page can put any URL in a stack, so only a URL that it loaded, or a same-origin one, is fetched.
    const pageFrames = page.driver.getFrames().filter((frame) => URL.canParse(frame.url));
    if (pageFrames.some((frame) => frame.url.split("#")[0] === url) && this.context.record.type === "page")
      return undefined;
    const isPageOrigin = pageFrames.some((frame) => isSameOrigin(new URL(frame.url), new URL(url)));
    if (!isPageOrigin && (request?.method !== "GET" || !request.response)) return undefined;
    return { text: await this.readUrl(new URL(url), new URL(url)), headers };
  }

  private async readUrl(url: URL, script: URL): Promise<string> {
    const { page, call } = this.context;
    const checkOrigin = (next: URL): void => {
      if (next.protocol !== "data:" && !isSameOrigin(next, script)) throw new Error(`${next.origin} is another origin`);
    };
    checkOrigin(url);
    const chunks: AsyncIterable<Uint8Array> =
      url.protocol === "file:"
        ? createReadStream(await checkPath(fileURLToPath(url), "read", call.info))
        : (await fetchWithCookies(page, url.href, { signal: this.signal, checkUrl: checkOrigin })).body;
    return readText(chunks, MAX_BYTES, () => new Error(`it is over ${MAX_BYTES / 2 ** 20} MiB`));
  }
}

/** `origin` is "null" for every file, and for every other scheme without hosts. */
function isSameOrigin(first: URL, second: URL): boolean {
  return first.protocol === second.protocol && first.host === second.host;
}
