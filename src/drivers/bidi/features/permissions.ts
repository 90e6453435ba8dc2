import type { BidiClient } from "../../../../generated/bidi/client.ts";
import type { Permissions } from "../../api/features.ts";

export function createBidiPermissions({ browsingContext, permissions }: BidiClient, root: string): Permissions {
  let cachedContextId: string | undefined;
  const getContextId = async (signal: AbortSignal): Promise<string> =>
    (cachedContextId ??= (await browsingContext.getTree({ root, maxDepth: 0 }, { signal })).contexts[0]!.userContext);
  return {
    getContextId,
    async set(name, origin, state, signal) {
      const userContext = await getContextId(signal);
      await permissions.setPermission(
        { descriptor: { name }, origin, state: state ?? "prompt", userContext },
        { signal },
      );
    },
  };
}
