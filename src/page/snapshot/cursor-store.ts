import { TabwireError } from "../../utils/errors.ts";
import { setBoundedEntry } from "../../utils/collections.ts";
import type { PageSession } from "../page-session.ts";

const MAX_RESULTS_PER_TAB = 4;
let lastResultId = 0;

/** Stores a tab's most recent long results, so that all pages of one result come from the same capture. */
export class CursorStore<Content> {
  private readonly results = new Map<number, { callerId: string; content: Content }>();

  /** Returns a function that creates the cursor for a position in `content`. */
  store(page: PageSession, content: Content): (position: number) => string {
    const id = ++lastResultId;
    setBoundedEntry(this.results, id, { callerId: page.call.callerId, content }, MAX_RESULTS_PER_TAB);
    return (position) => `${id}:${position}`;
  }

  resume(
    page: PageSession,
    cursor: string,
  ): { content: Content; position: number; createCursor: (position: number) => string } {
    const [, id, position] = /^(\d+):(\d+)$/.exec(cursor) ?? [];
    const entry = this.results.get(Number(id));
    if (entry?.callerId !== page.call.callerId) {
      throw new TabwireError(
        "invalid_input",
        "That cursor is not from a recent reply for this tab. Call again without it.",
      );
    }
    return { content: entry.content, position: Number(position), createCursor: (next) => `${id}:${next}` };
  }
}
