import type { CatalogueEntry } from "../tool-api/catalogue-types.ts";
import { TabwireError } from "../utils/errors.ts";
import { describeCallTool } from "../catalogue/common-tools.ts";
import { toContentBlocks } from "../catalogue/content.ts";
import { INSTRUCTIONS } from "../catalogue/instructions.ts";
import {
  findMatchingTools,
  formatToolOverview,
  parseSearchInput,
  SEARCH_INPUT_SCHEMA,
  formatToolSummary,
} from "../catalogue/search-tools.ts";
import { ALL_TOOLS, getToolDescription, getListedTools, getUnavailableReason } from "../catalogue/tools.ts";
import { formatHubReports, getHubReports } from "../hub/client/admin.ts";
import { RemoteEngineConnection } from "../hub/client/remote-connection.ts";
import { createCallerInfo } from "../settings/caller.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { Pi, PiContext, PiResult, PiTool } from "./api.ts";

/** Pi has one tool namespace for all extensions. */
const TOOL_NAME_PREFIX = "tabwire_";
const LOADER_TOOL_NAME = `${TOOL_NAME_PREFIX}load_tools`;

export async function tabwire(pi: Pi): Promise<void> {
  const settings = await resolveSettings({}, String, { cwd: process.cwd(), env: process.env });
  const availableTools = ALL_TOOLS.filter((tool) => !getUnavailableReason(tool, settings));
  const defaultToolNames = new Set(getListedTools(settings).map(({ name }) => name));
  let connection: RemoteEngineConnection | undefined;

  function activateTools(tools: CatalogueEntry[]): void {
    pi.setActiveTools([...new Set([...pi.getActiveTools(), ...tools.map(({ name }) => TOOL_NAME_PREFIX + name)])]);
  }

  function createExecutor(tool: string, isDirectToolCall: boolean): PiTool["execute"] {
    return async (_, input, signal, onUpdate, context) => {
      // The calls come from a model, so the restrictions of an MCP caller apply.
      connection ??= new RemoteEngineConnection(
        settings.browserOptions,
        createCallerInfo("mcp", "Pi", { ...settings, cwd: context.cwd }),
      );
      const onProgress = (text: string): void => onUpdate?.(createTextResult(text));
      const confirm = context.hasUI ? (question: string) => context.ui.confirm("tabwire", question) : undefined;
      const reply = await connection
        .call(tool, input, { form: "text", isDirectToolCall, signal, onProgress, confirm })
        .catch((error: unknown) => {
          throw new Error(TabwireError.from(error).toText());
        });
      return { content: toContentBlocks(reply), details: {} };
    };
  }

  for (const tool of availableTools) {
    pi.registerTool({
      name: TOOL_NAME_PREFIX + tool.name,
      label: tool.name,
      description: getToolDescription(tool),
      parameters: tool.inputSchema,
      annotations: tool.annotations,
      defaultActive: defaultToolNames.has(tool.name),
      execute: createExecutor(tool.name, true),
    });
  }
  const { inputSchema, ...callTool } = describeCallTool(settings);
  pi.registerTool({
    ...callTool,
    name: `${TOOL_NAME_PREFIX}call_tool`,
    label: "call_tool",
    parameters: inputSchema,
    execute: (id, { name, arguments: input = {} }, ...rest) =>
      createExecutor(String(name).replace(TOOL_NAME_PREFIX, ""), false)(id, input as Record<string, unknown>, ...rest),
  });
  pi.registerTool({
    name: LOADER_TOOL_NAME,
    label: "load_tools",
    description:
      "Find more browser tools (cookies, downloads, emulation, mocking, performance and others), and make them callable.",
    parameters: SEARCH_INPUT_SCHEMA,
    promptGuidelines: [`${INSTRUCTIONS} ${LOADER_TOOL_NAME} brings in the browser tools that you do not have yet.`],
    async execute(_, input) {
      const { query, limit } = parseSearchInput(input);
      const matches = query ? await findMatchingTools(query, limit) : [];
      if (matches.length === 0) return createTextResult(`Load a tool by its name.\n${formatToolOverview(settings)}`);
      activateTools(matches.filter((tool) => availableTools.includes(tool)));
      return createTextResult(
        matches.map((tool) => `${TOOL_NAME_PREFIX}${tool.name}: ${formatToolSummary(tool, settings)}`).join("\n"),
      );
    },
  });
  pi.registerCommand("tabwire", {
    description: "Show the browsers that tabwire is using, and who uses them",
    handler: async (_, { ui }) => ui.notify(formatHubReports(await getHubReports(settings.env)), "info"),
  });

  for (const event of ["session_start", "model_select"] as const) {
    pi.on(event, (_, { model }) => model && !supportsDeferredToolLoading(model) && activateTools(availableTools));
  }
  pi.on("session_shutdown", async () => {
    const closePromise = connection?.close();
    connection = undefined;
    await closePromise;
  });
}

/** For other models, loading a tool resends the whole conversation and invalidates the prompt cache. */
function supportsDeferredToolLoading({ compat = {} }: NonNullable<PiContext["model"]>): boolean {
  const capabilityNames = [
    "supportsMidConvoToolChanges",
    "supportsMidConvoToolAdditions",
    "supportsAdditionalTools",
    "supportsToolSearch",
  ];
  return (
    Boolean(compat.supportsMidConvoSystemMessages) && capabilityNames.some((capabilityName) => compat[capabilityName])
  );
}

function createTextResult(text: string): PiResult {
  return { content: [{ type: "text", text }], details: {} };
}
