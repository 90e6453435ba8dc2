// Compiled, never run. The compiler fails on a @ts-expect-error line that has no error.
import type { BidiClient } from "../../../generated/bidi/client.ts";
import type { CdpClient } from "../../../generated/cdp/client.ts";
import type { PageTools } from "../../../generated/tools/sdk.ts";

export async function checkCdpCalls(cdp: CdpClient): Promise<string> {
  await cdp.Page.enable();
  cdp.Page.on("frameNavigated", ({ frame }) => frame.url);
  // @ts-expect-error a misspelt method
  await cdp.Page.navigat({ url: "about:blank" });
  // @ts-expect-error a misspelt parameter
  await cdp.Page.navigate({ url: "about:blank", referer: "" });
  // @ts-expect-error missing parameters
  await cdp.Page.navigate();
  // @ts-expect-error options passed as parameters
  await cdp.Page.disable({ timeoutMs: 1 });
  // @ts-expect-error a misspelt event
  cdp.Page.on("frameNavigate", () => {});
  return (await cdp.Page.navigate({ url: "about:blank" }, { timeoutMs: 1 })).frameId;
}

export async function checkBidiCalls(bidi: BidiClient): Promise<string> {
  await bidi.browsingContext.getTree();
  bidi.log.on("entryAdded", ({ level }) => level);
  // @ts-expect-error a misspelt method
  await bidi.browsingContext.navigat({ context: "1", url: "about:blank" });
  // @ts-expect-error a value outside the enum
  await bidi.browsingContext.navigate({ context: "1", url: "about:blank", wait: "loaded" });
  // @ts-expect-error another module's event
  bidi.network.on("entryAdded", () => {});
  return (await bidi.browsingContext.navigate({ context: "1", url: "about:blank" })).url;
}

export async function checkToolCalls(page: PageTools, files: string[]): Promise<string> {
  await page.takeSnapshot();
  await page.uploadFile({ uid: "b1", files }, { signal: AbortSignal.abort() });
  // @ts-expect-error a misspelt parameter
  await page.fill({ selector: "input", valeu: "Lisbon" });
  // @ts-expect-error a misspelt nested parameter
  await page.drag({ from: { uid: "b1" }, to: { selecter: "li" } });
  // @ts-expect-error a value outside the enum
  await page.click({ uid: "b1", button: "primary" });
  // @ts-expect-error a missing parameter
  await page.pressKey({});
  // @ts-expect-error a browser-scoped tool
  await page.listPages();
  return (await page.navigatePage({ url: "example.com" })).title;
}
