import type { Protocol } from "devtools-protocol";
import { ignoreError } from "../../../utils/async.ts";
import type { FrameInfo } from "../../api/tab-driver.ts";
import type { FrameSession } from "./frame-session.ts";

interface Frame extends FrameInfo {
  frameSession: FrameSession;
}

/** A tab's frames and the session that currently owns each. */
export class FrameTree {
  readonly #frames = new Map<string, Frame>();
  readonly #mainFrameId: string;
  readonly #onRemoved: (frameId: string) => void;

  constructor(mainFrameId: string, onRemoved: (frameId: string) => void) {
    this.#mainFrameId = mainFrameId;
    this.#onRemoved = onRemoved;
  }

  get(frameId: string): Readonly<Frame> | undefined {
    return this.#frames.get(frameId);
  }

  /** Parents first. */
  list(): FrameInfo[] {
    const frames = [...this.#frames.values()].filter((frame) => frame.id === this.#mainFrameId);
    for (const frame of frames) frames.push(...this.#getChildren(frame.id));
    return frames.map(({ id, parentId, url, name }) => ({ id, parentId, url, name }));
  }

  watch(frameSession: FrameSession, { url, parentFrameId }: { url: string; parentFrameId?: string | undefined }): void {
    const { Page } = frameSession.session.cdp;
    this.#upsertFrame(frameSession, frameSession.rootFrameId, frameSession.parent && parentFrameId).url ||= url;
    Page.on("frameAttached", ({ frameId, parentFrameId }) => {
      // A frame that moved to a new process may be reported there before the old process reports `frameAttached`.
      const existingFrame = this.#frames.get(frameId);
      if (existingFrame) existingFrame.parentId = parentFrameId;
      else this.#upsertFrame(frameSession, frameId, parentFrameId).url = "about:blank";
    });
    Page.on("frameNavigated", ({ frame }) => {
      for (const child of this.#getChildren(frame.id)) this.#removeFrame(child);
      this.#updateFrame(frameSession, frame);
    });
    Page.on("navigatedWithinDocument", ({ frameId, url }) => {
      const frame = this.#frames.get(frameId);
      if (frame) frame.url = url;
    });
    Page.on("frameDetached", ({ frameId, reason }) => {
      const frame = this.#frames.get(frameId);
      if (reason === "swap") for (const child of this.#getChildren(frameId)) this.#removeIfOwnedBy(frameSession, child);
      else if (frame && frameId !== this.#mainFrameId) this.#removeFrame(frame);
    });
    frameSession.session.onEnd(() => void this.#releaseSession(frameSession));
  }

  /** Loads the frames that existed before the session started reporting events. */
  async load(frameSession: FrameSession): Promise<void> {
    const addSubtree = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): void => {
      const currentSession = this.#frames.get(frame.id)?.frameSession;
      if (
        currentSession?.rootFrameId !== frame.id ||
        currentSession === frameSession ||
        currentSession.session.ended.aborted
      )
        this.#updateFrame(frameSession, frame);
      childFrames.forEach(addSubtree);
    };
    const { frameTree } = await frameSession.session.cdp.Page.getFrameTree({}, { signal: frameSession.session.ended });
    addSubtree(frameTree);
    frameSession.onInitialFrame?.(frameTree.frame);
  }

  /** A frame's session also ends when the frame moves into its parent's process, which the parent reports next. */
  async #releaseSession(frameSession: FrameSession): Promise<void> {
    const parent = frameSession.parent?.session;
    if (!parent) return;
    await parent.cdp.Runtime.getIsolateId({}, { signal: parent.ended }).catch(ignoreError);
    for (const frame of this.#frames.values()) this.#removeIfOwnedBy(frameSession, frame);
  }

  #updateFrame(
    frameSession: FrameSession,
    { id, parentId, url, urlFragment = "", unreachableUrl, name = "" }: Protocol.Page.Frame,
  ): void {
    Object.assign(this.#upsertFrame(frameSession, id, parentId), {
      url: unreachableUrl ?? (url + urlFragment || "about:blank"),
      name,
    });
  }

  #upsertFrame(frameSession: FrameSession, id: string, parentId: string | undefined): Frame {
    const frame = this.#frames.get(id) ?? { id, url: "", name: "", frameSession };
    this.#frames.set(id, Object.assign(frame, { frameSession, parentId: parentId ?? frame.parentId }));
    return frame;
  }

  #getChildren(frameId: string): Frame[] {
    return [...this.#frames.values()].filter((frame) => frame.parentId === frameId);
  }

  #removeIfOwnedBy(frameSession: FrameSession, frame: Frame): void {
    if (frame.frameSession === frameSession) this.#removeFrame(frame);
  }

  #removeFrame(frame: Frame): void {
    for (const child of this.#getChildren(frame.id)) this.#removeFrame(child);
    this.#frames.delete(frame.id);
    this.#onRemoved(frame.id);
  }
}
