// Inserts text without key events. Editors with their own document model ignore `execCommand`, but all handle paste.
import { isCodeEditor } from "../forms/contenteditable.ts";
import { isHiddenInputProxy } from "../forms/field-kinds.ts";
import { interceptEvent } from "./input-interceptor.ts";
import { waitForNextTask } from "../dom/scheduling.ts";
import { getActiveElement } from "../dom/flat-tree.ts";

const EVENT_INIT = { bubbles: true, cancelable: true, composed: true };

/** Returns the focused element, unless the input interceptor expects another target. */
function getInsertionTarget(): Element | undefined {
  const probeEvent = new InputEvent("beforeinput", EVENT_INIT);
  interceptEvent(probeEvent);
  return probeEvent.defaultPrevented ? undefined : getActiveElement();
}

function dispatchPaste(editor: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  // Firefox ignores `clipboardData`, and has the next two members instead.
  const init = { ...EVENT_INIT, clipboardData, dataType: "text/plain", data: text };
  return !editor.dispatchEvent(new ClipboardEvent("paste", init));
}

/** Pastes into a code editor, which would auto-indent each typed line. Returns whether the editor handled the paste. */
export function pasteCode(text: string): boolean {
  const target = getInsertionTarget();
  return target !== undefined && (isHiddenInputProxy(target) || isCodeEditor(target)) && dispatchPaste(target, text);
}

/** Deletes the selection in a text field without a key event, which a page could apply to something else. */
export function deleteSelection(): void {
  const event = new InputEvent("beforeinput", { ...EVENT_INIT, inputType: "deleteContentBackward" });
  const target = getInsertionTarget();
  if (target?.dispatchEvent(event) && getActiveElement() === target) document.execCommand("delete");
}

/** For a driver that cannot insert text. */
export async function insertText(text: string): Promise<void> {
  const target = getInsertionTarget();
  if (!target || ((target as HTMLElement).isContentEditable && dispatchPaste(target, text))) return;
  // `execCommand` does not fire `beforeinput`.
  if (!target.dispatchEvent(new InputEvent("beforeinput", { ...EVENT_INIT, inputType: "insertText", data: text })))
    return;
  const runCommand = (command: string, value?: string): unknown =>
    getActiveElement() === target && document.execCommand(command, false, value);
  const lines = target.matches("input, textarea") ? [text] : text.split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    if (index > 0) {
      // An editor normalizes the DOM and the selection after each change.
      await waitForNextTask();
      runCommand("insertParagraph");
      await waitForNextTask();
    }
    if (line) runCommand("insertText", line);
  }
}
