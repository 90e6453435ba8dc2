import { launch, type Page } from "tabwire";

await using browser = await launch();
const page = await browser.newPage({ url: "data:text/html,<input aria-label=City>" });
const { value } = await page.fill({ selector: "label=City", value: "Lisbon" });
const { result } = await page.cdp.Runtime.evaluate({ expression: "1 + 1" });
if (value !== "Lisbon" || result.value !== 2) throw new Error("The SDK returned an unexpected result.");

export async function checkMisspelledNames(typedPage: Page): Promise<void> {
  // @ts-expect-error A wrong parameter must not compile.
  await typedPage.fill({ selector: "input", valeu: "" });
  // @ts-expect-error Nor must a wrong CDP method,
  await typedPage.cdp.Runtime.evalute({ expression: "" });
  // @ts-expect-error or a wrong BiDi one.
  await typedPage.bidi.session.statsu();
}
