// The hub's entry point. It prints one line for its parent: `ready`, `lost` (another hub has the lock), or a startup
// error.
import { logError } from "./error-log.ts";
import { getErrorMessage } from "../../utils/errors.ts";
import { createEngine } from "../../engine/engine.ts";
import { serveHub } from "./server.ts";
import { taskHooks } from "../../tasks/task-tracking.ts";

async function main(id: string): Promise<void> {
  const hub = await serveHub(id, process.env, (browserOptions) => createEngine(browserOptions, taskHooks));
  // An uncaught error in one caller's call must not close the browser for the others.
  process.on("uncaughtException", logError).on("unhandledRejection", logError);
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => hub?.stop());
  console.log(hub ? "ready" : "lost");
  await hub?.stopped;
}

main(process.argv[2] ?? "").then(
  () => setImmediate(() => process.exit(0)),
  (error: unknown) => process.stdout.write(`${getErrorMessage(error)}\n`, () => process.exit(1)),
);
