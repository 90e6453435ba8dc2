// In a document without the focus, Firefox does not activate a button or a checkbox on Enter or Space.
import { waitForNextTask } from "../dom/scheduling.ts";
import { getActiveElement } from "../dom/flat-tree.ts";

const BUTTON_SELECTOR = "button,summary,input:is([type=button],[type=submit],[type=reset],[type=image])";
const SELECTOR_BY_KEY = new Map([
  ["Enter", BUTTON_SELECTOR],
  [" ", `${BUTTON_SELECTOR},input:is([type=checkbox],[type=radio])`],
]);

let pendingPress: { event: KeyboardEvent; target: Element } | undefined;

/** The capturing listener for trusted `keypress`, `keyup` and `click` events. */
export function emulateKeyActivation(event: Event): void {
  if (event.type === "keyup") return void clickAfterRelease(event);
  pendingPress = undefined;
  if (!(event instanceof KeyboardEvent) || document.hasFocus()) return;
  const [selector, target] = [SELECTOR_BY_KEY.get(event.key), getActiveElement()];
  if (selector && target?.matches(selector)) pendingPress = { event, target };
}

async function clickAfterRelease(release: Event): Promise<void> {
  const press = pendingPress;
  if (!press) return;
  // The page's listeners run first, and a native click resets `pendingPress`.
  await waitForNextTask();
  if (pendingPress !== press) return;
  pendingPress = undefined;
  const isCancelled = press.event.defaultPrevented || (press.event.key === " " && release.defaultPrevented);
  if (!isCancelled) (press.target as HTMLElement).click();
}
