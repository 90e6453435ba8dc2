import type { ToolName } from "../../../../generated/tools/types.ts";
import { devtoolsScenarios } from "./devtools.ts";
import { flowScenarios } from "./flows.ts";
import { inputScenarios } from "./input.ts";
import { pageScenarios } from "./pages.ts";
import { ALL_PAGE_SIZES, createScenarioBenchmark } from "./scenario.ts";
import { networkScenarios } from "./network.ts";
import type { Benchmark } from "../../benchmark.ts";

const SCENARIOS = [...pageScenarios, ...inputScenarios, ...networkScenarios, ...devtoolsScenarios, ...flowScenarios];

/** The tools without a row in this suite, each with the reason. */
export const EXCLUDED_TOOLS: Partial<Record<ToolName, string>> = {
  take_snapshot: "has its own benchmarks",
  fill: "has its own benchmarks",
  click: "has its own benchmarks",
  ask_human: "waits for the user",
};

export const toolBenchmarks: Benchmark[] = ALL_PAGE_SIZES.flatMap((size) =>
  SCENARIOS.filter(({ sizes = ["tools"] }) => sizes.includes(size)).map((scenario) =>
    createScenarioBenchmark(scenario, size),
  ),
);
