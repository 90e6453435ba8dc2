// Updates a task in an infinite loop, and prints each count after its write is acknowledged.
const { writeSync } = require("node:fs");
const { launch } = require("../../dist/sdk.cjs");

void launch({ wsEndpoint: process.argv[2] }).then(async (browser) => {
  const { task } = await browser.task({ name: "count", goal: "Count" });
  for (let count = (task.state.count ?? 0) + 1; ; count++) {
    await browser.task({ note: `Reached ${count}`, state: { count, padding: String(count % 10).repeat(100_000) } });
    writeSync(1, `${count}\n`);
  }
});
