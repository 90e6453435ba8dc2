import { describe } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { defineDialogTests } from "./dialogs.ts";
import { defineEvaluateScriptTests } from "./evaluate-script.ts";
import { defineGetTextTests } from "./get-text.ts";
import { defineNavigatePageTests } from "./navigate-page.ts";
import { defineTableTests } from "./tables.ts";
import { defineTabTests } from "./tabs.ts";
import { defineTakeScreenshotTests } from "./take-screenshot.ts";
import { defineTakeSnapshotTests } from "./take-snapshot.ts";
import { defineWaitForTests } from "./wait-for.ts";

describeEachBrowser("page tools", (fixture) => {
  describe("navigate_page", () => defineNavigatePageTests(fixture));
  describe("tabs", () => defineTabTests(fixture));
  describe("dialogs", () => defineDialogTests(fixture));
  describe("evaluate_script", () => defineEvaluateScriptTests(fixture));
  describe("wait_for", () => defineWaitForTests(fixture));
  describe("take_snapshot", () => defineTakeSnapshotTests(fixture));
  describe("get_text", () => defineGetTextTests(fixture));
  describe("tables", () => defineTableTests(fixture));
  describe("take_screenshot", () => defineTakeScreenshotTests(fixture));
});
