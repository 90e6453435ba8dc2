import { isRecord } from "../utils/json.ts";
import type { Policy } from "../tool-api/policy.ts";
import {
  type OptionKind,
  createCommaListKind,
  throwInvalidValue,
  type ValueSource,
  createStringKind,
} from "./kinds.ts";

const EXPECTED_SECRET_FORMAT =
  'like { "env": "SHOP_PASSWORD", "origins": ["https://shop.example"] }, with either "env" or "value"';
const nonEmptyStringKind = createStringKind("");

/** A secret whose environment variable is unset is omitted, so that only the calls that use it fail. */
export const secretsKind: OptionKind<NonNullable<Policy["secrets"]>> = {
  schema: {
    type: "object",
    additionalProperties: {
      type: "object",
      properties: {
        value: nonEmptyStringKind.schema,
        env: { ...nonEmptyStringKind.schema, description: "The environment variable that contains the value." },
        origins: { ...createCommaListKind("").schema, minItems: 1 },
      },
      required: ["origins"],
      oneOf: [{ required: ["value"] }, { required: ["env"] }],
      additionalProperties: false,
    },
  },
  check(secretsByName, source) {
    if (!isRecord(secretsByName))
      return throwInvalidValue(source, `an object whose entries are ${EXPECTED_SECRET_FORMAT}`);
    const entries = Object.entries(secretsByName).flatMap(([name, secret]) => {
      const secretSource = { ...source, name: `The secret ${JSON.stringify(name)} of ${source.name}` };
      const keys = isRecord(secret) ? Object.keys(secret).sort().join() : "";
      if (!isRecord(secret) || (keys !== "env,origins" && keys !== "origins,value"))
        return throwInvalidValue(secretSource, EXPECTED_SECRET_FORMAT);
      if (!Array.isArray(secret.origins) || secret.origins.length === 0)
        return throwInvalidValue(secretSource, EXPECTED_SECRET_FORMAT);
      const origins = secret.origins.map((origin) => checkOrigin(origin, secretSource));
      const value =
        "env" in secret
          ? source.env[nonEmptyStringKind.check(secret.env, secretSource)]
          : nonEmptyStringKind.check(secret.value, secretSource);
      return value ? [[name, { value, origins }] as const] : [];
    });
    return Object.fromEntries(entries);
  },
};

function checkOrigin(origin: unknown, source: ValueSource): string {
  const url = typeof origin === "string" ? URL.parse(origin) : undefined;
  return url && /^https?:\/\/[^/*]+\/$/.test(url.href)
    ? url.origin
    : throwInvalidValue(source, "limited to exact origins such as https://shop.example, with no path or wildcard");
}
