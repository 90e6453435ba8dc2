import type { Settings } from "../settings/resolve.ts";
import type { ValidatedFlags, FlagTable } from "./flags.ts";
import type { OutputFormat } from "./terminal.ts";

export interface Invocation {
  output: OutputFormat;
  /** The global flags on the command line, by option name. */
  settingFlags: Record<string, unknown>;
  subcommands: Record<string, SubcommandEntry>;
  settings: () => Promise<Settings>;
}

export interface Subcommand<Table extends FlagTable = FlagTable> {
  /** Such as `<flow>`. A command without this takes none. */
  operands?: string;
  flags: Table;
  /** Shown at the end of its help. */
  details?: string;
  /** Resolves to the exit code, or to `undefined` for 0. The process runs until its event loop is empty. */
  run(invocation: Invocation & { flags: ValidatedFlags<Table>; operands: string[] }): Promise<number | void>;
}

export interface SubcommandEntry {
  summary: string;
  load(): Promise<{ command: Subcommand }>;
}

export function defineCommand<Table extends FlagTable>(command: Subcommand<Table>): Subcommand<Table> {
  return command;
}
