import { describeEachBrowser } from "../support/cross-browser.ts";
import { defineCanaryTest } from "./canaries.ts";
import { defineFieldTests } from "./fields.ts";
import { defineFileTests } from "./files.ts";
import { defineOriginPolicyTests } from "./origins.ts";

describeEachBrowser(
  "safety",
  (fixture) => {
    defineCanaryTest(fixture);
    defineFieldTests(fixture);
    defineFileTests(fixture);
    defineOriginPolicyTests(fixture, "--allow-origins");
    defineOriginPolicyTests(fixture, "--block-origins");
  },
  { shared: true },
);
