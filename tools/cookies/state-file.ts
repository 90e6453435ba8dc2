// Playwright's storageState format. It is an external format, so it has no tabwire version field.
import * as z from "zod";
import { TabwireError } from "../../src/utils/errors.ts";
import { tryParseJson } from "../../src/utils/json.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { Cookie } from "../../src/drivers/api/network.ts";

export interface OriginState {
  origin: string;
  localStorage: { name: string; value: string }[];
}

interface State {
  cookies: Cookie[];
  origins: OriginState[];
}

const SAME_SITE = { strict: "Strict", lax: "Lax", none: "None" } as const;

const cookie = z
  .object({
    name: z.string(),
    value: z.string(),
    domain: z.string().min(1).toLowerCase(),
    path: z.string().default("/"),
    expires: z.number().default(-1),
    httpOnly: z.boolean().default(false),
    secure: z.boolean().default(false),
    sameSite: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["strict", "lax", "none"]))
      .optional(),
    partitionKey: z.url().optional(),
    _crHasCrossSiteAncestor: z.boolean().optional(),
  })
  .transform(({ sameSite, _crHasCrossSiteAncestor: crossSiteAncestor, ...rest }): Cookie => {
    // Playwright's Firefox and WebKit write None for a cookie without a SameSite attribute, and browsers reject None
    // without Secure.
    const isUnspecified = sameSite === undefined || (sameSite === "none" && !rest.secure);
    return { ...rest, crossSiteAncestor, sameSite: isUnspecified ? undefined : SAME_SITE[sameSite] };
  });

const origin = z.object({
  origin: z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin),
  localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
  indexedDB: z.array(z.unknown()).default([]),
});

const state = z
  .object({ cookies: z.array(cookie).optional(), origins: z.array(origin).optional() })
  .refine(({ cookies, origins }) => cookies ?? origins, { error: "it has neither cookies nor origins" });

export function parseState(bytes: Buffer, path: string): State & { hasIndexedDb: boolean } {
  const createError = (cause: string): TabwireError =>
    new TabwireError("invalid_input", `${quoteString(path)} is not a state file: ${cause}. Make one with save_state.`);
  // Windows PowerShell writes UTF-16.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  // The JSON parser's error message would quote the file, which contains secrets.
  const json = tryParseJson(new TextDecoder(encoding).decode(bytes));
  if (json === undefined) throw createError("it is not valid JSON, which allows no comments or trailing commas");
  const { data, error } = state.safeParse(json);
  if (error)
    throw createError(
      error.issues.map(({ path: issuePath, message }) => `${issuePath.join(".")} ${message}`.trim())[0]!,
    );
  const { cookies = [], origins = [] } = data;
  return { cookies, origins, hasIndexedDb: origins.some(({ indexedDB }) => indexedDB.length > 0) };
}

export function serializeState({ cookies, origins }: State): string {
  const storedCookies = cookies.map(({ sameSite = "Lax", crossSiteAncestor, ...rest }) => ({
    ...rest,
    sameSite,
    _crHasCrossSiteAncestor: crossSiteAncestor,
  }));
  return `${JSON.stringify({ cookies: storedCookies, origins }, null, 2)}\n`;
}
