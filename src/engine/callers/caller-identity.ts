import type { CallerInfo } from "../types.ts";

/** A caller as its tabs refer to it. Compared by reference. */
export interface CallerIdentity {
  readonly id: string;
  readonly name: string;
  readonly info: CallerInfo;
}
