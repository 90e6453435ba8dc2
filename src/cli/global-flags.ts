import { createEnumKind } from "../settings/kinds.ts";
import { OPTIONS } from "../settings/options.ts";
import type { FlagTable } from "./flags.ts";

export const OUTPUT_FLAGS = {
  output: { kind: createEnumKind("text", "json"), help: "json prints the typed result, and errors as JSON." },
} satisfies FlagTable;

export const SETTING_FLAGS: FlagTable = Object.fromEntries(
  Object.entries(OPTIONS).filter(([, { kind }]) => "fromText" in kind),
);

/** The flags that every command accepts, before or after its name. */
export const GLOBAL_FLAGS: FlagTable = { ...SETTING_FLAGS, ...OUTPUT_FLAGS };
