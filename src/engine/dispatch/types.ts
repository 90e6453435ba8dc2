import type { ToolDefinition } from "../../tool-api/define-tool.ts";

/** The part of a tool's definition that the engine reads. */
export type Definition = Omit<ToolDefinition, "defaultListingParameters" | "positional">;

/** Input that has passed its tool's schema. The named parameters mean the same in every tool that has them. */
export type ValidInput = Record<string, unknown> & {
  timeoutMs?: number | undefined;
  target?: string | undefined;
  lease?: string | undefined;
  reveal?: boolean | undefined;
};
