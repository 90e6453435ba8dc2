import type { ToolInputs, ToolName } from "../../generated/tools/types.ts";
import type { StartBrowserOptions, StartedBrowser } from "../../test/support/browser.ts";

export type BrowserName = "chrome" | "firefox";

export const BENCH_CHROMIUM_ARGS: string[] = ["--window-size=1280,800", "--enable-features=WebMCP"];
export const BENCH_FIREFOX_ARGS: string[] = ["--width=1280", "--height=800"];

/** The working directory and environment of a child process. */
export interface ProcessOptions {
  directory: string;
  env: Record<string, string>;
}

/** One adapter's private resources: a working directory, a home directory in `env`, and the browser that it starts. */
export interface Workspace extends ProcessOptions {
  /** The base URL of the fixture server. */
  baseUrl: string;
  startBrowser(options?: Pick<StartBrowserOptions, "args" | "profileFiles">): Promise<StartedBrowser>;
}

/** An adapter's equivalents of tabwire's tools. */
export type ToolImplementations = { [Name in ToolName]?: (input: ToolInputs[Name]) => Promise<unknown> };

/** Thrown by a tool that this browser or front end does not support. */
export class UnsupportedToolError extends Error {}

/** Drives one tab. Every adapter must implement the non-optional members. */
export interface Session {
  navigate(url: string): Promise<unknown>;
  /** Navigates and returns the default snapshot, for adapters that do both in one call. */
  navigateWithSnapshot?(url: string): Promise<string>;
  /** Returns a snapshot of the whole page. */
  snapshot(): Promise<string>;
  /** Returns the default snapshot, for adapters whose default is truncated. */
  cappedSnapshot?(): Promise<string>;
  /** Returns the element reference that `fill` and `click` accept for the control named `name`. */
  findElement(snapshot: string, name: string): string;
  fill(element: string, value: string): Promise<unknown>;
  click(element: string): Promise<unknown>;
  waitFor(text: string): Promise<unknown>;
  /** Returns a response that contains the value of `expression`. */
  evaluate(expression: string): Promise<string>;
  screenshot(): Promise<Buffer>;
  /** Operations that the methods above do not cover. */
  tools: ToolImplementations;
  /** Returns the adapter's process ids, excluding the browser. Their descendants are also measured. */
  getPids?(): number[];
  /** Starts another server, and returns its tool listing and a stop function. */
  coldStart?(): Promise<{ listing?: string; stop(): Promise<void> }>;
  /** Runs one CLI command and checks that its output lists the tab at `url`. */
  runCliCommand?(url: string): Promise<void>;
  /** Stops the background process, so that the next call starts one with fresh memory. */
  restart?(): Promise<unknown>;
  /** Creates another client of the same browser, with its own tab. */
  fork?(): Promise<Session>;
  close(): Promise<void>;
}

export type SessionOperations = Omit<Session, "screenshot" | "close">;

export interface Adapter {
  name: string;
  browser: BrowserName;
  /**
   * Targets apply to the `subject`. A `variant` is tabwire through another front end or transport, a `peer` is a
   * competitor, and `floor` is the raw-protocol baseline. `--only` accepts the plurals of these values.
   */
  kind: "subject" | "variant" | "peer" | "floor";
  /** Adapters with the same heading share a report column. Default: `name`. */
  heading?: string;
  /** Its snapshots have a size limit that cannot be disabled. */
  alwaysCapped?: boolean;
  /** The adapter launches its own browser. */
  launchesBrowser?: boolean | undefined;
  /** Returns the reason why the adapter cannot run on this machine, if there is one. */
  getSkipReason?(): string | undefined;
  start(workspace: Workspace): Promise<Session>;
  /** Stops processes that outlive the adapter's sessions. */
  cleanUp?(workspace: Workspace): Promise<void>;
}

/** Creates `findElement` for snapshots whose lines contain a quoted name and an id that `pattern` captures. */
export function createElementFinder(pattern: RegExp): Session["findElement"] {
  return (snapshot, name) => {
    const lines = snapshot.split("\n").filter((line) => line.includes(`"${name}"`));
    const control = lines.find(
      (line) => /\b(textbox|input|button|combobox|link|file)\b/.test(line) && pattern.test(line),
    );
    const id = control && pattern.exec(control)?.[1];
    if (!id) throw new Error(`the snapshot has no control "${name}"`);
    return id;
  };
}

export function expectText(text: string, expectedText: string, description: string): void {
  if (!text.includes(expectedText)) throw new Error(`${description} lacks "${expectedText}"`);
}
