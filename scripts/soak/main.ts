// Prints each invariant's result on stdout and progress on stderr. Exits with 1 if an invariant was violated.
import { availableParallelism, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { raceWithTimeout } from "../../src/utils/async.ts";
import { getErrorMessage } from "../../src/utils/errors.ts";
import { openSandbox } from "../../test/support/sandbox.ts";
import type { BrowserName } from "../../test/support/browser.ts";
import { PHASES, runSoakTest, type SoakOptions } from "./runner.ts";
import { THRESHOLDS, findViolations, formatMetrics } from "./invariants.ts";

const BROWSERS: BrowserName[] = ["chrome", "firefox"];
const MAX_PRINTED_VIOLATIONS = 8;
const USAGE = `npm run soak -- [--seed 1] [--calls 10000] [--callers 8] [--minutes 15]
  [--browsers ${BROWSERS.join()}] [--acts ${PHASES.join()}]
The calls and the minutes are for each browser. Linux only.`;

function parseOptions(): SoakOptions & { browsers: BrowserName[]; minutes: number } {
  const createStringOption = (value: string): { type: "string"; default: string } => ({
    type: "string",
    default: value,
  });
  const options = {
    seed: createStringOption("1"),
    calls: createStringOption("10000"),
    callers: createStringOption("8"),
    minutes: createStringOption("15"),
    browsers: createStringOption(BROWSERS.join()),
    acts: createStringOption(PHASES.join()),
  };
  const { values } = parseArgs({ options });
  const parsePositiveInteger = (name: keyof typeof values): number => {
    if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} must be a positive integer.`);
  };
  const parseChoices = <T extends string>(name: keyof typeof values, allowedValues: readonly T[]): T[] => {
    const requestedValues = values[name].split(",");
    if (requestedValues.every((value) => allowedValues.includes(value as T)))
      return allowedValues.filter((value) => requestedValues.includes(value));
    throw new Error(`--${name} must be a comma-separated subset of ${allowedValues.join()}.`);
  };
  const counts = {
    callCount: parsePositiveInteger("calls"),
    clientCount: parsePositiveInteger("callers"),
    minutes: parsePositiveInteger("minutes"),
  };
  return {
    ...counts,
    seed: values.seed,
    callTimeoutMs: 30_000,
    browsers: parseChoices("browsers", BROWSERS),
    phases: parseChoices("acts", PHASES),
  };
}

async function main(): Promise<boolean> {
  const options = parseOptions();
  const interrupted = new Promise<undefined>((resolve) => process.once("SIGINT", () => resolve(undefined)));
  let hasPassed = true;
  for (const browser of options.browsers) {
    const sandbox = openSandbox({ browser });
    const startTime = Date.now();
    const formatElapsedTime = (): string => `${Math.round((Date.now() - startTime) / 1000)} s`;
    const metricsPromise = runSoakTest(sandbox, {
      ...options,
      onProgress: (message) => console.error(`${message}, ${formatElapsedTime()}`),
    });
    const metrics = await Promise.race([
      raceWithTimeout(options.minutes * 60_000, metricsPromise),
      interrupted,
    ]).finally(sandbox.close);
    if (!metrics) return (console.log(`${browser}: stopped unfinished after ${formatElapsedTime()}.`), false);
    const load = `load ${loadavg()[0]!.toFixed(1)} on ${availableParallelism()} cores`;
    console.log(`\n${browser}, seed ${options.seed}, ${options.clientCount} callers, ${formatElapsedTime()}, ${load}`);
    for (const line of formatMetrics(metrics)) console.log(`  ${line}`);
    for (const [invariant, violations] of Object.entries(findViolations(metrics, THRESHOLDS))) {
      console.log(violations.length === 0 ? `  pass  ${invariant}` : `  FAIL  ${invariant} (${violations.length})`);
      for (const violation of violations.slice(0, MAX_PRINTED_VIOLATIONS))
        console.log(`          ${violation.replaceAll("\n", " ")}`);
      hasPassed &&= violations.length === 0;
    }
  }
  return hasPassed;
}

process.exit(
  await main().then(
    (hasPassed) => (hasPassed ? 0 : 1),
    (error: unknown) => (console.error(`${getErrorMessage(error)}\n${USAGE}`), 2),
  ),
);
