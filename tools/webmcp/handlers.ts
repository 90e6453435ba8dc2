import hasWebMcpSource from "injected:functions/main-world#hasWebMcp";
import { raceWithSignal } from "../../src/utils/async.ts";
import { computeSha256 } from "../../src/utils/hash.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { runJob } from "../../src/utils/child-process-job.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { PageTool } from "../../src/drivers/api/features.ts";
import type { PageToolContext } from "../../src/engine/dispatch/tool-context.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { escapeUnsafeCharacters } from "../../src/engine/redaction/secret-redactor.ts";
import type { SchemaValidationResult } from "../../src/jobs/schema.ts";
import type { PageSession } from "../../src/page/page-session.ts";

/** The user must be able to read the whole input that they confirm. */
const MAX_INPUT_LENGTH = 4000;
const MAX_OUTPUT_LENGTH = 2 ** 20;
const MAX_LISTED_SCHEMA_LENGTH = 2000;
const MAX_STORED_DIGESTS = 2000;
const UNTRUSTED_NOTICE = "Untrusted: the page wrote what is quoted below.";

interface RegisteredTool {
  tool: PageTool;
  origin: string;
  digest: string;
}

const createListedDigestSet = (): Set<string> => new Set();

async function listRegisteredTools(page: PageSession): Promise<{ registrations: RegisteredTool[]; dropped: number }> {
  const { tools, dropped } = await (await page.driver.loadFeature("pageTools")).list(page.signal);
  const urls = new Map(page.getFrames().map(({ id, url }) => [id, url]));
  const registrations = tools
    .filter(({ frameId }) => urls.has(frameId))
    .map((tool) => {
      const origin = getFrameOrigin(page, tool.frameId);
      return {
        tool,
        origin,
        digest: computeSha256(JSON.stringify([origin, tool])).slice(0, 24),
      };
    });
  return { registrations, dropped };
}

/** An about:blank or about:srcdoc frame has its parent's origin. */
function getFrameOrigin(page: PageSession, frameId: string): string {
  const { url = "", parentId } = page.getFrame(frameId) ?? {};
  if (url.startsWith("about:") && parentId) return getFrameOrigin(page, parentId);
  return URL.parse(url)?.origin ?? "null";
}

export const listWebmcpTools: Handler<"list_webmcp_tools"> = async ({ name }, { page, caller, call }) => {
  const { registrations, dropped } = await listRegisteredTools(page);
  const probe = { source: hasWebMcpSource, args: [], userGesture: false };
  if (registrations.length === 0 && !(await page.driver.evaluate(page.frameId, probe, page.signal))) {
    call.notes.push(
      "This page has no WebMCP. It needs https or localhost, and a browser started with --enable-features=WebMCP.",
    );
  }
  const listed = registrations.filter(({ tool }) => (name ?? tool.name) === tool.name);
  const listedDigests = caller.getState(createListedDigestSet);
  if (listedDigests.size > MAX_STORED_DIGESTS) listedDigests.clear();
  const tools = listed.map(({ tool, origin, digest }) => {
    listedDigests.add(digest);
    const fits = tool.schema !== undefined && (name !== undefined || tool.schema.length <= MAX_LISTED_SCHEMA_LENGTH);
    const inputSchema: unknown = fits ? JSON.parse(tool.schema!) : undefined;
    return { name: tool.name, origin, digest, description: tool.description, readOnly: tool.readOnly, inputSchema };
  });
  return { untrusted: true, tools, omitted: dropped };
};

async function findListedTool(
  name: string,
  digest: string | undefined,
  { page, caller }: PageToolContext,
): Promise<RegisteredTool> {
  const matches = (await listRegisteredTools(page)).registrations.filter(({ tool }) => tool.name === name);
  const advice = "Call list_webmcp_tools.";
  if (matches.length === 0)
    throw new TabwireError("not_found", `The page offers no tool ${quoteString(truncate(name, 128))}. ${advice}`);
  if (matches.length > 1 && digest === undefined)
    throw new TabwireError(
      "ambiguous",
      `${matches.length} frames offer ${quoteString(name)}. Give the digest of one. ${advice}`,
    );
  const registration = matches.find((candidate) => (digest ?? candidate.digest) === candidate.digest);
  if (registration && caller.getState(createListedDigestSet).has(registration.digest)) return registration;
  throw new TabwireError(
    "denied",
    `You have not seen ${quoteString(name)} as it is now, so it was not called. ${advice}`,
  );
}

