// Preloaded by scripts/run-tests.ts, because a test's static imports are resolved before its own code runs.
import { register } from "node:module";

register("./injected-hooks.ts", import.meta.url);
