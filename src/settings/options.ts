// The single table of options. Each entry defines a flag, a TABWIRE_* environment variable, a settings file key and its
// JSON Schema, an SDK option and a help line.
import { toKebabCase } from "../isomorphic/strings.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { Policy } from "../tool-api/policy.ts";
import {
  headersKind,
  createIntegerKind,
  type OptionKind,
  createCommaListKind,
  objectKind,
  createEnumKind,
  pathKind,
  pathListKind,
  createStringKind,
  booleanKind,
  argumentListKind,
} from "./kinds.ts";
import { originListKind, toolNameListKind } from "./restrictions.ts";
import { secretsKind } from "./secrets.ts";

export interface OptionSpec<Value = unknown> {
  kind: OptionKind<Value>;
  help: string;
  /** Alternative names of the flag. */
  aliases?: string[];
  /** The part of the browser selection that this option determines. */
  selects?: "endpoint" | "program" | "profile";
  /** Safe to read from a project's settings file, which is untrusted. */
  allowedInProjectFile?: true;
}

/** Settings that only a front end (the MCP server, the CLI or the SDK) reads. */
export interface FrontendSettings {
  profile?: string[] | undefined;
  session?: string | undefined;
  httpTokens?: string[] | undefined;
}

type OptionTable<Values> = { [Name in keyof Values]-?: OptionSpec<NonNullable<Values[Name]>> };

export const BROWSER_OPTIONS: OptionTable<BrowserOptions> = {
  browser: {
    kind: createEnumKind("chrome", "firefox"),
    selects: "program",
    help: "The kind of browser. Default: chrome.",
  },
  autoConnect: {
    kind: booleanKind,
    selects: "endpoint",
    help: "Use your running Chrome, with its remote debugging on.",
  },
  extension: { kind: booleanKind, selects: "endpoint", help: "Use your running Chrome through the tabwire extension." },
  browserUrl: {
    kind: createStringKind("url"),
    selects: "endpoint",
    help: "Attach to a debugging port: http://127.0.0.1:9222.",
  },
  wsEndpoint: { kind: createStringKind("url"), selects: "endpoint", help: "Attach to a browser's WebSocket." },
  wsHeaders: { kind: headersKind, help: "Headers to send to the endpoint." },
  webdriverUrl: {
    kind: createStringKind("url"),
    selects: "endpoint",
    help: "Take a session from Selenium Grid or another WebDriver.",
  },
  webdriverCapabilities: { kind: objectKind, help: "More capabilities to ask of the WebDriver endpoint." },
  channel: {
    kind: createStringKind("name"),
    selects: "program",
    help: "Which install of Chrome, such as stable, beta or canary.",
  },
  executablePath: { kind: pathKind, selects: "program", help: "The browser to launch." },
  userDataDir: { kind: pathKind, selects: "profile", help: "The browser's profile directory." },
  isolated: { kind: booleanKind, selects: "profile", help: "Launch a private browser with a temporary profile." },
  headless: { kind: booleanKind, help: "Launch without a window. Default: only where there is no display." },
  browserArgs: {
    kind: argumentListKind,
    aliases: ["browserArg", "chromeArg"],
    help: "More arguments for a launched browser.",
  },
  loadExtension: { kind: pathListKind, help: "Unpacked extensions for a launched browser." },
  autoConnectCandidates: {
    kind: createCommaListKind("host:port"),
    help: "Where --auto-connect looks last. Default: 127.0.0.1:9222.",
  },
};

export const POLICY_OPTIONS: OptionTable<Policy> = {
  unattended: { kind: booleanKind, help: "Fail rather than cause a prompt, open a window or bring a tab forward." },
  tabGraceMs: {
    kind: createIntegerKind("ms", 0, 86_400_000),
    help: "How long your unlabelled tabs outlive you. Default: 30000.",
  },
  settleTimeoutMs: {
    kind: createIntegerKind("ms", 0, 60_000),
    help: "How long an action or a navigation waits for the page to settle. Default: 2000.",
  },
  allowOrigins: {
    kind: originListKind,
    help: "Reach only these sites: https://example.com, *.example.com, localhost.",
  },
  blockOrigins: { kind: originListKind, help: "Never reach these sites." },
  readOnly: {
    kind: booleanKind,
    help: "Refuse every tool that can change a page, and save files only to the artifact directory.",
  },
  allowPaths: {
    kind: pathListKind,
    help: "Let an MCP caller use this file or directory too, even a dotfile or a credential file.",
  },
  allowTools: { kind: toolNameListKind, help: "Run only these tools or groups." },
  denyTools: { kind: toolNameListKind, help: "Never run these tools or groups." },
  allowScripts: { kind: booleanKind, help: "Let run_script run Node.js code, with your authority over this computer." },
  secrets: { kind: secretsKind, help: "Values that fill may type by name, and the origins where it may." },
  webmcp: { kind: booleanKind, help: "Offer the tools that pages register through WebMCP. You confirm each call." },
  extractUrl: {
    kind: createStringKind("url"),
    help: "The OpenAI-compatible API for extract_page. Default: http://127.0.0.1:11434/v1.",
  },
  extractModel: { kind: createStringKind("name"), help: "The model for extract_page, which does not run without one." },
  extractKey: { kind: createStringKind("key"), help: "That API's key. Prefer the variable or the file to the flag." },
  logFile: { kind: pathKind, help: "Log your calls and their protocol traffic to this file, with secrets masked." },
};

export const FRONTEND_OPTIONS: OptionTable<FrontendSettings> = {
  profile: {
    kind: createCommaListKind("group"),
    allowedInProjectFile: true,
    help: "What the MCP server lists: gateway (default), full, or groups.",
  },
  session: {
    kind: createStringKind("name"),
    allowedInProjectFile: true,
    help: "Whose tabs a command uses. Default: one per working directory.",
  },
  httpTokens: {
    kind: createCommaListKind("token"),
    help: "The bearer tokens of the HTTP server. Each is a separate caller.",
  },
};

export const OPTIONS: Record<string, OptionSpec> = { ...BROWSER_OPTIONS, ...POLICY_OPTIONS, ...FRONTEND_OPTIONS };

export function getFlagName(name: string): string {
  return `--${toKebabCase(name)}`;
}

export function getEnvVariableName(name: string): string {
  return `TABWIRE_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}
