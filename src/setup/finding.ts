export interface Finding {
  subject: string;
  /** A `note` does not affect any feature that is currently in use. */
  level: "ok" | "note" | "problem";
  text: string;
  fix?: string;
}

export type CheckResult = Omit<Finding, "subject">;

export function createOkResult(text: string): CheckResult {
  return { level: "ok", text };
}

export function createNoteResult(text: string, fix: string): CheckResult {
  return { level: "note", text, fix };
}

export function createProblemResult(text: string, fix?: string): CheckResult {
  return { level: "problem", text, ...(fix && { fix }) };
}
