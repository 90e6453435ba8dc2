// Validates a value against an untrusted JSON Schema.
import { runInNewContext } from "node:vm";
import { type Schema, type SchemaDraft, Validator } from "@cfworker/json-schema";
import { getErrorMessage } from "../utils/errors.ts";
import { serveJob } from "../utils/child-process-job.ts";
import { truncate } from "../isomorphic/strings.ts";

/** Bounds catastrophic regex backtracking and exponential `$ref` expansion. */
const VALIDATION_TIMEOUT_MS = 3000;
const MAX_REPORTED_ERRORS = 5;
const DRAFTS: Record<string, SchemaDraft> = { "draft-04": "4", "draft-06": "7", "draft-07": "7", "2019-09": "2019-09" };

interface SchemaRequest {
  schema: object;
  value: unknown;
}
export interface SchemaValidationResult {
  /** Set if the schema itself is unusable: the reason. */
  unusable?: string;
  problems: string[];
}

function getValidationErrors(schema: Schema, value: unknown): string[] {
  const draft = Object.entries(DRAFTS).find(([name]) => String(schema.$schema).includes(name))?.[1] ?? "2020-12";
  const { errors } = new Validator(schema, draft).validate(value);
  // Errors of these keywords only report that a subschema failed.
  const causes = errors.filter(({ keyword }) => !/^(properties|items|prefixItems|\$ref|allOf)$/.test(keyword));
  return (causes.length > 0 ? causes : errors)
    .slice(0, MAX_REPORTED_ERRORS)
    .map(({ instanceLocation, error }) => truncate(`${instanceLocation}: ${error}`, 300));
}

serveJob(({ schema, value }: SchemaRequest): SchemaValidationResult => {
  try {
    const check = (): string[] => getValidationErrors(schema as Schema, value);
    return { problems: runInNewContext("check()", { check }, { timeout: VALIDATION_TIMEOUT_MS }) as string[] };
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return {
      unusable: isTimeout ? "checking against it takes too long" : truncate(getErrorMessage(error), 200),
      problems: [],
    };
  }
});
