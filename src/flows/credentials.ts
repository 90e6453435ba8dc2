// Recognizes, from a flow's text, which variables are passwords and whether the flow logs in.
import { mapStrings } from "../utils/json.ts";
import type { Flow, Step } from "./format.ts";
import { parseTemplate } from "./placeholders.ts";

const PASSWORD_NAME = /passw|passcode|passphrase|(^|_)(pass|pwd?|pin)\d*(_|$)/i;
/** Secrets that are data for a site, and not a way to log in to it. */
const DATA_SECRET_NAME = /iban|card|cc_?num|cv[cv]|csc|ssn|expir|security_code|token|key/i;
const LOGIN_TEXT = /\b(log|sign)[ _-]?(in|on)\b|password/i;

/** The names of the variables that `step` uses in any of `parameters`. */
function listVariables(step: Step, parameters: string[]): string[] {
  const names: string[] = [];
  mapStrings(step.arguments, (text, key) => {
    if (!parameters.includes(key)) return;
    for (const part of parseTemplate(text, key)) if (typeof part !== "string") names.push(part.name);
  });
  return names;
}

function listTypedPasswords({ variables, steps }: Flow): string[] {
  return steps
    .flatMap((step) => listVariables(step, ["value", "text", "key", "promptText"]))
    .filter((name) => variables[name]?.secret && !DATA_SECRET_NAME.test(name));
}

/** The first password that a step would put in a URL. The `user:password@` part is sent as a header, so it is allowed. */
export function findPasswordInUrl(flow: Flow): { name: string; stepNumber: number } | undefined {
  const typedPasswords = listTypedPasswords(flow);
  for (const [index, { tool, arguments: input }] of flow.steps.entries()) {
    if (typeof input?.url !== "string") continue;
    const url = input.url.replace(/^\w+:\/\/[^/?#]*@/, "/");
    const name = listVariables({ tool, arguments: { url } }, ["url"]).find(
      (variableName) =>
        typedPasswords.includes(variableName) ||
        (flow.variables[variableName]?.secret && PASSWORD_NAME.test(variableName)),
    );
    if (name !== undefined) return { name, stepNumber: index + 1 };
  }
  return undefined;
}

/** Whether rows would overwrite each other's session in a shared cookie store. `columnNames` are the rows' variables. */
export function hasLoginStep(flow: Flow, columnNames: string[]): boolean {
  if (listTypedPasswords(flow).length > 0) return true;
  return flow.steps.some((step) => {
    const usesColumn = (name: string): boolean => columnNames.includes(name);
    if (step.tool === "set_cookie" || step.tool === "load_state")
      return listVariables(step, ["value", "path"]).some(usesColumn);
    let isLogin = listVariables(step, ["url"]).some((name) => usesColumn(name) && flow.variables[name]?.secret);
    if (step.tool === "wait_for" || step.tool === "get_text") return false;
    mapStrings(step.arguments, (text, key) => {
      if (key === "secret" || ((key === "selector" || key === "url") && LOGIN_TEXT.test(text))) isLogin = true;
    });
    return isLogin;
  });
}
