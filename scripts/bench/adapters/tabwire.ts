// Adapters for tabwire through each front end, on each transport.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { registry } from "../../../generated/tools/registry.ts";
import type { ToolInputs, ToolName } from "../../../generated/tools/types.ts";
import manifest from "../../../package.json" with { type: "json" };
import { noop } from "../../../src/utils/async.ts";
import { getErrorMessage } from "../../../src/utils/errors.ts";
import { parseRecord, readRecordText, listHubIds, getHubRecordPath } from "../../../src/hub/discovery-file.ts";
import type * as Sdk from "../../../src/sdk/index.ts";
import { repoRoot } from "../../repo-root.ts";
import {
  type Adapter,
  expectText,
  createElementFinder,
  type SessionOperations,
  type Workspace,
  type Session,
  UnsupportedToolError,
} from "../adapter.ts";
import { startMcpServer } from "../mcp-client.ts";
import { CLI_ENTRY_PATH, runCli, TRANSPORTS } from "./transports.ts";

type CallTool = <Name extends ToolName>(tool: Name, input: ToolInputs[Name]) => Promise<string>;

function rethrowToolError(error: unknown): never {
  // The built SDK has its own error class, so instanceof cannot be used.
  throw (error as Sdk.TabwireError).code === "unsupported" || /\bunsupported: /.test(getErrorMessage(error))
    ? new UnsupportedToolError()
    : error;
}

/** Creates the operations that use the same tool calls through every front end. */
export function createOperations(callTool: CallTool): SessionOperations {
  const names = Object.keys(registry) as ToolName[];
  return {
    navigate: (url) => callTool("navigate_page", { url, snapshot: "none" }),
    navigateWithSnapshot: (url) => callTool("navigate_page", { url }),
    snapshot: () => callTool("take_snapshot", { maxTokens: 0 }),
    cappedSnapshot: () => callTool("take_snapshot", {}),
    findElement: createElementFinder(/^\s*([a-z]+\d+) /),
    fill: (uid, value) => callTool("fill", { uid, value }),
    click: (uid) => callTool("click", { uid }),
    waitFor: (text) => callTool("wait_for", { text }),
    evaluate: (expression) => callTool("evaluate_script", { expression }),
    tools: Object.fromEntries(
      names.map((name) => [name, (input: never) => callTool(name, input).catch(rethrowToolError)]),
    ),
  };
}

function getHubPids({ env }: Workspace): number[] {
  return listHubIds(env).flatMap((id) => parseRecord(readRecordText(getHubRecordPath(id, env)))?.pid ?? []);
}

async function createMcpSession(workspace: Workspace): Promise<Session> {
  const server = await startMcpServer([process.execPath, CLI_ENTRY_PATH, "mcp"], workspace);
  return {
    ...createOperations((tool, input) => server.callForText(tool, input)),
    screenshot: () => server.callForImage("take_screenshot"),
    getPids: () => [server.pid, ...getHubPids(workspace)],
    coldStart: server.coldStart,
    runCliCommand: async (url) => expectText(await runCli(["list_pages"], workspace), url, "the list of tabs"),
    restart: () => server.callForText("close_page").then(() => runCli(["stop"], workspace)),
    fork: () => createMcpSession(workspace),
    close: () =>
      server
        .callForText("close_page")
        .then(noop)
        .finally(() => server.close()),
  };
}

async function createCliSession(workspace: Workspace): Promise<Session> {
  const callTool: CallTool = (tool, input) => runCli([tool, "--json", JSON.stringify(input)], workspace);
  const savePath = join(workspace.directory, "screenshot.png");
  const operations = createOperations(callTool);
  // This tool asks for confirmation, which needs a terminal.
  delete operations.tools.call_webmcp_tool;
  return {
    ...operations,
    screenshot: () => callTool("take_screenshot", { savePath }).then(() => readFile(savePath)),
    close: () => Promise.resolve(),
  };
}

async function createSdkSession({ env, directory }: Workspace): Promise<Session> {
  const { connect } = createRequire(import.meta.url)(join(repoRoot, manifest.main)) as typeof Sdk;
  const browser = await connect({ env, cwd: directory, confirm: () => Promise.resolve(true) });
  const callTool: CallTool = async (tool, input) => {
    const result = await browser.call(tool, input);
    return tool === "take_snapshot" ? ((result as Sdk.TakeSnapshotResult).snapshot ?? "") : JSON.stringify(result);
  };
  return {
    ...createOperations(callTool),
    navigateWithSnapshot: async (url) =>
      (await browser.call("navigate_page", { url, snapshot: "full" })).snapshot ?? "",
    screenshot: async () => Buffer.from((await browser.call("take_screenshot", {})).image?.data ?? "", "base64"),
    close: () => browser.close(),
  };
}

const FRONTENDS = { mcp: createMcpSession, cli: createCliSession, sdk: createSdkSession };

export const tabwireAdapters: Adapter[] = TRANSPORTS.flatMap(
  ({ name, heading, browser, isSubject, launchesBrowser, open }) =>
    Object.entries(FRONTENDS).map(([frontend, createSession]) => ({
      name: `${name}-${frontend}`,
      heading,
      launchesBrowser,
      browser,
      kind: isSubject && frontend === "mcp" ? "subject" : "variant",
      async start(workspace) {
        const optInEnv = {
          TABWIRE_ALLOW_SCRIPTS: "true",
          TABWIRE_WEBMCP: "true",
          TABWIRE_EXTRACT_URL: `${workspace.baseUrl}/v1`,
          TABWIRE_EXTRACT_MODEL: "mock",
        };
        return createSession({ ...workspace, env: { ...workspace.env, ...optInEnv, ...(await open(workspace)) } });
      },
      // The workspace has its own TABWIRE_HOME, so this stops no other hub.
      cleanUp: (workspace) => runCli(["stop", "--all"], workspace).then(noop),
    })),
);
