// The interface between the engine and the injected script. Types only, and none from the DOM.
import type { FrameSnapshot, SnapshotChanges, SnapshotRequest } from "../isomorphic/snapshot-messages.ts";
import type { GeneratedSelector } from "../isomorphic/recorded-element.ts";
import type { ActivityReport } from "./settle/activity-report.ts";

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}

/** `resolvedUid` refers to an element that the same call has already validated. */
export type Locator = { uid: string } | { selector: string } | { resolvedUid: string };
/** The scroll alignment: block, then inline. */
export type Alignment = "center" | "start" | "end" | "start end" | "end start";

export interface InjectedFailure {
  code:
    | "ambiguous"
    | "covered"
    | "disabled"
    | "internal"
    | "invalid_input"
    | "not_editable"
    | "not_found"
    | "not_visible"
    | "stale_uid"
    | "too_large"
    | "unsupported"
    | "value_rejected";
  message: string;
}

export interface ElementInfo {
  uid: string;
  role: string;
  /** Its role and quoted name, for display only. */
  label: string;
  note?: string | undefined;
}

export type BannerAnswer = "done" | "declined";

export interface ClickPointsRequest {
  locator: Locator;
  /** `press` also requires the element to be enabled, and installs the hit-target interceptor. */
  purpose: "press" | "point";
  /** Scroll the element to this alignment first, even if it is in the viewport. */
  align?: Alignment | undefined;
}
export interface ClickPoints extends ElementInfo {
  /** Points that hit the element, best first. */
  points: Point[];
  scrolled: boolean;
}

export interface FieldRequest {
  /** The text that is about to replace the content of the field. */
  value?: string | undefined;
  locator: Locator;
  align?: Alignment | undefined;
}
/** Each kind has a row in forms/field-behaviors.ts and in page/forms/field-strategies.ts. */
export type FieldKind = "text" | "rich" | "direct" | "select" | "toggle" | "list" | "stepper";
export interface FieldInfo extends ElementInfo {
  kind: FieldKind;
  /** Points that hit the field, for hit testing in ancestor frames. */
  points: Point[];
  isEmpty: boolean;
}
export interface FieldState {
  value: string;
  isEmpty: boolean;
  /** The nearest `lang` attribute, which decides the decimal mark. */
  language?: string | undefined;
  /** The number of inputs over which the page distributed `enteredText`, as it does with a one-time code. */
  segmentCount?: number | undefined;
  /** The page converted `enteredText` to a tag beside the field. */
  isConsumedAsTag: boolean;
  /** The value must be redacted. */
  secret: boolean;
  /** The value must match exactly, as a password must. */
  exact: boolean;
  /** The editor is virtualized, and `…` replaces the text that is not rendered. */
  partial: boolean;
  maxLength?: number | undefined;
  /** The field accepts typed text. */
  editable: boolean;
  focused: boolean;
  connected: boolean;
}

/**
 * `intercepted`: the event reached another element, and was blocked. `moved`: the target moved between press and
 * release.
 */
export type HitTargetResult =
  | { outcome: "hit" | "no event" | "moved" | "press only" }
  | { outcome: "intercepted"; receiver: string };

interface PageInfo {
  url: string;
  title: string;
  readyState: string;
}
export interface ViewportMetrics {
  viewport: Box;
  /** The visual viewport under pinch zoom. `undefined` if it equals the layout viewport. */
  visualViewport?: (Box & { zoom: number }) | undefined;
  /** The viewport without its scrollbars. */
  clientSize: { width: number; height: number };
  page: Box;
  pixelRatio: number;
}
interface ScrollPosition extends Point {
  maxX: number;
  maxY: number;
}

export interface StyleRule {
  selector: string;
  /** 0 for the element's own rule, 1 for its parent's, and so on. */
  depth: number;
  /** From the browser's own stylesheet. */
  builtIn?: boolean | undefined;
  source?: string | undefined;
  line?: number | undefined;
  layer?: string | undefined;
  /** The at-rules and selectors around it. */
  conditions: string[];
  /** One of the conditions could not be tested. */
  uncertain?: boolean | undefined;
  /** An invalid declaration has no longhands. */
  declarations: { name: string; value: string; important: boolean; longhands: string[] }[];
}
export interface MatchedRules {
  rules: StyleRule[];
  /** In the order of their first mention. */
  layers: string[];
  unreadable: string[];
}

