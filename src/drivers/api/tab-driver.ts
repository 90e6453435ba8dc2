import type { EventEmitter } from "node:events";
import type { ProtocolChannel } from "../../protocol/channel.ts";
import type { TabwireError } from "../../utils/errors.ts";
import type { FeatureLoader } from "./features.ts";
import type { RecordingEvents } from "./recorded-events.ts";
import type { NodeHandle, Viewport } from "./types.ts";

/** The binding that the driver adds to the isolated world. It takes one string; each call emits `injectedMessage`. */
export const NOTIFY_BINDING = "tabwireNotify";

export interface FrameInfo {
  id: string;
  parentId?: string | undefined;
  url: string;
  name: string;
}

export type Modifier = "Alt" | "Control" | "Meta" | "Shift";
export type MouseButton = "left" | "middle" | "right";

/** Coordinates are CSS pixels in the top frame's viewport. The driver tracks which buttons are pressed. */
export type MouseAction = { x: number; y: number } & (
  | { type: "move" }
  | { type: "down" | "up"; button: MouseButton; clickCount: number }
  | { type: "wheel"; deltaX: number; deltaY: number }
);

/** Modifier keys have their own actions; `modifiers` lists those that are pressed after this action. */
export interface KeyAction {
  type: "down" | "up";
  key: string;
  code: string;
  keyCode: number;
  /** The text that the key inserts, if any. */
  text?: string | undefined;
  modifiers: Modifier[];
}

export interface Dialog {
  type: "alert" | "confirm" | "prompt" | "beforeunload";
  message: string;
  defaultValue?: string | undefined;
}

export interface CaptureOptions {
  format: "png" | "jpeg" | "webp";
  /** 0 to 100. */
  quality?: number | undefined;
  /** In CSS pixels from the top left of the document; may extend beyond the viewport. Defaults to the viewport. */
  clip?: { x: number; y: number; width: number; height: number } | undefined;
  /** The factor by which `clip` is scaled down. Requires the `scaledCapture` capability. */
  scale?: number | undefined;
}

export interface ScriptCall {
  /** An expression or statements; top-level `await` works. A function is called with `args`. */
  source: string;
  args: ({ value: unknown } | { node: NodeHandle })[];
  userGesture: boolean;
}

export interface RequestStart {
  method: string;
  id: string;
  frameId: string | undefined;
  url: string;
  /** Lower case: `document`, `fetch`, `xhr`, `script`, `image`, `eventsource` and so on. */
  type: string;
}

/** An event caused by an action is emitted before the response to the next `callInjected` in that frame. */
export interface TabEvents extends RecordingEvents {
  /**
   * A cross-document navigation is about to start. A commit or an abort follows, unless a newer navigation supersedes
   * it.
   */
  navigationRequested: [event: { frameId: string; url: string }];
  /** If `error` is set, the browser's error page was committed and `url` is the URL that failed to load. */
  navigationCommitted: [
    event: { frameId: string; url: string; sameDocument: boolean; status?: number; error?: string },
  ];
  /** The current document remains, after a download, a 204, a dismissed `beforeunload` or a stop. */
  navigationAborted: [event: { frameId: string }];
  /** Follows each cross-document commit, including a restore from the back-forward cache. */
  lifecycle: [event: { frameId: string; state: "domcontentloaded" | "load" }];
  frameDetached: [frameId: string];
  injectedMessage: [message: string];
  requestStarted: [request: RequestStart];
  /** Finished or failed. A redirect neither ends a request nor starts another. */
  requestEnded: [requestId: string];
  dialogOpened: [dialog: Dialog];
  dialogClosed: [];
  /** The page requested a new tab or window. The driver's `targetCreated` may be emitted later. */
  popupRequested: [url: string];
  downloadStarted: [download: { url: string; filename: string }];
  /** Emitted only while `interceptFileChooser` is enabled. */
  fileChooser: [chooser: { frameId: string; node: NodeHandle; multiple: boolean }];
  /** The renderer crashed. Calls reject with `page_crashed` until a navigation starts a new renderer. */
  crashed: [];
  /** The tab closed or the session ended. */
  detached: [reason: TabwireError];
}

