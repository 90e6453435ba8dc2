// The subset of Pi's extension API that tabwire uses. Importing Pi's types would add its whole package as a dependency.
import type { ContentBlock } from "../catalogue/content.ts";

export interface PiContext {
  cwd: string;
  hasUI: boolean;
  model?: { compat?: Record<string, unknown> } | undefined;
  ui: {
    confirm(title: string, message: string): Promise<boolean>;
    notify(message: string, level: "info"): void;
  };
}

export interface PiResult {
  content: ContentBlock[];
  details: object;
}

export interface PiTool {
  name: string;
  label: string;
  description: string;
  parameters: object;
  annotations?: object;
  promptGuidelines?: string[];
  defaultActive?: boolean;
  /** A rejection marks the result as an error. */
  execute(
    callId: string,
    input: Record<string, unknown>,
    signal: AbortSignal | undefined,
    onUpdate: ((update: PiResult) => void) | undefined,
    context: PiContext,
  ): Promise<PiResult>;
}

export interface Pi {
  registerTool(tool: PiTool): void;
  registerCommand(
    name: string,
    command: { description: string; handler(args: string, context: PiContext): Promise<void> },
  ): void;
  getActiveTools(): string[];
  setActiveTools(names: string[]): void;
  on(
    event: "session_start" | "model_select" | "session_shutdown",
    handler: (event: unknown, context: PiContext) => unknown,
  ): void;
}
