// The hub's short-lived parent on Windows. It prints the hub's first output and exits.
import { join } from "node:path";
import { getErrorMessage } from "../../utils/errors.ts";
import { spawnDetached } from "./spawn.ts";

void spawnDetached(process.execPath, [join(import.meta.dirname, "hub.cjs"), process.argv[2] ?? ""], process.env)
  .catch(getErrorMessage)
  .then(console.log);
