// Fills a form in the browser that your agents use, handles an error by its code, and sends a raw protocol command.
// Usage: node examples/fill-form.mjs
import { connect, TabwireError } from "tabwire";

const browser = await connect({ name: "form example" });
try {
  const page = await browser.newPage({ url: new URL("order.html", import.meta.url).href });
  await page.fill({ selector: "label=City", value: "Lisbon" });
  await page.selectOption({ selector: "select", values: ["courier"] });
  await page.click({ selector: 'role=button[name="Submit order"]' });
  console.log((await page.getText({ selector: "output", format: "text" })).text);

  try {
    await page.click({ selector: "label" });
  } catch (error) {
    if (!(error instanceof TabwireError)) throw error;
    console.log(`Nothing was clicked: ${error.code}`);
  }

  const { result } = await page.cdp.Runtime.evaluate({ expression: "document.forms.length" });
  console.log(`Forms on the page: ${result.value}`);
  await page.close();
} finally {
  await browser.close();
}
