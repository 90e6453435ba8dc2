// The banner of ask_human. It is the only thing that the injected script adds to a page, and lasts while that call
// waits.
import type { BannerAnswer } from "./protocol.ts";

const POLL_TIMEOUT_MS = 500;
/** A banner that is no longer polled, for example because tabwire was killed, removes itself. */
const EXPIRY_MS = 5000;

let host: HTMLElement | undefined;
let answer: BannerAnswer | undefined;
let resolveWait: (() => void) | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;

/** Styles are set through the CSSOM, which a page's content security policy does not limit. */
function createElement(tag: string, style: string, text: string = ""): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

function createButton(text: string, value: BannerAnswer): HTMLElement {
  const element = createElement("button", "font:inherit;width:88px;height:36px;flex:none;cursor:pointer", text);
  element.addEventListener("click", (event) => {
    if (!event.isTrusted) return;
    answer = value;
    resolveWait?.();
  });
  return element;
}

function createBanner(message: string): HTMLElement {
  const outer = createElement("div", "all:initial;position:fixed;inset:auto 0 0 0;z-index:2147483647");
  const bar = createElement(
    "div",
    "display:flex;gap:12px;align-items:flex-end;padding:12px;background:#1c2b4a;color:#fff;font:15px/24px system-ui,sans-serif",
  );
  bar.role = "alert";
  const label = createElement("span", "flex:1;padding:6px 0;overflow-wrap:anywhere", `Your agent asks: ${message}`);
  bar.append(label, createButton("Decline", "declined"), createButton("Done", "done"));
  outer.attachShadow({ mode: "closed" }).append(bar);
  outer.popover = "manual";
  return outer;
}

function removeBanner(): undefined {
  host?.remove();
  return (host = answer = undefined);
}

/** Shows `message` and waits up to POLL_TIMEOUT_MS for the user's answer. Without `message`, removes the banner. */
export async function updateBanner({ message }: { message?: string | undefined }): Promise<BannerAnswer | undefined> {
  clearTimeout(expiry);
  if (message === undefined) return removeBanner();
  expiry = setTimeout(removeBanner, EXPIRY_MS);
  host ??= createBanner(message);
  // Everything outside a modal dialog is inert.
  const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.documentElement;
  if (parent && host.parentNode !== parent) parent.appendChild(host).showPopover();
  if (!answer) await new Promise<void>((resolve) => setTimeout((resolveWait = resolve), POLL_TIMEOUT_MS));
  return answer;
}
