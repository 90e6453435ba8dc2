// The single dispatch path for calls from all front ends.
import { runCall } from "./run-call.ts";
import { registry } from "../../../generated/tools/registry.ts";
import type { ToolName } from "../../../generated/tools/types.ts";
import { TabwireError } from "../../utils/errors.ts";
import { isRecord } from "../../utils/json.ts";
import { createPacer } from "../../utils/large-values.ts";
import { formatSuggestions } from "../../utils/suggestions.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import { getUnsupportedReason } from "../../drivers/api/capabilities.ts";
import type { BrowserOptions } from "../../drivers/api/browser-options.ts";
import { withCrashDetection } from "../../page/health/responsiveness.ts";
import { PageSession } from "../../page/page-session.ts";
import type { TargetManager } from "../targets/target-manager.ts";
import { ToolCall } from "./tool-call.ts";
import type { BrowserToolContext, PageToolContext } from "./tool-context.ts";
import type { EngineStatus, ToolResponse } from "../types.ts";
import { getFieldDisclosure, isFromProgram, rejectMaskMarkers, shouldRevealResult } from "../redaction/disclosure.ts";
import { acquirePage } from "../targets/acquire-page.ts";
import { checkPath } from "../policy/file-access.ts";
import type { LoadedTool } from "./tool-handler.ts";
import { getSegmentSizes, maskContent, type SegmentSizes } from "../redaction/incremental-redaction.ts";
import { maskTraffic, maskTrafficPasswords } from "../redaction/network-redaction.ts";
import type { SecretRedactor } from "../redaction/secret-redactor.ts";
import { recordCall } from "../callers/record-call.ts";
import { formatResponse } from "./format-response.ts";
import { saveFile } from "../artifacts.ts";
import { findFrameId, resolveRecord, splitTarget } from "../targets/resolve-target.ts";
import { checkToolPolicy } from "../policy/tool-policy.ts";
import { checkPaths, validateInput } from "./validate-input.ts";
import type { ValidInput } from "./types.ts";
import type { CallHooks } from "./call-hooks.ts";
import { findFirstUid, getStringValue } from "./tool-input.ts";

/** What a call needs from the engine. */
export interface DispatchHost {
  readonly browserOptions: BrowserOptions;
  readonly hooks: CallHooks;
  readonly secrets: SecretRedactor;
  readonly browser: TargetManager | undefined;
  ensureBrowser(call: ToolCall): Promise<TargetManager>;
  getStatus(): EngineStatus;
}

const loadedTools = new Map<string, Promise<LoadedTool>>();

function isToolName(name: string): name is ToolName {
  return Object.hasOwn(registry, name);
}

function loadTool(name: string): Promise<LoadedTool> {
  if (!isToolName(name)) {
    throw new TabwireError(
      "unknown_tool",
      `There is no tool ${quoteString(truncate(name, 100))}.${formatSuggestions(name, Object.keys(registry))}`,
    );
  }
  const tool = loadedTools.get(name) ?? registry[name]();
  loadedTools.set(name, tool);
  return tool;
}

export function dispatchCall(
  host: DispatchHost,
  call: ToolCall,
  name: string,
  rawInput: unknown,
): Promise<ToolResponse> {
  return runCall(host, call, { name, input: rawInput }, async () => {
    const tool = await loadTool(name);
    const { definition } = tool;
    checkToolPolicy(definition, rawInput, call.info.policy);
    const input = validateInput(definition, rawInput);
    if (shouldRevealResult(call, definition, input)) call.enableReveal();
    rejectMaskMarkers(definition, input);
    const unsupportedReason = definition.needs && getUnsupportedReason(host.browserOptions, definition.needs);
    if (unsupportedReason)
      throw new TabwireError("unsupported", `${name} cannot run in this browser. ${unsupportedReason}`);
    // The default timeout starts after the browser is open, because opening has its own timeouts and can wait for the
    // user.
    if (input.timeoutMs !== undefined) call.startExplicitTimeout(name, input.timeoutMs);
    await checkPaths(definition, input, call);
    const browser = definition.standalone ? undefined : await host.ensureBrowser(call);
    call.startTimeout(name, definition.timeoutMs);

    const context = createBrowserToolContext(host, call, tool, browser);
    await host.hooks.beforeCall(context, input);
    const { handlerContext, runHandler } = await bindHandler(context, tool, input);
    const result = await recordCall(handlerContext, definition, rawInput, host.hooks, async () => {
      try {
        return await runHandler();
      } finally {
        await call.runResponseChecks();
      }
    });
    call.notes.unshift(...call.caller.pendingNotes.splice(0));
    return formatResponse(tool, result, call, host.secrets);
  });
}

