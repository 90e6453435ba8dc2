// Prints a page's snapshot from a private, headless browser.
// Usage: node examples/read-page.mjs <url>
import { launch } from "tabwire";

const browser = await launch({ headless: true });
try {
  const page = await browser.newPage({ url: process.argv[2] ?? "example.com" });
  const { title, snapshot } = await page.takeSnapshot();
  console.log(`${title}\n${snapshot}`);
} finally {
  await browser.close();
}
