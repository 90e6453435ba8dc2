// The passwords that were entered in one tab, by any means. They stay in memory, and are used only for masking.
import { isRecord, tryParseJson } from "../../utils/json.ts";
import { setBoundedEntry } from "../../utils/collections.ts";

const MAX_PASSWORDS = 30;
/** A shorter password prefix discloses little, and matches too much ordinary data. */
const MIN_SENT_DRAFT_LENGTH = 5;

export interface EnteredPassword {
  value: string;
  /** The field's `name` attribute, or "". */
  name: string;
  /** The hostname of the field's document. */
  host: string;
}

export class PasswordLog {
  onUpdate: (() => void) | undefined;
  private readonly committed = new Map<string, EnteredPassword>();
  /** The value being typed. Each keystroke replaces it, so that its prefixes are not kept. */
  private draft: EnteredPassword | undefined;

  list(): EnteredPassword[] {
    return [...this.committed.values(), ...(this.draft ? [this.draft] : [])];
  }

  /** Takes the JSON that the injected script's `reportField` sends. */
  addReport(json: string): void {
    const report = tryParseJson(json);
    if (!isRecord(report)) return;
    const entry = { value: String(report.value), name: String(report.name), host: String(report.host) };
    const { draft } = this;
    // Backspace must not discard a value that the page may have sent.
    if (report.isDraft && draft?.value.startsWith(entry.value)) return;
    if (draft && !entry.value.startsWith(draft.value)) this.commit(draft);
    this.draft = report.isDraft ? entry : undefined;
    if (!report.isDraft) this.commit(entry);
    this.onUpdate?.();
  }

  /** A page may send each prefix of a password as it is typed, for a strength check. */
  handleRequestStarted(): void {
    if (this.draft && this.draft.value.length >= MIN_SENT_DRAFT_LENGTH) this.commit(this.draft, true);
  }

  private commit(entry: EnteredPassword, isPrefix: boolean = false): void {
    // Prefixes must not evict whole passwords.
    if (isPrefix && this.committed.size >= MAX_PASSWORDS / 2) return;
    setBoundedEntry(this.committed, entry.value, entry, MAX_PASSWORDS);
  }
}
