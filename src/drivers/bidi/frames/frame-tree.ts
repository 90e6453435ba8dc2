import type * as Bidi from "../../../../generated/bidi/types.ts";
import type { FrameInfo } from "../../api/tab-driver.ts";

/** A tab's frames, parents first. */
export class FrameTree {
  readonly mainFrameId: string;
  readonly #frames = new Map<string, FrameInfo>();

  constructor(tree: Bidi.BrowsingContext.Info) {
    this.mainFrameId = tree.context;
    this.add(tree, undefined);
  }

  /** Adds the frame and its descendants, and returns their ids. */
  add({ context: id, url, children }: Bidi.BrowsingContext.Info, parentId: string | undefined): string[] {
    this.#frames.set(id, { id, parentId, url, name: "" });
    return [id, ...(children ?? []).flatMap((child) => this.add(child, id))];
  }

  /** Removes the frame and its descendants, and returns their ids. */
  remove(id: string): string[] {
    return this.#frames.delete(id) ? [...this.getChildIds(id).flatMap((child) => this.remove(child)), id] : [];
  }

  update(id: string, change: Partial<Pick<FrameInfo, "url" | "name">>): void {
    const frame = this.#frames.get(id);
    if (frame) this.#frames.set(id, { ...frame, ...change });
  }

  has(id: string | null | undefined): id is string {
    return this.#frames.has(id ?? "");
  }

  get(id: string): FrameInfo | undefined {
    return this.#frames.get(id);
  }

  getChildIds(parentId: string): string[] {
    return this.list().flatMap((frame) => (frame.parentId === parentId ? frame.id : []));
  }

  list(): FrameInfo[] {
    return [...this.#frames.values()];
  }
}