export interface InjectedApi {
  getPageInfo(): PageInfo;
  getViewportMetrics(): ViewportMetrics;
  /** Takes the shadow roots as node arguments. Returns whether any was new. */
  registerShadowRoots(): boolean;
  /** Takes the owner elements as node arguments. */
  registerFrameOwners(request: { frameIds: string[] }): void;
  /**
   * Walks the start of the document and discards the result, so that the walker is JIT-compiled for the first snapshot.
   */
  warmUp(): void;
  takeSnapshot(request: SnapshotRequest & { scope?: Locator | undefined }): FrameSnapshot;
  getChanges(request: { whole: boolean }): SnapshotChanges;
  /** The caller has been shown the new fingerprints of these uids. */
  acknowledgeUids(request: { uids: string[] }): void;
  getText(request: { scope?: Locator | undefined; format: "markdown" | "text" | "html"; mainContent: boolean }): {
    parts: (string | { frameId: string | undefined })[];
  };
  findElement(request: { locator: Locator }): ElementInfo;
  countMatches(request: { selector: string; describe: boolean }): {
    attached: number;
    visible: number;
    enabled: number;
    lines: string[];
  };
  hasText(request: { text: string }): boolean;
  /** Resolves on the next DOM mutation or after a short timeout, because styles and layout can change without one. */
  waitForMutation(): void;
  waitForNextFrame(): void;

  computeClickPoints(request: ClickPointsRequest): ClickPoints;
  /** Converts points in a child frame to this frame's coordinates. */
  toParentFramePoints(request: { frameId: string; points: Point[]; hitTest: boolean; intercept: boolean }): Point[];
  /** Returns the element at a point, or the child frame and the point in its coordinates. */
  describePoint(request: { point: Point }): ElementInfo | { frameId: string | undefined; point: Point };
  getBoundingBox(request: { locator: Locator; reveal: boolean }): Box;
  /**
   * Saves the scroll positions of the ancestors of an element, of a child frame, or of the page. `append` keeps those
   * already saved.
   */
  saveScroll(request: { locator?: Locator | undefined; frameId?: string | undefined; append?: boolean }): void;
  hideScrollbars(request: { durationMs: number }): void;
  /** Returns the hidden height of the container that scrolls instead of the page. */
  getScrollContainerOverflow(): number;
  restoreScroll(): void;
  scrollToStart(): void;
  getMatchedRules(request: { locator: Locator; pseudo: string | undefined }): MatchedRules;
  /** `ancestors` starts with the element itself. */
  getComputedStyle(request: { locator: Locator; pseudo: string | undefined; extra: string[] }): {
    values: Record<string, string>;
    ancestors: string[];
  };
  getSimplifiedHtml(request: { scope?: Locator | undefined }): string;
  isInViewport(request: { locator: Locator }): boolean;
  /** Whether the element is connected but not visible. */
  isHiddenInDom(request: { locator: Locator }): boolean;
  getControlBoxes(): { uid: string; box: Box }[];
  /** Waits for the page's input handlers, and removes the interceptor. */
  collectInputResult(request: { withChanges: boolean; isFilling?: boolean }): {
    /** The error message, if a submission was blocked because a filled value had changed. */
    blockedSubmit?: string | undefined;
    hitResult: HitTargetResult;
    /** Absent if the document received no input. */
    activity?: ActivityReport | undefined;
    validationMessage?: string | undefined;
    changes?: SnapshotChanges | undefined;
  };
  /** Reports the activity since the previous report. With `isNewDocument`, since the document's creation. */
  pollActivity(request: { isNewDocument: boolean }): ActivityReport;
  /** Later activity is the page's background behaviour. */
  endActivityTracking(): void;
  /** Describes usable elements that resemble a selector with no match, or are close to a hidden or disabled element. */
  findNearestCandidates(request: { locator: Locator }): string[];
  dispatchClick(request: { locator: Locator }): void;
  /** `isEndUnrendered`: the editor is virtualized, so only a key press can move its caret to the end. */
  focusElement(request: { locator: Locator; forTyping: boolean }): ElementInfo & { isEndUnrendered?: boolean };
  /** Returns the focused element, or the child frame that contains it. */
  getFocusedElement(): ElementInfo | { frameId: string | undefined } | undefined;

