/// <reference lib="esnext.disposable" preserve="true" />
export type { BidiClient } from "../../generated/bidi/client.ts";
export type * as Bidi from "../../generated/bidi/types.ts";
export type { CdpClient } from "../../generated/cdp/client.ts";
export type { ToolCallOptions } from "../../generated/tools/sdk.ts";
export type * from "../../generated/tools/types.ts";
export { type ErrorCode, TabwireError } from "../utils/errors.ts";
export { Browser } from "./browser.ts";
export { connect, type ConnectOptions, launch, type LaunchOptions } from "./open.ts";
export { Page } from "./page.ts";
export { createPool, Pool } from "./pool/pool.ts";
export type { ItemContext, MapOptions, Outcome, PoolOptions } from "./pool/types.ts";
