import type { EventEmitter } from "node:events";
import { NOTIFY_BINDING, type TabEvents } from "../../api/tab-driver.ts";
import type { FrameSession } from "./frame-session.ts";

/** Forwards the page events that need no state. */
export function forwardPageEvents(frameSession: FrameSession, events: EventEmitter<TabEvents>): void {
  const { Inspector, Page, Runtime } = frameSession.session.cdp;
  Page.on("windowOpen", ({ url }) => events.emit("popupRequested", url));
  Page.on("frameRequestedNavigation", ({ url, disposition }) => {
    if (disposition === "newTab" || disposition === "newWindow") events.emit("popupRequested", url);
  });
  Page.on("fileChooserOpened", ({ frameId, backendNodeId, mode }) => {
    if (backendNodeId === undefined) return;
    events.emit("fileChooser", { frameId, node: { nodeId: backendNodeId }, multiple: mode === "selectMultiple" });
  });
  Runtime.on("bindingCalled", ({ name, payload }) => {
    if (name === NOTIFY_BINDING) events.emit("injectedMessage", payload);
  });
  if (frameSession.parent) return;

  // Every frame's dialogs are reported to the top session.
  Page.on("javascriptDialogOpening", ({ type, message, defaultPrompt }) => {
    events.emit("dialogOpened", { type, message, ...(type === "prompt" && { defaultValue: defaultPrompt }) });
  });
  Page.on("javascriptDialogClosed", () => events.emit("dialogClosed"));
  Inspector.on("targetCrashed", () => events.emit("crashed"));
  frameSession.session.onEnd((reason) => events.emit("detached", reason));
}