async function bindHandler(
  context: BrowserToolContext,
  tool: LoadedTool,
  input: ValidInput,
): Promise<{ handlerContext: BrowserToolContext | PageToolContext; runHandler: () => unknown }> {
  if (tool.scope === "browser") return { handlerContext: context, runHandler: () => tool.handler(input, context) };
  const pageContext = await createPageToolContext(context, tool, input);
  return {
    handlerContext: pageContext,
    runHandler: () => withCrashDetection(pageContext.page, () => tool.handler(input, pageContext)),
  };
}

function createBrowserToolContext(
  host: DispatchHost,
  call: ToolCall,
  tool: LoadedTool,
  browser: TargetManager | undefined,
): BrowserToolContext {
  const { definition } = tool;
  const { caller, info, options } = call;
  const getSizes = (): SegmentSizes => getSegmentSizes(host.secrets.maxLength);
  return {
    call,
    caller,
    get browser(): TargetManager {
      if (browser) return browser;
      throw new TabwireError("internal", `${definition.name} is standalone, so it must use openBrowser.`);
    },
    openBrowser: host.browser,
    getStatus: () => host.getStatus(),
    acquirePage: async (record, lease) => {
      const page = await acquirePage(browser ?? (await host.ensureBrowser(call)), record, call, definition, lease);
      host.secrets.watchPasswords(page.tab.logs.secretFields.passwords);
      const registerSecrets = async (): Promise<void> => host.secrets.registerSiteSecrets(info.policy, page.url);
      await registerSecrets();
      // The call may navigate to another site.
      call.addResponseCheck(registerSecrets);
      return page;
    },
    runTool: (name, input, { form = "value", signal = call.signal, onNewView } = {}) => {
      // If a nested call has `reveal`, the outer call must not mask its result again.
      if (isRecord(input) && input.reveal === true) call.enableReveal();
      const nestedOptions = {
        ...options,
        form,
        signal,
        onNewView,
        spentMs: 0,
        isDirectToolCall: false,
        isFromProgram: isFromProgram(call) || definition.runsProgram,
      };
      return dispatchCall(host, new ToolCall(caller, info, nestedOptions, host.secrets), name, input);
    },
    readPage: async (record, { lease, timeoutMs }, read) => {
      const nestedCall = new ToolCall(caller, info, { ...options, signal: call.signal, spentMs: 0 }, host.secrets);
      // The outer call may hold the tab's queue.
      const traits = { effect: "read", skipsQueue: true, leavesPage: false, worksWhenBlocked: false } as const;
      const nestedTool = { ...tool, definition: { ...definition, ...traits } };
      nestedCall.startTimeout(definition.name, timeoutMs);
      const result = await runCall(host, nestedCall, { name: "readPage", input: undefined }, async () => {
        const page = await createBrowserToolContext(host, nestedCall, nestedTool, browser).acquirePage(record, lease);
        const value = await read(page);
        await nestedCall.runResponseChecks();
        return value;
      });
      call.notes.push(...nestedCall.notes.filter((note) => !call.notes.includes(note)));
      return result;
    },
    getDefinition: async (name) => (await loadTool(name)).definition,
    redact: (value) => host.secrets.redactValue(value, true),
    save: async (path, data) => {
      await call.runResponseChecks();
      const content = maskContent(data, (text) => host.secrets.redactText(text), createPacer(call.signal), getSizes());
      // Checks `path` again, because a symbolic link may have been created there since the call began.
      return saveFile(await checkPath(path, "write", info), content, info);
    },
    maskText: (text) => host.secrets.redactResponseText(text, call.reveal),
    getSegmentSizes: getSizes,
    redactTraffic: (traffic) =>
      (call.reveal ? maskTrafficPasswords : maskTraffic)(
        host.secrets.redactValue(traffic, call.reveal),
        call.secretFields,
      ),
  };
}

async function createPageToolContext(
  context: BrowserToolContext,
  { definition }: LoadedTool,
  input: ValidInput,
): Promise<PageToolContext> {
  const { browser, call } = context;
  const { target, lease } = input;
  const uid = findFirstUid(definition, input);
  const label = getStringValue(input, definition.labelInput);
  const record = await resolveRecord(browser, call, { target, lease, uid, label }, definition.opensTab ?? false);
  const mainPage = await context.acquirePage(record, lease);
  call.setSecretFields(mainPage.tab.logs.secretFields);
  const framePattern = splitTarget(target).frame;
  const page =
    framePattern === undefined
      ? mainPage
      : new PageSession(mainPage.tab, call, await findFrameId(mainPage, framePattern));
  page.disclosure = getFieldDisclosure(call, definition, input);
  return { ...context, record, page };
}
