import { CodegenError } from "../errors.ts";
import { toTypeName } from "../names.ts";
import type { Domain, Protocol } from "../protocol.ts";
import { type CddlSource, parseCddl } from "../readers/cddl.ts";
import type { Rules, Shape } from "../shape.ts";
import { toRules } from "./cddl.ts";

/** The Permissions specification defines this command, so BiDi's own CDDL lacks it. */
const PERMISSIONS_CDDL = `
permissions.SetPermission = (method: "permissions.setPermission", params: permissions.SetPermissionParameters)
permissions.SetPermissionParameters = {
  descriptor: { name: text },
  state: "granted" / "denied" / "prompt",
  origin: text,
  ? embeddedOrigin: text,
  ? userContext: text,
}
permissions.SetPermissionResult = {}
`;

interface Message {
  rule: string;
  domain: string;
  name: string;
  params: string;
}

export function fixUpBidi({ sha256, assignments }: CddlSource): { protocol: Protocol; rules: Rules } {
  const rules = new Map([...toRules(assignments), ...toRules(parseCddl(PERMISSIONS_CDDL))]);
  for (const [name, shape] of rules) {
    const undefinedRule = collectReferences(shape).find((reference) => !rules.has(reference));
    if (undefinedRule) throw new CodegenError(`CDDL rule ${name} refers to ${undefinedRule}, which is not defined.`);
  }
  const commands = ["CommandData", "permissions.SetPermission"].flatMap((root) => collectMessages(root, rules));
  const events = collectMessages("EventData", rules);

  const toDomain = (name: string): Domain => ({
    name,
    commands: commands
      .filter(({ domain }) => domain === name)
      .map((command) => {
        const result = `${command.rule}Result`;
        if (!rules.has(result)) throw new CodegenError(`CDDL command ${command.rule} has no ${result}.`);
        const optional = allowsEmptyObject(getRuleShape(command.params, rules), rules);
        return {
          name: command.name,
          params: { type: getQualifiedTypeName(command.params), optional },
          result: getQualifiedTypeName(result),
        };
      }),
    events: events
      .filter(({ domain }) => domain === name)
      .map((event) => ({ name: event.name, params: getQualifiedTypeName(event.params) })),
  });

  const protocol: Protocol = {
    name: "bidi",
    source: `the WebDriver BiDi CDDL with SHA-256 ${sha256}`,
    types: { moduleSpecifier: "./types.ts", namespaceImport: "Bidi" },
    // BiDi rejects a command without `params`, even if the command has no parameters.
    defaultParams: "{}",
    domains: [...new Set([...commands, ...events].map(({ domain }) => domain))].sort().map(toDomain),
  };
  return { protocol, rules };
}

function getQualifiedTypeName(rule: string): string {
  return `Bidi.${toTypeName(rule)}`;
}

function getRuleShape(rule: string, rules: Rules): Shape {
  const shape = rules.get(rule);
  if (shape) return shape;
  throw new CodegenError(`The CDDL has no ${rule}. Give the file that covers both ends (webdriver-bidi-all.cddl).`);
}

/** Recursively expands the choices of `rule` to the groups that have `method` and `params`. */
function collectMessages(rule: string, rules: Rules): Message[] {
  const shape = getRuleShape(rule, rules);
  if (shape.kind !== "object") return collectReferences(shape).flatMap((member) => collectMessages(member, rules));
  const [method, params] = ["method", "params"].map((key) => shape.fields.find(({ name }) => name === key)?.shape);
  const [domain, name] = method?.kind === "literal" ? String(method.value).split(".") : [];
  if (!domain || !name || params?.kind !== "reference") {
    throw new CodegenError(`CDDL rule ${rule} needs a method such as "module.name", and params that name a rule.`);
  }
  return [{ rule, domain, name, params: params.name }];
}

function collectReferences(shape: Shape): string[] {
  if (shape.kind === "reference") return [shape.name];
  if (shape.kind === "object") return shape.fields.flatMap((field) => collectReferences(field.shape));
  if ("members" in shape) return shape.members.flatMap(collectReferences);
  return "of" in shape ? collectReferences(shape.of) : [];
}

function allowsEmptyObject(shape: Shape, rules: Rules): boolean {
  if (shape.kind === "reference") return allowsEmptyObject(getRuleShape(shape.name, rules), rules);
  if (shape.kind === "object") return shape.fields.every(({ optional }) => optional);
  if (shape.kind === "intersection") return shape.members.every((member) => allowsEmptyObject(member, rules));
  if (shape.kind === "union") return shape.members.some((member) => allowsEmptyObject(member, rules));
  return shape.kind === "record" || shape.kind === "partial";
}
