import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { CLI_PATH, type ProcessOptions } from "./cli.ts";

export interface McpOptions extends ProcessOptions {
  /** `2025` selects the 1.x SDK client; `2026` (the default) selects the 2.x client pinned to 2026-07-28. */
  era?: "2025" | "2026";
  /** Flags after `tabwire mcp`. */
  args?: string[];
  name?: string;
  /** Path of the CLI entry point. Defaults to CLI_PATH. */
  cliPath?: string;
  /** Directories that the client exposes as MCP roots. */
  roots?: string[];
  /** Handles elicitation requests. If omitted, the client does not declare the elicitation capability. */
  confirm?: (question: string) => boolean | Promise<boolean>;
  /** The form content that goes with an accepted elicitation. Default: `{ confirm: true }`. */
  formContent?: object;
  /** Connects to a running HTTP server instead of starting one on stdio. */
  http?: { url: string; token: string };
}

export interface McpReply {
  /** All text blocks, including notes, joined with newlines. */
  text: string;
  isError: boolean;
  images: { data: string; mimeType: string }[];
}

interface RequestOptions {
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

export type McpClient = Awaited<ReturnType<typeof startMcp>>;

async function loadClientSdk({ era, http }: McpOptions) {
  if (era === "2025") {
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
    const httpModule = http && (await import("@modelcontextprotocol/sdk/client/streamableHttp.js"));
    const types = await import("@modelcontextprotocol/sdk/types.js");
    const requests = { roots: types.ListRootsRequestSchema, elicit: types.ElicitRequestSchema };
    return {
      Client,
      StdioClientTransport,
      HttpTransport: httpModule?.StreamableHTTPClientTransport,
      requests,
      settings: {},
    };
  }
  const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  return {
    Client,
    StdioClientTransport,
    HttpTransport: StreamableHTTPClientTransport,
    requests: { roots: "roots/list", elicit: "elicitation/create" },
    settings: { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  };
}

export async function startMcp(options: McpOptions) {
  const { era, args = [], name = "test", roots, confirm, formContent = { confirm: true }, http, cwd, env } = options;
  // The two clients have the same API but unrelated types.
  const { Client, StdioClientTransport, HttpTransport, requests, settings }: any = await loadClientSdk(options);
  const capabilities = {
    ...(roots && { roots: { listChanged: true } }),
    ...(confirm && { elicitation: { form: {} } }),
  };
  const client = new Client({ name, version: "1.0.0" }, { capabilities, ...settings });
  if (roots) {
    client.setRequestHandler(requests.roots, () => ({
      roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  }
  if (confirm) {
    client.setRequestHandler(requests.elicit, async ({ params }: { params: { message: string } }) =>
      (await confirm(params.message)) ? { action: "accept", content: formContent } : { action: "decline" },
    );
  }
  const transport = http
    ? new HttpTransport(new URL(http.url), { requestInit: { headers: { authorization: `Bearer ${http.token}` } } })
    : new StdioClientTransport({
        command: process.execPath,
        args: [options.cliPath ?? CLI_PATH, "mcp", ...args],
        cwd,
        env,
      });
  await client.connect(transport);

  async function call(tool: string, input: object = {}, { signal, onProgress }: RequestOptions = {}) {
    const onprogress = onProgress && (({ message }: { message: string }) => onProgress(message));
    const request = { signal, onprogress, timeout: 180_000 };
    const { content, isError } = await client.callTool(
      { name: tool, arguments: input },
      ...(era === "2025" ? [undefined, request] : [request]),
    );
    const getBlocks = (type: string) => content.filter((block: { type: string }) => block.type === type);
    const texts = getBlocks("text").map((block: { text: string }) => block.text);
    return { text: texts.join("\n"), isError: isError === true, images: getBlocks("image") } as McpReply;
  }

  return {
    /** The underlying MCP SDK client. */
    client,
    pid: transport.pid as number,
    call,
    /** Calls `tool`, asserts that it succeeds, and returns the response text. */
    async callOk(tool: string, input?: object, request?: RequestOptions) {
      const reply = await call(tool, input, request);
      assert.ok(!reply.isError, `${tool} failed: ${reply.text}`);
      return reply.text;
    },
    /** Calls `tool`, asserts that it fails, and returns the error text, which starts with the error code. */
    async callExpectingError(tool: string, input?: object, request?: RequestOptions) {
      const reply = await call(tool, input, request);
      assert.ok(reply.isError, `${tool} should have failed, but returned: ${reply.text}`);
      return reply.text;
    },
    listTools: async () => (await client.listTools()).tools as { name: string; [field: string]: any }[],
    close: () => client.close() as Promise<void>,
  };
}

/** Returns the uid of the first snapshot line that contains `substring`, such as `button "Save"`. */
export function findUid(snapshot: string, substring: string) {
  const uids = snapshot.split("\n").map((line) => line.includes(substring) && /^[\s+~]*([a-z]+\d+) /.exec(line)?.[1]);
  return uids.find(Boolean) || assert.fail(`No line with a uid contains ${substring}:\n${snapshot}`);
}

/** Returns the page text inside the `<untrusted-N>` block of `reply`. */
export function unwrapUntrusted(reply: string) {
  return (
    /^<(untrusted-\d+)>\n([^]*)\n<\/\1>$/.exec(reply)?.[2] ??
    assert.fail(`The reply is not an untrusted block: ${reply}`)
  );
}
