import {
  computeClickPoints,
  isInViewport,
  toParentFramePoints,
  describePoint,
  assertEnabled,
} from "./input/actionability.ts";
import { updateBanner } from "./prompt-banner.ts";
import { computeChanges } from "./snapshot/diff.ts";
import { simplifyHtml } from "./content/simplify-html.ts";
import { waitForDragStart, waitForReorderAnimation, endDrag, getDropResult, startDragTracking } from "./input/drag.ts";
import { prepareField, readField, dispatchKeyUp, setValue } from "./forms/field-state.ts";
import { assignBufferedFiles, bufferFileChunk, readFileSizes } from "./forms/file-transfer.ts";
import { dropFiles, resolveFileTarget } from "./forms/file-upload.ts";
import { beginSubmitCheck, endSubmitCheck, trackFilledField } from "./forms/filled-fields.ts";
import { focusElement, getFocusedElement } from "./input/focus.ts";
import { getFrameOwner, registerFrameOwners } from "./dom/frame-owners.ts";
import { getPdfNotice } from "./content/pdf-notice.ts";
import {
  scrollForScreenshot,
  hideScrollbars,
  saveScroll,
  restoreScroll,
  getVisualViewport,
} from "./dom/screenshot-scroll.ts";
import { takeHitTargetResult } from "./input/input-interceptor.ts";
import { takeValidationMessage } from "./forms/constraint-validation.ts";
import { serializeHtml } from "./content/serialize-html.ts";
import { deleteSelection, insertText, pasteCode } from "./input/insert-text.ts";
import { hasBeforeUnloadPrompt } from "./event-listeners.ts";
import { hasUnsavedInput } from "./forms/unsaved-input.ts";
import { isVisibleOrLabelled, describeElementWithRow, resolveLocator } from "./selectors/resolve-locator.ts";
import { FRAME_MARKER, extractText } from "./content/markdown.ts";
import { selectOptions } from "./forms/native-select.ts";
import { findOption, isOptionSelected, inspectList } from "./forms/aria-listbox.ts";
import { reportPasswords } from "./forms/password-reports.ts";
import { markSecret } from "./forms/sensitive-fields.ts";
import type { InjectedApi, Locator } from "./protocol.ts";
import { InjectedScriptError } from "./errors.ts";
import { isDisabled } from "./aria/roles.ts";
import { readComputedStyle, getMatchedRules } from "./content/css-rules.ts";
import { getScrollContainerOverflow, scrollElement } from "./dom/scroll.ts";
import { clearRootCache, hasText, querySelectorAll } from "./selectors/selector-engine.ts";
import { getControlBoxes, takeSnapshot, warmUp } from "./snapshot/take-snapshot.ts";
import { waitForMutation, waitForNextFrame, waitForNextTask } from "./dom/scheduling.ts";
import { registerClosedRoot, getDocumentElement } from "./dom/flat-tree.ts";
import type { ElementRegistry } from "./snapshot/element-registry.ts";
import { isVisible } from "./dom/visibility.ts";
import { endActivityTracking, pollActivity, takeInputActivity } from "./settle/activity-tracker.ts";
import { findNearestCandidates } from "./settle/nearest-candidates.ts";

/** `registry` is created on first use, so that a call that needs no uids consumes no prefix. */
export interface InjectedCall {
  readonly registry: ElementRegistry;
  nodes: Node[];
}

type InjectedMethods = {
  [Method in keyof InjectedApi]: (
    params: Parameters<InjectedApi[Method]>[0],
    call: InjectedCall,
  ) => ReturnType<InjectedApi[Method]> | Promise<ReturnType<InjectedApi[Method]>>;
};

function resolveOptional(locator: Locator | undefined, call: InjectedCall): Element | undefined {
  return locator && resolveLocator(locator, call.registry).element;
}

/** For the methods that precede a click or a key press. */
function withSubmitCheck<T>(registry: ElementRegistry, result: T): T {
  beginSubmitCheck(registry);
  return result;
}

function findMainContent(): Element {
  const findSingle = (css: string): Element | undefined => {
    const matches = [...document.querySelectorAll(css)].filter(isVisible);
    return matches.length === 1 ? matches[0] : undefined;
  };
  return findSingle("article") ?? findSingle("main,[role=main]") ?? getDocumentElement();
}

