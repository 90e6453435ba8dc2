import type * as z from "zod";
import type { ToolDefinitions } from "../../../generated/tools/definitions.ts";
import type { BrowserToolContext, PageToolContext } from "./tool-context.ts";
import type { Definition, ValidInput } from "./types.ts";

type Name = keyof ToolDefinitions;
export type Input<Tool extends Name> = z.output<ToolDefinitions[Tool]["input"]> & {
  target?: string | undefined;
  timeoutMs?: number | undefined;
};
export type Result<Tool extends Name> = z.output<ToolDefinitions[Tool]["output"]>;

/** A tool's logic. The engine handles deadlines, ownership, policy and redaction. */
export type Handler<Tool extends Name> = (
  input: Input<Tool>,
  context: ToolDefinitions[Tool]["scope"] extends "page" ? PageToolContext : BrowserToolContext,
) => Promise<Result<Tool>> | Result<Tool>;

/** A result's text form. A tool without one gets compact JSON. It can be asynchronous, for a large result. */
export type Formatter<Tool extends Name, Text extends string | Promise<string> = string> = (
  result: Result<Tool>,
) => Text;

interface ScopedTool<Scope extends Definition["scope"], Context> {
  scope: Scope;
  definition: Definition;
  handler(input: ValidInput, context: Context): unknown;
  text?(result: unknown): string | Promise<string>;
}

/** An entry of the generated registry, which checks each handler and formatter against its own tool's schemas. */
export type LoadedTool = ScopedTool<"page", PageToolContext> | ScopedTool<"browser", BrowserToolContext>;