/** An attached tab. Calls issued without awaiting each other reach the page in call order. */
export interface TabDriver {
  readonly events: EventEmitter<TabEvents>;
  /** For a listener that is added after attachment, during which a popup can already start requests. */
  readonly openRequests: ReadonlyMap<string, RequestStart>;
  /** The tab's own protocol channel. */
  readonly channel: ProtocolChannel;
  readonly mainFrameId: string;
  readonly loadFeature: FeatureLoader;
  /**
   * Returns all known frames, including cross-site ones, parents first. Complete once any `callInjected` has resolved.
   */
  getFrames(): FrameInfo[];

  /** Runs `tabwireInjected.call(request, ...nodes)` once the frame has a document, and awaits its string result. */
  callInjected(frameId: string, request: string, nodes: NodeHandle[], signal: AbortSignal): Promise<string>;
  /** Runs `tabwireInjected.node(request)`, which returns a DOM node. */
  getInjectedNode(frameId: string, request: string, signal: AbortSignal): Promise<NodeHandle>;
  /** Returns the `iframe` element that owns `frameId` in the parent frame. */
  getFrameOwner(frameId: string, signal: AbortSignal): Promise<NodeHandle>;
  /**
   * Returns the frame's closed shadow roots, including nested ones. May omit those already returned for this document.
   */
  getClosedShadowRoots(frameId: string, signal: AbortSignal): Promise<NodeHandle[]>;
  /** Prefetches the state that `getClosedShadowRoots` would otherwise request first. */
  prefetchShadowRootSearch?(frameId: string, signal: AbortSignal): Promise<unknown>;
  /**
   * Runs a user script in the main world and awaits it. Returns JSON data or `undefined`; values that JSON cannot
   * represent (nodes, maps, sets, errors, bigints, NaN, cycles) are converted to readable data. Rejects with
   * `script_error` if the script throws.
   */
  evaluate(frameId: string, script: ScriptCall, signal: AbortSignal): Promise<unknown>;

  /** Resolves once the top frame's main thread has run a task. Never rejects because of a navigation. */
  ping(signal: AbortSignal): Promise<void>;
  /**
   * For a tab that does not respond to `ping`: resolves if a script is blocking it, and stays pending if the cause is
   * unknown.
   */
  confirmScriptRunning(signal: AbortSignal): Promise<void>;
  /** Terminates the running script and clears the top frame's timers. Requires the `stopScript` capability. */
  stopScript(signal: AbortSignal): Promise<void>;

  /**
   * `navigate`, `reload` and `traverseHistory` start a top-frame navigation; `events` reports its progress. A network
   * failure rejects with `navigation_failed`.
   */
  navigate(url: string, signal: AbortSignal): Promise<void>;
  reload(ignoreCache: boolean, signal: AbortSignal): Promise<void>;
  /** Returns false if the history has no such entry. */
  traverseHistory(delta: number, signal: AbortSignal): Promise<boolean>;
  stopLoading(signal: AbortSignal): Promise<void>;

  /**
   * Dispatches trusted input, pipelined and in order. With the `nativeDrag` capability, a drag also performs HTML5 drag
   * and drop.
   */
  dispatchMouseActions(actions: MouseAction[], modifiers: Modifier[], signal: AbortSignal): Promise<void>;
  /** Dispatches trusted key events to the focused frame. Editing shortcuts work on every platform. */
  dispatchKeyActions(actions: KeyAction[], signal: AbortSignal): Promise<void>;
  /** Replaces the selection as an input method would. Absent where the protocol has no such command. */
  insertText?(text: string, signal: AbortSignal): Promise<void>;
  setFiles(frameId: string, input: NodeHandle, paths: string[], signal: AbortSignal): Promise<void>;
  interceptFileChooser(enabled: boolean, signal: AbortSignal): Promise<void>;
  handleDialog(accept: boolean, promptText: string | undefined, signal: AbortSignal): Promise<void>;
  /** Requires the `focusEmulation` capability. Enabled on attach. */
  setFocusEmulation(enabled: boolean, signal: AbortSignal): Promise<void>;

  /** Base64 image data at the tab's device pixel ratio, never empty. Works in a background tab. */
  captureScreenshot(options: CaptureOptions, signal: AbortSignal): Promise<string>;
  /** `undefined` clears the viewport override. */
  setViewport(viewport: Viewport | undefined, signal: AbortSignal): Promise<void>;
  detach(): Promise<void>;
}
