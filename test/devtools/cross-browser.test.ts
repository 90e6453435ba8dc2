// These suites share one instance of each browser.
import { describeEachBrowser } from "../support/cross-browser.ts";
import { defineEmulationTests } from "./cross-browser/emulation.ts";
import { defineScreenshotTests } from "./cross-browser/screenshots.ts";
import { defineBrowserSettingsTests } from "./cross-browser/browser-settings.ts";
import { defineStyleTests } from "./cross-browser/styles.ts";

describeEachBrowser("developer tools", (fixture) => {
  defineEmulationTests(fixture);
  defineStyleTests(fixture);
  defineScreenshotTests(fixture);
  defineBrowserSettingsTests(fixture);
});
