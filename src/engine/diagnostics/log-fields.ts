// Selects what the log shows of protocol messages and tool inputs. These are allowlists, because a secret cannot be
// recognized in a key event, a script or a page's text.
import { REDACTED } from "../../isomorphic/strings.ts";
import { isRecord } from "../../utils/json.ts";
import { reduceUrlToOrigin } from "../redaction/error-redaction.ts";

const MAX_ITEMS = 20;
const MAX_DEPTH = 5;
const IDENTIFIER = /^[\w .:{}@-]{0,80}$/;

const PROTOCOL_CONTAINERS = /^(params|result|request|response|frame|target|source|actions|exceptionDetails|clip)$/;
const PROTOCOL_FIELDS =
  /^(id|method|(session|target|frame|parentFrame|loader|request|executionContext|backendNode)Id|context|realm|navigation|type|subtype|status|errorText|errorReason|enabled|canceled|isBlocked|x|y|width|height|delta[XY]|button|clickCount|lineNumber)$/;

const INPUT_CONTAINERS = /^(fields|from|to)$/;
const INPUT_FIELDS =
  /^(uid|waitUntil|snapshot|format|dialog|action|history|mode|button|x|y|width|height|limit|max[A-Z]\w+|[a-z]+Ms)$/;

function isLoggable(value: unknown): boolean {
  return typeof value === "string" ? IDENTIFIER.test(value) : typeof value === "number" || typeof value === "boolean";
}

/** Returns the ids, types, statuses and coordinates in a CDP or BiDi message, and the origins of its URLs. */
export function selectProtocolFields(message: unknown, includesOrigins: boolean, depth: number = 0): unknown {
  if (Array.isArray(message))
    return message.slice(0, MAX_ITEMS).map((item) => selectProtocolFields(item, includesOrigins, depth + 1));
  if (!isRecord(message) || depth > MAX_DEPTH) return undefined;
  const entries = Object.entries(message).flatMap(([name, value]): [string, unknown][] => {
    if (name === "url" && typeof value === "string") return includesOrigins ? [[name, reduceUrlToOrigin(value)]] : [];
    if (PROTOCOL_FIELDS.test(name) && isLoggable(value)) return [[name, value]];
    return PROTOCOL_CONTAINERS.test(name) ? [[name, selectProtocolFields(value, includesOrigins, depth + 1)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Returns a tool's `input` with every parameter's name, but only the values that cannot contain user data. */
export function selectInputFields(input: unknown, depth: number = 0): unknown {
  if (depth > MAX_DEPTH) return REDACTED;
  if (Array.isArray(input)) return input.slice(0, MAX_ITEMS).map((item) => selectInputFields(item, depth + 1));
  if (!isRecord(input)) return input === undefined ? undefined : REDACTED;
  const selectValue = (name: string, value: unknown): unknown => {
    if (value === undefined || typeof value === "boolean") return value;
    if (name === "url" && typeof value === "string") return reduceUrlToOrigin(value);
    if (name === "target" && typeof value === "string" && /^[a-z]\d+$/.test(value)) return value;
    if (INPUT_FIELDS.test(name) && isLoggable(value)) return value;
    return INPUT_CONTAINERS.test(name) ? selectInputFields(value, depth + 1) : REDACTED;
  };
  const entries = Object.entries(input).filter(([name]) => IDENTIFIER.test(name));
  return Object.fromEntries(entries.slice(0, MAX_ITEMS).map(([name, value]) => [name, selectValue(name, value)]));
}

/** The name of the injected script's method that `command` calls, if it calls one. */
export function findInjectedMethod({ params }: Record<string, unknown>): string | undefined {
  const args: unknown[] = isRecord(params) && Array.isArray(params.arguments) ? params.arguments : [];
  const request = args
    .map((arg) => isRecord(arg) && arg.value)
    .find((value): value is string => typeof value === "string" && value.includes('"unusedPrefix":'));
  return /^\{"method":"(\w+)"/.exec(request ?? "")?.[1];
}
