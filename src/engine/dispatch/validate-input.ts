import type * as z from "zod";
import { TabwireError } from "../../utils/errors.ts";
import { isRecord, omitNullValues } from "../../utils/json.ts";
import { formatSuggestions } from "../../utils/suggestions.ts";
import { truncate, quoteString } from "../../isomorphic/strings.ts";
import type { ToolCall } from "./tool-call.ts";
import { checkPath, checkReplaceable, resolveReadOnlyOutputPath } from "../policy/file-access.ts";
import type { Definition, ValidInput } from "./types.ts";

const MAX_LISTED_ISSUES = 3;

export function validateInput({ name, input: schema }: Definition, input: unknown): ValidInput {
  // Hosts with strict schemas make a model send null for omitted parameters.
  const cleanedInput = isRecord(input) ? omitNullValues(input) : (input ?? {});
  const parsed = schema.safeParse(cleanedInput, { reportInput: true });
  if (parsed.success) return parsed.data as ValidInput;
  const names = Object.keys(schema.shape);
  const problems = parsed.error.issues.slice(0, MAX_LISTED_ISSUES).map((issue) => formatIssue(issue, names));
  throw new TabwireError("invalid_input", `${problems.join(" ")} ${name} takes: ${names.join(", ")}.`);
}

function formatIssue(issue: z.core.$ZodIssue, names: string[]): string {
  const issuePath = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const formatUnknownKey = (key: string): string =>
      `${quoteString(truncate(key, 60))} is not a parameter${issuePath ? ` of ${issuePath}.` : `.${formatSuggestions(key, names)}`}`;
    return issue.keys.slice(0, MAX_LISTED_ISSUES).map(formatUnknownKey).join(" ");
  }
  if (issue.code === "invalid_type" && issue.input === undefined) return `${issuePath} is required.`;
  return `${issuePath ? `${issuePath}: ` : ""}${issue.message.replace(/^Invalid input: /, "").replace(/\.$/, "")}.`;
}

/** Replaces each path in the input with the absolute one that was checked. */
export async function checkPaths(definition: Definition, input: ValidInput, call: ToolCall): Promise<void> {
  const { paths = {}, staysReadOnly } = definition;
  const { info } = call;
  for (const [name, accessMode] of Object.entries(paths)) {
    const inputPaths = input[name] as string | string[] | undefined;
    if (inputPaths === undefined || !accessMode) continue;
    const resolvePath = async (path: string): Promise<string> => {
      if (accessMode === "read") return checkPath(path, accessMode, info);
      if (staysReadOnly && call.options.isDirectToolCall) {
        const advice = "To write to the project, run it through call_tool or run_steps.";
        call.notes.push(
          `${definition.name} is read-only, so ${name} names a new file in the artifact directory. ${advice}`,
        );
        return resolveReadOnlyOutputPath(path, info);
      }
      const checkedPath = await checkPath(path, accessMode, info);
      await checkReplaceable(checkedPath, info);
      return checkedPath;
    };
    input[name] = await (Array.isArray(inputPaths)
      ? Promise.all(inputPaths.map(resolvePath))
      : resolvePath(inputPaths));
  }
}
