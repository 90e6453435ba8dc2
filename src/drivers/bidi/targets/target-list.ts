import getTabStateSource from "injected:functions/bidi#getTabState";
import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type * as Bidi from "../../../../generated/bidi/types.ts";
import { raceWithSignal, ignoreError, raceWithTimeout } from "../../../utils/async.ts";
import type { TargetInfo } from "../../api/browser-driver.ts";
import { toPrimitiveArray, SANDBOX } from "../runtime/serializer.ts";
import { formatCall } from "../../common/evaluate-source.ts";

const TAB_QUERY_TIMEOUT_MS = 1000;

interface Target {
  info: TargetInfo;
  visible: boolean;
  focused: boolean;
  /** The state query in flight, raced with TAB_QUERY_TIMEOUT_MS. */
  pendingQuery?: Promise<unknown> | undefined;
}

/**
 * The open tabs. BiDi reports neither titles nor the active tab, so each tab is queried; an unresponsive tab keeps its
 * last state.
 */
export class TargetList {
  readonly #bidi: BidiClient;
  readonly #targets = new Map<string, Target>();

  constructor(bidi: BidiClient) {
    this.#bidi = bidi;
  }

  upsert({ context: id, url, originalOpener }: Bidi.BrowsingContext.Info): Target {
    const target = this.#targets.get(id) ?? {
      info: { id, type: "page", url, title: "", openerId: originalOpener ?? undefined },
      visible: false,
      focused: false,
    };
    target.info = { ...target.info, url };
    this.#targets.set(id, target);
    return target;
  }

  getOpenerId(id: string): string | undefined {
    return this.#targets.get(id)?.info.openerId;
  }

  remove(id: string): void {
    this.#targets.delete(id);
  }

  /** Returns the targets, oldest first, without querying any tab. */
  async refresh(signal: AbortSignal): Promise<Target[]> {
    const { contexts } = await this.#bidi.browsingContext.getTree({ maxDepth: 0 }, { signal });
    const openTargets = new Set(contexts.filter(({ context }) => context).map((context) => this.upsert(context)));
    return [...this.#targets.values()].filter((target) => openTargets.has(target));
  }

  async list(signal: AbortSignal): Promise<TargetInfo[]> {
    return (await this.#queryAllTabs(signal)).map(({ info }) => info);
  }

  async getActiveTarget(signal: AbortSignal): Promise<string | undefined> {
    const visibleTargets = (await this.#queryAllTabs(signal)).filter((target) => target.visible);
    return (visibleTargets.find((target) => target.focused) ?? visibleTargets.at(-1))?.info.id;
  }

  async #queryAllTabs(signal: AbortSignal): Promise<Target[]> {
    const targets = await this.refresh(signal);
    const queries = targets.map(
      (target) => (target.pendingQuery ??= raceWithTimeout(TAB_QUERY_TIMEOUT_MS, this.#queryTabState(target))),
    );
    await raceWithSignal(Promise.all(queries), signal);
    return targets;
  }

  async #queryTabState(target: Target): Promise<void> {
    const expression = formatCall(getTabStateSource);
    const reply = await this.#bidi.script
      .evaluate({ expression, target: { context: target.info.id, sandbox: SANDBOX }, awaitPromise: false })
      .catch(ignoreError);
    const [title = "", visible, focused] = reply?.type === "success" ? toPrimitiveArray(reply.result) : [];
    target.info = { ...target.info, title: String(title) };
    target.visible = visible === true;
    target.focused = focused === true;
    target.pendingQuery = undefined;
  }
}
