import { createRequire } from "node:module";
import type * as Sdk from "../../src/sdk/index.ts";

/** The built SDK, typed from the source. */
export const { connect, createPool, launch, TabwireError }: typeof Sdk = createRequire(import.meta.url)(
  "../../dist/sdk.cjs",
);
