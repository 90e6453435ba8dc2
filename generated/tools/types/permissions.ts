// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Grant or deny a site permissions such as geolocation, so that it shows no prompt.
 */
export interface GrantPermissionsInput {
  /**
   * Web names: geolocation, notifications, camera, microphone, clipboard-read, clipboard-write, midi…
   *
   * @maxItems 50
   * @default []
   */
  permissions?: string[];
  /**
   * Such as https://maps.example. Default: the tab's.
   */
  origin?: string;
  /**
   * The answer that the site gets.
   *
   * @default "granted"
   */
  state?: "granted" | "denied";
  /**
   * First undo what you have set: for origin if given, else everywhere.
   */
  reset?: boolean;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface GrantPermissionsResult {
  /**
   * All that you have set and not undone.
   */
  permissions: {
    origin: string;
    name: string;
    state: "granted" | "denied";
  }[];
}
