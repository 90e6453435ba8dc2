import type { Protocol } from "devtools-protocol";
import type { Permissions } from "../../api/features.ts";
import type { CdpSession } from "../session.ts";

type PermissionOverride = Protocol.Browser.SetPermissionRequest;

/** Chromium can only reset all overrides at once, so the remaining ones are tracked and reapplied. */
const overridesByBrowser = new WeakMap<CdpSession, Map<string, PermissionOverride>>();

export class CdpPermissions implements Permissions {
  readonly #root: CdpSession;
  readonly #targetId: string;
  readonly #overrides: Map<string, PermissionOverride>;
  #contextId: string | undefined;

  constructor(root: CdpSession, targetId: string) {
    this.#root = root;
    this.#targetId = targetId;
    this.#overrides = overridesByBrowser.get(root) ?? new Map();
    overridesByBrowser.set(root, this.#overrides);
  }

  /** Empty for the default context, whose id the permission commands do not accept. */
  async getContextId(signal: AbortSignal): Promise<string> {
    if (this.#contextId !== undefined) return this.#contextId;
    const { Target } = this.#root.cdp;
    const [{ targetInfo }, { browserContextIds }] = await Promise.all([
      Target.getTargetInfo({ targetId: this.#targetId }, { signal }),
      Target.getBrowserContexts({}, { signal }),
    ]);
    return (this.#contextId = browserContextIds.find((id) => id === targetInfo.browserContextId) ?? "");
  }

  async set(name: string, origin: string, state: "granted" | "denied" | undefined, signal: AbortSignal): Promise<void> {
    const { Browser } = this.#root.cdp;
    const browserContextId = (await this.getContextId(signal)) || undefined;
    const key = `${browserContextId} ${origin} ${name}`;
    if (state) {
      const permission = { name, ...(name === "push" && { userVisibleOnly: true }) };
      const override = { permission, setting: state, origin, browserContextId };
      await Browser.setPermission(override, { signal });
      this.#overrides.set(key, override);
    } else if (this.#overrides.delete(key)) {
      const remainingOverrides = [...this.#overrides.values()].filter(
        (other) => other.browserContextId === browserContextId,
      );
      await Promise.all([
        Browser.resetPermissions({ browserContextId }, { signal }),
        ...remainingOverrides.map((other) => Browser.setPermission(other, { signal })),
      ]);
    }
  }
}
