import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { loadCases, getFixtureDirectory } from "../support/cases.ts";
import { waitUntil, type FixtureServer, type McpClient, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
let clients: McpClient[];
before(async () => {
  clients = await Promise.all(
    ["chrome", "firefox"].map((name) => sandbox.startMcp({ args: ["--isolated", "--browser", name] })),
  );
  for (const client of clients) await client.callOk("navigate_page", { url: "about:blank" });
});

async function takeNormalizedSnapshot(client: McpClient) {
  return (await client.callOk("take_snapshot", { maxTokens: 0 })).replace(/^( *)[a-z]+\d+ /gm, "$1# ");
}

for (const caseSet of ["hard-pages", "fresh-pages"] as const) {
  describe(`take_snapshot returns the same output in both browsers for ${caseSet}`, () => {
    let site: FixtureServer;
    before(async () => (site = await sandbox.startServer({ root: getFixtureDirectory(caseSet) })));
    for (const page of new Set(loadCases(caseSet).map((testCase) => testCase.page))) {
      it(page, async () => {
        await Promise.all(clients.map((client) => client.callOk("navigate_page", { url: `${site.url}/${page}` })));
        let [chromiumSnapshot, firefoxSnapshot] = ["", ""];
        // Some pages change on a timer, which fires at different times in the two browsers.
        const areSnapshotsEqual = async () => {
          [chromiumSnapshot = "", firefoxSnapshot = ""] = await Promise.all(clients.map(takeNormalizedSnapshot));
          return chromiumSnapshot === firefoxSnapshot;
        };
        await waitUntil("equal snapshots", areSnapshotsEqual, 20_000).catch(() => {});
        assert.equal(firefoxSnapshot, chromiumSnapshot);
        assert.match(firefoxSnapshot, /^ *# /m);
      });
    }
  });
}
