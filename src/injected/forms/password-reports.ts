// Reports the values of password fields to the engine, which masks them in URLs and network traffic.
import { isPasswordField } from "./sensitive-fields.ts";

declare const tabwireNotify: ((message: string) => void) | undefined;

const MAX_SCANNED_INPUTS = 500;
const MAX_PASSWORD_LENGTH = 1024;
/** A prefilter that avoids computing the style of most inputs. */
const PASSWORD_CANDIDATE_SELECTOR = "input:is([type=password],[autocomplete*=password],[name*=pass i],[id*=pass i])";

function reportField(field: EventTarget | undefined, isDraft: boolean): void {
  if (!(field instanceof HTMLInputElement) || typeof tabwireNotify !== "function") return;
  const { value, name } = field;
  if (value === "" || value.length > MAX_PASSWORD_LENGTH) return;
  if (!isPasswordField(field, field.labels?.[0]?.textContent ?? "")) return;
  tabwireNotify(`password ${JSON.stringify({ value, name: name.slice(0, 80), host: location.hostname, isDraft })}`);
}

/** A script sets a value without an event, so the fields are also read whenever the page may be about to send them. */
export function reportPasswords(): void {
  for (const field of [...document.querySelectorAll(PASSWORD_CANDIDATE_SELECTOR)].slice(0, MAX_SCANNED_INPUTS))
    reportField(field, false);
}

export function reportPasswordsOnEvent(event: Event): void {
  const [target] = event.composedPath();
  const isEnter = event.type === "keydown" && (event as KeyboardEvent).key === "Enter";
  if (event.type === "keydown" && !isEnter) return;
  reportField(target, event.type === "input");
  if (event.type !== "input") reportPasswords();
}

export const PASSWORD_EVENTS = ["input", "change", "click", "keydown", "submit", "formdata"];
