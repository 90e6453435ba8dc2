import { defineFrameTests } from "./frames.ts";
import { defineInputTests } from "./input.ts";
import { defineNavigationTests } from "./navigation.ts";
import type { DriverFixture } from "./fixture.ts";
import { defineScriptTests } from "./scripts.ts";
import { defineTargetTests } from "./targets.ts";

/** Defines the tests that every driver must pass, for any protocol and transport. */
export function defineDriverContractTests(fixture: DriverFixture) {
  for (const defineTests of [
    defineScriptTests,
    defineFrameTests,
    defineNavigationTests,
    defineInputTests,
    defineTargetTests,
  ])
    defineTests(fixture);
}
