import { describe } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { defineConsoleTests } from "./console.ts";
import { defineCookieTests } from "./cookies.ts";
import { defineFileTests } from "./files.ts";
import { defineMockingTests } from "./mocking.ts";
import { defineNetworkTests } from "./network.ts";

describeEachBrowser("debugging", (fixture) => {
  describe("console", () => defineConsoleTests(fixture));
  describe("network", () => defineNetworkTests(fixture));
  describe("mocking", () => defineMockingTests(fixture));
  describe("files", () => defineFileTests(fixture));
  describe("cookies", () => defineCookieTests(fixture));
});
