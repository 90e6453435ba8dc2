import { describe } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { defineChangedLineTests } from "./changed-lines.ts";
import { defineClickTests } from "./click.ts";
import { defineDragTests } from "./drag.ts";
import { defineFillTests } from "./fill.ts";
import { defineMouseTests } from "./mouse.ts";
import { defineSelectOptionTests } from "./select-option.ts";
import { defineSelectorTests } from "./selectors.ts";
import { defineSubmissionTests } from "./submission.ts";
import { defineTypeTextTests } from "./type-text.ts";
import { defineUploadFileTests } from "./upload-file.ts";

describeEachBrowser("input tools", (fixture) => {
  describe("click", () => defineClickTests(fixture));
  describe("selectors and uids", () => defineSelectorTests(fixture));
  describe("hover, scroll and dispatch_mouse", () => defineMouseTests(fixture));
  describe("drag", () => defineDragTests(fixture));
  describe("fill", () => defineFillTests(fixture));
  describe("form submission", () => defineSubmissionTests(fixture));
  describe("type_text and press_key", () => defineTypeTextTests(fixture));
  describe("select_option", () => defineSelectOptionTests(fixture));
  describe("upload_file", () => defineUploadFileTests(fixture));
  describe("changed lines", () => defineChangedLineTests(fixture));
});
