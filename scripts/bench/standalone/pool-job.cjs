// The pool benchmark's workload for one library: opens each page in one of a few reused tabs and reads its heading.
const [library, url, itemCount, tabCount] = process.argv.slice(2);
const items = [...Array(Number(itemCount)).keys()];
const HEADING_EXPRESSION = "document.querySelector('h1').textContent";

const jobs = {
  async tabwire(onItemDone) {
    const pool = await require("../../../dist/sdk.cjs").createPool({ concurrency: Number(tabCount), headless: true });
    const outcomes = await pool.map(items, async (item, { page }) => {
      await page.navigatePage({ url: url + item, waitUntil: "load" });
      await onItemDone(item, (await page.evaluateScript({ expression: HEADING_EXPRESSION })).value);
    });
    await pool.close();
    const failure = outcomes.find(({ error }) => error);
    if (failure) throw failure.error;
  },
  async playwright(onItemDone) {
    const executablePath = require("node:child_process").execSync("command -v chromium", { encoding: "utf8" }).trim();
    const browser = await require("playwright-core").chromium.launch({ executablePath });
    const context = await browser.newContext();
    const queue = items.values();
    const runWorker = async () => {
      const page = await context.newPage();
      for (const item of queue) {
        await page.goto(url + item);
        await onItemDone(item, await page.evaluate(HEADING_EXPRESSION));
      }
    };
    await Promise.all(Array.from({ length: Number(tabCount) }, runWorker));
    await browser.close();
  },
};

let finishedCount = 0;
void jobs[library]((item, heading) => {
  if (heading !== `Item ${item}`) throw new Error(`Item ${item} returned ${heading}.`);
  if (++finishedCount % (items.length / 5) !== 0) return;
  globalThis.gc();
  console.log(process.memoryUsage().heapUsed / 2 ** 20);
});
