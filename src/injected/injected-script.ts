// The entry point. It runs in an isolated world, and writes nothing into the page's DOM or globals.
import { methods, type InjectedCall } from "./methods.ts";
import { deleteChangeTracker, getChangeTracker } from "./snapshot/diff.ts";
import { generateSelector } from "./selectors/selector-generator.ts";
import { createFileProbe } from "./forms/file-transfer.ts";
import { installListeners } from "./event-listeners.ts";
import { resolveLocator } from "./selectors/resolve-locator.ts";
import { observeRoot } from "./dom/mutation-observer.ts";
import { clearLabelCache } from "./aria/accessible-name.ts";
import { readWithDisclosure } from "./forms/sensitive-fields.ts";
import type { InjectedResponse, InjectedRequest, Locator, InjectedApi } from "./protocol.ts";
import { InjectedScriptError } from "./errors.ts";
import { type ChunkedReply, readReplyChunk, storeIfLarge } from "./response-chunks.ts";
import { unwrapForm } from "./dom/form-clobbering.ts";
import { ElementRegistry } from "./snapshot/element-registry.ts";
import { trackSyntheticInput } from "./settle/activity-tracker.ts";
import { excludeOwnTimers } from "./settle/timer-ids.ts";

type MethodName = keyof InjectedApi;
/** A request whose `params` have the type that its `method` takes. */
type MethodRequest<Method extends MethodName = MethodName> = Omit<InjectedRequest, "method" | "params"> & {
  method: Method;
  params: Parameters<InjectedApi[Method]>[0];
};

const MAX_REGISTRIES = 16;
const DISCLOSING_METHODS = new Set<MethodName>(["takeSnapshot", "getChanges", "getText"]);
/** The methods that dispatch untrusted input events, and whether those enter text. */
const SYNTHETIC_INPUT_KINDS: Partial<Record<MethodName, "text" | "other">> = {
  insertText: "text",
  deleteSelection: "text",
  pasteCode: "text",
  setValue: "text",
  selectOptions: "other",
  dispatchClick: "other",
  scroll: "other",
  assignBufferedFiles: "other",
  dropFiles: "other",
  endDrag: "other",
};
const registries = new Map<string, ElementRegistry>();

function getRegistry(request: InjectedRequest, reply: InjectedResponse): ElementRegistry {
  const registry = registries.get(request.caller) ?? createRegistry(request, reply);
  if (request.diffId !== undefined) getChangeTracker(registry).setDiffId(request.diffId);
  return registry;
}

function createRegistry({ caller, unusedPrefix }: InjectedRequest, reply: InjectedResponse): ElementRegistry {
  const [oldest] = registries;
  if (oldest && registries.size >= MAX_REGISTRIES) {
    registries.delete(oldest[0]);
    deleteChangeTracker(oldest[1]);
  }
  const registry = new ElementRegistry(unusedPrefix);
  registries.set(caller, registry);
  reply.usedPrefix = true;
  return registry;
}

function invokeMethod<Method extends MethodName>(
  { method, params, disclosure }: MethodRequest<Method>,
  context: InjectedCall,
): unknown {
  const invoke = (): unknown => methods[method](params, context);
  if (!disclosure || !DISCLOSING_METHODS.has(method)) return invoke();
  const { value, hasDisclosed } = readWithDisclosure(disclosure, invoke);
  // Later changes are measured against the masked lines, so that no later reply repeats a revealed value.
  if (hasDisclosed && method !== "getText") invoke();
  return value;
}

async function handleCall(json: string, ...nodes: Node[]): Promise<string> {
  const request = JSON.parse(json) as MethodRequest | ChunkedReply;
  if ("chunksId" in request) return JSON.stringify(readReplyChunk(request));
  const reply: InjectedResponse = {};
  const context: InjectedCall = {
    nodes,
    get registry(): ElementRegistry {
      return getRegistry(request, reply);
    },
  };
  try {
    installListeners();
    clearLabelCache();
    if (request.caller && request.method !== "getPageInfo") observeRoot(document);
    const inputKind = SYNTHETIC_INPUT_KINDS[request.method];
    if (inputKind) trackSyntheticInput(inputKind);
    reply.value = await invokeMethod(request, context);
    if (request.generateSelectorFor)
      reply.generatedSelector = generateSelector(request.generateSelectorFor.locator, reply.value, context.registry);
  } catch (error) {
    reply.failure =
      error instanceof InjectedScriptError
        ? { code: error.code, message: error.message }
        : { code: "internal", message: String(error) };
  }
  return JSON.stringify(storeIfLarge(reply));
}

function resolveNode(json: string): Node {
  const request = JSON.parse(json) as InjectedRequest;
  if (request.method === "readFileSizes") return createFileProbe();
  return unwrapForm(resolveLocator(request.params as Locator, getRegistry(request, {})).element);
}

const tabwireInjected = { call: handleCall, node: resolveNode };
export type InjectedGlobal = typeof tabwireInjected;

// A second injection, by a driver that attaches again, must not replace the instance that holds the uids.
if (!Object.hasOwn(globalThis, "tabwireInjected")) {
  Object.defineProperty(globalThis, "tabwireInjected", { value: tabwireInjected });
  excludeOwnTimers();
  installListeners();
}