  prepareField(request: FieldRequest & { select: boolean }): FieldInfo;
  /** `enteredText` is the text that the caller has just entered. */
  readField(request: {
    locator: Locator;
    afterInput: boolean;
    withKeyUp?: boolean;
    /** Tracks the value, so that a later change to it blocks a submission. */
    isFilled: boolean;
    enteredText?: string | undefined;
  }): FieldState;
  /** Returns the document's origin, which differs from its URL's in a sandboxed or blank frame. */
  reportPasswords(request: undefined): void;
  markSecret(request: { locator: Locator }): { origin: string };
  /** Blocks the next submission unless the field has `value` by then. */
  expectFieldValue(request: { locator: Locator; value: string }): void;
  /** With `into`, throws unless this document contains that element. */
  insertText(request: { text: string; into?: Locator }): void;
  deleteSelection(): void;
  pasteCode(request: { text: string }): boolean;
  /** If `lastKey` is returned, the field needs one press of that key to reach the value. */
  setValue(request: { locator: Locator; value: string }): { expected: string; lastKey?: string | undefined };
  selectOptions(request: { locator: Locator; values: string[] }): { expected: string };
  inspectList(request: { locator: Locator; value: string }): { open: boolean; searchable: boolean };
  findOption(request: {
    locator: Locator;
    value: string;
    scroll: boolean;
  }): ElementInfo & { selected: boolean; multiple: boolean };
  isOptionSelected(request: { locator: Locator; option: string; value: string }): boolean;

  scroll(request: { locator?: Locator | undefined; by?: Point | undefined; reveal: boolean }): {
    label: string;
    position: ScrollPosition;
    outcome: "moved" | "reverted" | "unchanged";
    /** Nothing was scrolled, because the element may handle wheel events itself. */
    ownsWheel: boolean;
  };
  resolveFileTarget(request: {
    locator: Locator;
  }): ElementInfo & { input?: { uid: string; multiple: boolean } | undefined };
  /** Takes a file input as its node. Requested through `node`, it gives a new detached one. */
  readFileSizes(): number[];
  bufferFileChunk(request: { index: number; base64: string }): void;
  /** Takes the file input as its node. */
  assignBufferedFiles(request: { files: FileMetadata[]; chunkCount: number }): void;
  /** Returns whether the element accepted the drop. */
  dropFiles(request: { locator: Locator; files: { name: string; type: string; base64: string }[] }): boolean;
  /** With `emulate`, HTML5 drag events are synthesized, for a browser without native drag support. */
  startDragTracking(request: { emulate: boolean }): void;
  waitForDragStart(request: { timeoutMs: number }): void;
  waitForReorderAnimation(request: { timeoutMs: number }): boolean;
  endDrag(): { html5: boolean; dropped: boolean; wasIgnored: boolean };
  /** `reverted`: the page moved the item on the drop, and has since moved it back. */
  getDropResult(): "changed" | "reverted" | "unchanged";
  updateBanner(request: { message?: string | undefined }): BannerAnswer | undefined;
  hasBeforeUnloadPrompt(): boolean;
  hasUnsavedInput(request: { submittedHashes: number[] }): boolean;
}

/** Which masked values a call may read besides ordinary ones. Passwords are never among them. */
export type Disclosure = "personal" | "credentials";

export interface FileMetadata {
  name: string;
  type: string;
  size: number;
  lastModified: number;
}

export interface InjectedRequest {
  method: keyof InjectedApi;
  params: unknown;
  /** Each caller has its own uids. */
  caller: string;
  /** The uid prefix to use if this caller has none in this document yet. */
  unusedPrefix: string;
  disclosure?: Disclosure | undefined;
  /** Changes when the caller has been shown the changed lines that were last computed. */
  diffId?: number | undefined;
  /** Requests `generatedSelector` in the response. */
  generateSelectorFor?: { locator: Locator | undefined } | undefined;
}
export interface InjectedResponse {
  value?: unknown;
  failure?: InjectedFailure;
  usedPrefix?: boolean;
  generatedSelector?: GeneratedSelector | undefined;
}
