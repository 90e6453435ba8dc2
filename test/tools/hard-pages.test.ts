import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { loadCases, getFixtureDirectory, runCase } from "../support/cases.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";

for (const caseSet of ["hard-pages", "fresh-pages"] as const) {
  describeEachBrowser(
    caseSet,
    (fixture) => {
      for (const testCase of loadCases(caseSet)) {
        const skipsTrustCheck = fixture.browser === "firefox" && testCase.page === "drag-html5.html";
        it(`${testCase.page}: ${testCase.kind}${skipsTrustCheck ? ", without its check of isTrusted" : ""}`, () => {
          // Firefox automation cannot produce a trusted drop event. The drop target and data are still checked.
          if (skipsTrustCheck) {
            const html = readFileSync(join(getFixtureDirectory(caseSet), testCase.page), "utf8");
            fixture.site.routes[`/${testCase.page}`] = html.replace("e.isTrusted&&", "");
          }
          return runCase(fixture.client, caseSet, fixture.site.url, fixture.sandbox.cwd, testCase);
        });
      }
    },
    { root: getFixtureDirectory(caseSet), concurrency: 3 },
  );
}
