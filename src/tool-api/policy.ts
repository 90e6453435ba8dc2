// Free of zod, because the SDK's published types import it.
import type { OriginPolicy } from "../utils/origin-patterns.ts";

/** A caller's limits and permissions, from its own flags and settings. */
export interface Policy extends OriginPolicy {
  readOnly?: boolean | undefined;
  /** Names of tools and of groups. */
  allowTools?: string[] | undefined;
  denyTools?: string[] | undefined;
  /** More files and directories that an MCP caller may use. Each may itself have a protected name. */
  allowPaths?: string[] | undefined;
  /** Never trigger a prompt, open a window or activate a tab. */
  unattended?: boolean | undefined;
  /** How long the caller's unlabelled tabs stay open after it disconnects. */
  tabGraceMs?: number | undefined;
  /** How long an action or a navigation waits for the page to settle. */
  settleTimeoutMs?: number | undefined;
  /** Allows `run_script` to run code on this machine. */
  allowScripts?: boolean | undefined;
  /** Values that `fill` may type by name, each with its allowed origins. */
  secrets?: Record<string, { value: string; origins: string[] }> | undefined;
  /** Exposes the tools that pages register through WebMCP. */
  webmcp?: boolean | undefined;
  /** The base URL of the OpenAI-compatible API that `extract_page` calls. */
  extractUrl?: string | undefined;
  extractModel?: string | undefined;
  extractKey?: string | undefined;
  /** Appends this caller's calls, protocol traffic and ignored errors to this file, with secrets masked. */
  logFile?: string | undefined;
}

/**
 * `read` changes nothing. `navigate` opens, selects or moves a tab. `input` acts in a page. `write` changes the
 * browser's state, or closes something. `script` runs the caller's own code or commands.
 */
export type Effect = "read" | "navigate" | "input" | "write" | "script";

/**
 * `own` changes only its caller's resources, or runs other tools, which are checked individually, so `--read-only`
 * allows it. `unchecked` acts outside the engine's checks, so it is denied under a restrictive policy. `network`
 * replaces the network conditions, through which Chromium applies the origin policy to WebSockets, so it is denied
 * under an origin policy.
 */
export type PolicyScope = "own" | "unchecked" | "network";

/** A boolean option that is off by default, and that some tools require. */
export type OptInOption = "allowScripts" | "webmcp";

/** The part of a tool's definition that decides whether a `Policy` allows the tool. */
export interface PolicyTraits {
  name: string;
  group: string;
  effect: Effect;
  policyScope?: PolicyScope;
  /** The tool is denied and unlisted unless the user turns this option on. */
  requiresOption?: OptInOption;
}

/** A parameter in `scriptInputs` is allowed only where this tool is. */
export const PAGE_SCRIPT_TOOL: PolicyTraits = { name: "evaluate_script", group: "core", effect: "script" };

/** The SDK's raw commands and the CDP proxy are allowed only where this tool is. */
export const RAW_COMMAND_TOOL: PolicyTraits = {
  name: "send_command",
  group: "raw",
  effect: "script",
  policyScope: "unchecked",
};