export const methods: InjectedMethods = {
  getPageInfo: () => ({ url: location.href, title: document.title, readyState: document.readyState }),
  getViewportMetrics: () => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.scrollingElement ?? getDocumentElement();
    return {
      viewport: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight },
      page: { x: 0, y: 0, width: scrollWidth, height: scrollHeight },
      visualViewport: getVisualViewport(),
      clientSize: { width: clientWidth, height: clientHeight },
      pixelRatio: devicePixelRatio,
    };
  },
  registerShadowRoots: (_, { nodes }) => {
    const hasNewRoot = nodes.filter((node) => registerClosedRoot(node as ShadowRoot)).length > 0;
    if (hasNewRoot) clearRootCache();
    return hasNewRoot;
  },
  registerFrameOwners: ({ frameIds }, { nodes }) => registerFrameOwners(frameIds, nodes as Element[]),
  warmUp,
  takeSnapshot: (request, call) => takeSnapshot(call.registry, resolveOptional(request.scope, call), request),
  getChanges: ({ whole }, { registry }) => computeChanges(registry, whole),
  acknowledgeUids: ({ uids }, { registry }) => uids.forEach((uid) => registry.acknowledge(uid)),
  getText: ({ scope, format, mainContent }, call) => {
    const root = resolveOptional(scope, call) ?? (mainContent ? findMainContent() : getDocumentElement());
    if (format === "html") return { parts: [serializeHtml(root)] };
    const text = getPdfNotice() ?? extractText(root, { markdown: format === "markdown", mainContent });
    return {
      parts: text.split(FRAME_MARKER).map((part, index) => (index % 2 === 0 ? part : { frameId: part || undefined })),
    };
  },
  findElement: ({ locator }, { registry }) => resolveLocator(locator, registry).info,
  countMatches: ({ selector, describe }, call) => {
    const attached = querySelectorAll(selector);
    const visible = attached.filter(isVisibleOrLabelled);
    const lines = describe ? visible.slice(0, 4).map((element) => describeElementWithRow(element, call.registry)) : [];
    return {
      attached: attached.length,
      visible: visible.length,
      enabled: visible.filter((element) => !isDisabled(element)).length,
      lines,
    };
  },
  hasText: ({ text }) => hasText(text),
  waitForMutation,
  waitForNextFrame,

  computeClickPoints: async (request, { registry }) =>
    withSubmitCheck(registry, await computeClickPoints(request, registry)),
  toParentFramePoints: (request, { registry }) => toParentFramePoints(request, registry),
  describePoint: ({ point }, { registry }) => withSubmitCheck(registry, describePoint(point, registry)),
  getBoundingBox: async ({ locator, reveal }, { registry }) => {
    const { element, info } = resolveLocator(locator, registry);
    if (!isVisible(element)) throw new InjectedScriptError("not_visible", `${info.label} is not visible.`);
    if (reveal) {
      scrollForScreenshot(element);
      await waitForNextFrame();
    }
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, width, height };
  },
  saveScroll: ({ locator, frameId, append = false }, call) =>
    saveScroll(resolveOptional(locator, call) ?? getFrameOwner(frameId ?? "") ?? getDocumentElement(), append),
  hideScrollbars: ({ durationMs }) => hideScrollbars(durationMs),
  getScrollContainerOverflow,
  restoreScroll,
  scrollToStart: async () => {
    window.scrollTo({ left: 0, top: 0, behavior: "instant" });
    await waitForNextFrame();
  },
  getMatchedRules: ({ locator, pseudo }, { registry }) =>
    getMatchedRules(resolveLocator(locator, registry).element, pseudo),
  getComputedStyle: ({ locator, pseudo, extra }, { registry }) =>
    readComputedStyle(resolveLocator(locator, registry).element, pseudo, extra),
  getSimplifiedHtml: ({ scope }, call) => simplifyHtml(resolveOptional(scope, call) ?? getDocumentElement()),
  isInViewport: ({ locator }, { registry }) => isInViewport(resolveLocator(locator, registry).element),
  isHiddenInDom: ({ locator }, { registry }) => {
    const { element } = resolveLocator(locator, registry);
    return element.isConnected && !isVisibleOrLabelled(element);
  },
  getControlBoxes: (_, { registry }) => getControlBoxes(registry),
  collectInputResult: async ({ withChanges, isFilling = false }, call) => {
    const hitResult = takeHitTargetResult();
    await waitForNextTask();
    return {
      hitResult,
      activity: takeInputActivity(),
      blockedSubmit: endSubmitCheck(call.registry, isFilling),
      validationMessage: takeValidationMessage(call.registry),
      changes: withChanges ? computeChanges(call.registry, false) : undefined,
    };
  },
  pollActivity,
  endActivityTracking,
  findNearestCandidates: ({ locator }, { registry }) => findNearestCandidates(locator, registry),
  dispatchClick: ({ locator }, { registry }) => {
    const target = resolveLocator(locator, registry);
    assertEnabled(target);
    registry.addRecentTarget(target.element);
    beginSubmitCheck(registry);
    if (target.element instanceof HTMLElement) target.element.click();
    else target.element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }));
  },
  focusElement: ({ locator, forTyping }, { registry }) =>
    withSubmitCheck(registry, focusElement(locator, forTyping, registry)),
  getFocusedElement: (_, { registry }) => withSubmitCheck(registry, getFocusedElement(registry)),

  prepareField: (request, { registry }) => prepareField(request, registry),
  readField: async ({ locator, afterInput, withKeyUp, enteredText, isFilled }, { registry }) => {
    if (withKeyUp) dispatchKeyUp(resolveLocator(locator, registry).element);
    if (afterInput) await waitForNextTask();
    return readField(locator, enteredText, isFilled, registry);
  },
  reportPasswords,
  expectFieldValue: ({ locator, value }, { registry }) =>
    trackFilledField(resolveLocator(locator, registry).element, registry, value),
  markSecret: ({ locator }, { registry }) => {
    markSecret(resolveLocator(locator, registry).element);
    return { origin: window.origin };
  },
  insertText: ({ text, into }, { registry }) => {
    if (into) resolveLocator(into, registry);
    return insertText(text);
  },
  deleteSelection,
  pasteCode: ({ text }) => pasteCode(text),
  setValue: ({ locator, value }, { registry }) => setValue(resolveLocator(locator, registry), value),
  selectOptions: ({ locator, values }, { registry }) => ({
    expected: selectOptions(resolveLocator(locator, registry), values, registry),
  }),
  inspectList: ({ locator, value }, { registry }) => inspectList(resolveLocator(locator, registry).element, value),
  findOption: ({ locator, value, scroll }, { registry }) =>
    findOption(resolveLocator(locator, registry), value, scroll, registry),
  isOptionSelected: ({ locator, option, value }, { registry }) =>
    isOptionSelected(resolveLocator(locator, registry).element, registry.getEntryByUid(option)?.element.deref(), value),

  scroll: ({ locator, by, reveal }, call) => scrollElement(resolveOptional(locator, call), by, reveal, call.registry),
  resolveFileTarget: ({ locator }, { registry }) => resolveFileTarget(resolveLocator(locator, registry), registry),
  readFileSizes: (_, { nodes }) => readFileSizes(nodes[0] as HTMLInputElement),
  bufferFileChunk: ({ index, base64 }) => bufferFileChunk(index, base64),
  assignBufferedFiles: ({ files, chunkCount }, { nodes }) =>
    assignBufferedFiles(nodes[0] as HTMLInputElement, files, chunkCount),
  dropFiles: ({ locator, files }, { registry }) => dropFiles(resolveLocator(locator, registry).element, files),
  startDragTracking: ({ emulate }) => startDragTracking(emulate),
  waitForDragStart: ({ timeoutMs }) => waitForDragStart(timeoutMs),
  waitForReorderAnimation: ({ timeoutMs }) => waitForReorderAnimation(timeoutMs),
  endDrag: async () => {
    await waitForNextTask();
    return endDrag();
  },
  getDropResult,
  updateBanner,
  hasBeforeUnloadPrompt,
  hasUnsavedInput,
};
