import { ignoreError, createCleanupSignal } from "../../src/utils/async.ts";
import { hasErrorCode, TabwireError } from "../../src/utils/errors.ts";
import { formatSuggestions } from "../../src/utils/suggestions.ts";
import { truncate, quoteString } from "../../src/isomorphic/strings.ts";
import type { Permissions } from "../../src/drivers/api/features.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { normalizeUrl } from "../../src/page/navigation/normalize-url.ts";

const COMMON_PERMISSIONS = [
  "geolocation",
  "notifications",
  "camera",
  "microphone",
  "clipboard-read",
  "clipboard-write",
  "midi",
];

type Grant = Result<"grant_permissions">["permissions"][number] & { permissionsDriver: Permissions };

const createGrantMap = (): Map<string, Grant> => new Map();

async function resetGrants(grants: Map<string, Grant>, origin: string | undefined): Promise<void> {
  const matchingGrants = [...grants].filter(([, grant]) => origin === undefined || grant.origin === origin);
  for (const [key] of matchingGrants) grants.delete(key);
  // Errors are ignored, because the grant's browser or isolated context may have closed.
  await Promise.all(
    matchingGrants.map(([, grant]) =>
      grant.permissionsDriver.set(grant.name, grant.origin, undefined, createCleanupSignal()).catch(ignoreError),
    ),
  );
}

function parseOrigin(url: string): string {
  const origin = URL.parse(url)?.origin ?? "null";
  if (origin !== "null") return origin;
  throw new TabwireError(
    "invalid_input",
    `${quoteString(truncate(url, 200))} has no origin. Open the site, or give origin.`,
  );
}

export const grantPermissions: Handler<"grant_permissions"> = async (input, { page, caller, call }) => {
  const { signal } = page;
  const { state } = input;
  const grants = caller.getState(createGrantMap);
  const inputOrigin = input.origin === undefined ? undefined : parseOrigin(normalizeUrl(input.origin));
  if (input.reset) await resetGrants(grants, inputOrigin);

  const permissionsDriver = await page.driver.loadFeature("permissions");
  caller.onRelease(grants, () => resetGrants(grants, undefined));
  for (const [index, name] of input.permissions.entries()) {
    const origin = inputOrigin ?? parseOrigin(page.url);
    await call.checkUrl(origin);
    await permissionsDriver.set(name, origin, state, signal).catch((error: unknown) => {
      if (!hasErrorCode(error, "protocol_error", "unsupported")) throw error;
      const progressText = index > 0 ? ` Already set: ${input.permissions.slice(0, index).join(", ")}.` : "";
      const hint = COMMON_PERMISSIONS.includes(name) ? "" : formatSuggestions(name, COMMON_PERMISSIONS);
      throw new TabwireError(
        "unsupported",
        `${name} cannot be set for ${origin}. ${error.message}.${hint}${progressText}`,
        false,
        { cause: error },
      );
    });
    grants.set(`${await permissionsDriver.getContextId(signal)} ${origin} ${name}`, {
      origin,
      name,
      state,
      permissionsDriver,
    });
  }
  return {
    permissions: [...grants.values()].map((grant) => ({ origin: grant.origin, name: grant.name, state: grant.state })),
  };
};

export const grantPermissionsText: Formatter<"grant_permissions"> = ({ permissions }) =>
  permissions.map(({ origin, name, state }) => `${origin} ${name}: ${state}`).join("\n") || "No permissions are set.";
