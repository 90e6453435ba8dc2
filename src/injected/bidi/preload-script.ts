// Runs before the injected script, in the same sandbox, and polyfills what WebDriver BiDi lacks.
import { adoptRoots, findCandidateHosts } from "./shadow-host-candidates.ts";
import { emulateFocus, FOCUS_CHANGING_EVENTS, trackNativeFocus, syncFocus } from "./focus-emulation.ts";
import { emulateKeyActivation } from "./key-activation.ts";
import { detectBeforeUnloadDialog } from "./before-unload.ts";
import { findFocusedFrame, findFrameAtPoint } from "./input-routing.ts";
import { installUnthrottledTimers, delayWhileDialogOpen, runDueTimers } from "./background-timers.ts";
import { scrollIfHidden } from "./wheel-emulation.ts";

/**
 * A string is a notification from the injected script, a number requests a timer callback after that many ms, and
 * `true` announces a dialog.
 */
export type Send = (message: string | number | true) => void;

let send: Send;
let listenedRoot: Element | null | undefined;

const LISTENERS: Record<string, (event: never) => void> = {
  ...Object.fromEntries(FOCUS_CHANGING_EVENTS.map((type) => [type, syncFocus])),
  focus: trackNativeFocus,
  blur: trackNativeFocus,
  keypress: emulateKeyActivation,
  wheel: scrollIfHidden,
  beforeunload: (event: BeforeUnloadEvent) => detectBeforeUnloadDialog(event, () => send(true)),
};

function onEvent(event: Event): void {
  if (!event.isTrusted) return;
  LISTENERS[event.type]?.(event as never);
  if (event.type === "keyup" || event.type === "click") emulateKeyActivation(event);
}

/** Runs before each injected call, because `document.open()` removes every listener. */
function syncState(): void {
  if (listenedRoot !== document.documentElement) {
    listenedRoot = document.documentElement;
    for (const type of Object.keys(LISTENERS)) window.addEventListener(type, onEvent, { capture: true, passive: true });
  }
  syncFocus();
}

/** The sandbox looks up each global on the window, and creates a new wrapper for a function on every access. */
function cacheGlobals(): void {
  const { Element, HTMLElement, HTMLInputElement, ShadowRoot, SVGElement } = window;
  const getComputedStyle = window.getComputedStyle.bind(window);
  const globals = { Element, HTMLElement, HTMLInputElement, ShadowRoot, SVGElement, getComputedStyle };
  for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
}

function start(channel: Send, throttled: boolean): void {
  send = channel;
  Object.assign(globalThis, { tabwireNotify: send });
  cacheGlobals();
  emulateFocus();
  if (throttled) installUnthrottledTimers(send);
  syncState();
}

const tabwireBidi = {
  start,
  syncState,
  adoptRoots,
  findCandidateHosts,
  findFocusedFrame,
  findFrameAtPoint,
  delayWhileDialogOpen,
  runDueTimers,
};
export type BidiGlobal = typeof tabwireBidi;

Object.assign(globalThis, { tabwireBidi });