async function checkInput({ schema }: PageTool, value: object, signal: AbortSignal): Promise<void> {
  const { unusable, problems } =
    schema === undefined
      ? { unusable: "it is too long", problems: [] }
      : await runJob<SchemaValidationResult>("schema", { schema: JSON.parse(schema) as object, value }, { signal });
  if (unusable)
    throw new TabwireError(
      "denied",
      `The tool's schema cannot be used, so it was not called: ${quoteString(unusable)}.`,
    );
  if (problems.length > 0)
    throw new TabwireError(
      "invalid_input",
      `input does not fit the tool's schema: ${problems.map(quoteString).join(", ")}.`,
    );
}

export const callWebmcpTool: Handler<"call_webmcp_tool"> = async ({ name, digest, input }, context) => {
  const { page, call } = context;
  const { signal } = page;
  const confirm = call.info.policy.unattended ? undefined : call.options.confirm;
  if (!confirm) {
    const requirements = "an MCP client with elicitation, a terminal, or the SDK's confirm option, and no --unattended";
    throw new TabwireError("denied", `The user must confirm each call of a page's tool. That needs ${requirements}.`);
  }
  const inputJson = JSON.stringify(input);
  if (inputJson.length > MAX_INPUT_LENGTH)
    throw new TabwireError(
      "too_large",
      `input is over ${MAX_INPUT_LENGTH} characters, too long for the user to confirm.`,
    );
  const registration = await findListedTool(name, digest, context);
  await checkInput(registration.tool, input, signal);
  const requireUnchanged = async (): Promise<void> => {
    if (
      (await listRegisteredTools(page)).registrations.some(
        (candidate) => candidate.tool === registration.tool && candidate.digest === registration.digest,
      )
    )
      return;
    throw new TabwireError(
      "denied",
      `The page replaced ${quoteString(name)}, so it was not called. Call list_webmcp_tools.`,
    );
  };

  await requireUnchanged();
  const timeoutError = new TabwireError("timeout", "The user did not confirm the call in time, so it was not made.");
  const question = `Let ${quoteString(call.caller.name)} call the tool ${quoteString(name)} of ${registration.origin} with ${inputJson}?`;
  const isConfirmed = await call.withTimeoutReason(timeoutError, () =>
    raceWithSignal(confirm(escapeUnsafeCharacters(context.redact(question))), signal),
  );
  if (!isConfirmed) throw new TabwireError("denied", "The user declined, so the tool was not called.");
  await requireUnchanged();

  call.markSideEffect();
  const output = await (await page.driver.loadFeature("pageTools")).invoke(registration.tool, input, signal);
  if ((JSON.stringify(output)?.length ?? 0) > MAX_OUTPUT_LENGTH)
    throw new TabwireError("too_large", "The tool ran, but its output is over 1 MiB.");
  return { untrusted: true, origin: registration.origin, output };
};

export const listWebmcpToolsText: Formatter<"list_webmcp_tools"> = ({ tools, omitted }) => {
  const lines = tools.map(({ name, origin, digest, description, readOnly, inputSchema }) => {
    const schema =
      inputSchema === undefined ? "too long to list: ask for this tool by name" : JSON.stringify(inputSchema);
    return `${quoteString(name)} ${origin} digest=${digest}${readOnly ? " claims-read-only" : ""}\n  ${quoteString(description)}\n  input: ${schema}`;
  });
  const rest = omitted > 0 ? [`… ${omitted} more were past the limits.`] : [];
  return tools.length > 0 ? [UNTRUSTED_NOTICE, ...lines, ...rest].join("\n") : "The page offers no such tools.";
};

export const callWebmcpToolText: Formatter<"call_webmcp_tool"> = ({ origin, output }) =>
  `The tool of ${origin} ran. ${UNTRUSTED_NOTICE}\n${JSON.stringify(output ?? null)}`;
