import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type CallToolResult, ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { ProcessOptions, Session } from "./adapter.ts";

export const CALL_TIMEOUT_MS = 60_000;
const MAX_RESPONSE_BYTES = 256 * 2 ** 20;

export interface McpServer {
  pid: number;
  callForText(tool: string, input?: object): Promise<string>;
  callForImage(tool: string, input?: object): Promise<Buffer>;
  listTools(): Promise<string>;
  coldStart: NonNullable<Session["coldStart"]>;
  close(): Promise<void>;
}

/** Every server is measured through this client. Tool errors are thrown. A cold start omits `extraToolArgs`. */
export async function startMcpServer(
  program: [string, ...string[]],
  workspace: ProcessOptions,
  extraToolArgs: string[] = [],
): Promise<McpServer> {
  const [command, ...args] = program;
  const transport = new StdioClientTransport({
    command,
    args: [...args, ...extraToolArgs],
    env: workspace.env,
    cwd: workspace.directory,
    stderr: "ignore",
    maxBufferSize: MAX_RESPONSE_BYTES,
  });
  const client = new Client({ name: "bench", version: "1.0.0" }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => ({
    action: "accept",
    content: "requestedSchema" in params && "confirm" in params.requestedSchema.properties ? { confirm: true } : {},
  }));
  await client.connect(transport);

  async function callTool(name: string, input: object = {}): Promise<CallToolResult> {
    const reply = await client.callTool({ name, arguments: { ...input } }, undefined, { timeout: CALL_TIMEOUT_MS });
    if (reply.isError) throw new Error(`${name}: ${getResponseText(reply as CallToolResult)}`);
    return reply as CallToolResult;
  }

  return {
    pid: transport.pid!,
    callForText: async (tool, input) => getResponseText(await callTool(tool, input)),
    async callForImage(tool, input) {
      const image = (await callTool(tool, input)).content.find((block) => block.type === "image");
      if (!image) throw new Error(`${tool} returned no image`);
      return Buffer.from(image.data, "base64");
    },
    listTools: async () => JSON.stringify(await client.listTools()),
    async coldStart() {
      const otherServer = await startMcpServer(program, workspace);
      return { listing: await otherServer.listTools(), stop: () => otherServer.close() };
    },
    close: () => client.close(),
  };
}

function getResponseText({ content }: CallToolResult): string {
  return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}
