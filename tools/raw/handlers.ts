import { hasErrorCode, TabwireError, KnownOutcomeError } from "../../src/utils/errors.ts";
import { formatSuggestions } from "../../src/utils/suggestions.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { Formatter, Handler } from "../../src/engine/dispatch/tool-handler.ts";
import { checkRawCommand } from "../../src/engine/policy/raw-command-policy.ts";
import { formatSavedFile } from "../action-text.ts";

const PROTOCOLS = {
  cdp: {
    name: "the Chrome DevTools Protocol",
    methods: async () => (await import("../../generated/cdp/methods.ts")).cdpMethods,
  },
  bidi: { name: "WebDriver BiDi", methods: async () => (await import("../../generated/bidi/methods.ts")).bidiMethods },
};

function substituteTabId(value: unknown, id: string): unknown {
  return Array.isArray(value) ? value.map((item) => substituteTabId(item, id)) : value === "$tab" ? id : value;
}

/** Called only after the command has failed, because the browser may be newer than the generated method list. */
async function addMethodSuggestions(
  error: unknown,
  method: string,
  protocol: keyof typeof PROTOCOLS,
): Promise<unknown> {
  const { name, methods } = PROTOCOLS[protocol];
  const knownMethods: readonly string[] = await methods();
  if (knownMethods.includes(method)) return error;
  const [domain, command] = method.toLowerCase().split(".");
  const sameName = knownMethods.filter((knownMethod) => knownMethod.toLowerCase().endsWith(`.${command ?? domain}`));
  const sameDomain = knownMethods.filter((knownMethod) => knownMethod.toLowerCase().startsWith(`${domain}.`));
  const similarMethods = sameName.length > 0 ? sameName.slice(0, 5) : sameDomain;
  const hint =
    formatSuggestions(method, knownMethods) ||
    (similarMethods.length > 0 ? ` Similar commands: ${similarMethods.join(", ")}.` : "");
  return new TabwireError(
    "invalid_input",
    `${quoteString(method)} is no command of ${name}, which this browser uses.${hint}`,
    false,
    { cause: error },
  );
}

export const sendCommand: Handler<"send_command"> = async (input, { page, browser, call, save }) => {
  const { method } = input;
  const entries = Object.entries(input.params ?? {});
  const params = Object.fromEntries(
    entries.map(([name, value]) => [name, substituteTabId(value, page.driver.mainFrameId)]),
  );
  await checkRawCommand(method, params, call);
  const { channel } = input.level === "browser" ? browser.driver : page.driver;
  call.markSideEffect();
  const result = await channel.send(method, params, { signal: call.signal }).catch(async (error: unknown) => {
    if (!hasErrorCode(error, "protocol_error", "unsupported", "denied")) throw error;
    throw KnownOutcomeError.from(await addMethodSuggestions(error, method, browser.driver.info.protocol));
  });
  return input.savePath === undefined ? { result } : { saved: await save(input.savePath, JSON.stringify(result)) };
};

export const sendCommandText: Formatter<"send_command"> = ({ result, saved }) =>
  saved ? formatSavedFile(saved) : JSON.stringify(result ?? {});
