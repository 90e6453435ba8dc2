// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Show an element's computed styles, and the CSS rules that match it with their sources.
 */
export interface GetCssStylesInput {
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * Only these, with their longhands and shorthands. Default: what the page's rules set.
   *
   * @maxItems 100
   */
  properties?: string[];
  /**
   * Its pseudo-element instead.
   */
  pseudo?: "before" | "after" | "marker" | "placeholder";
  /**
   * Give every computed value.
   */
  allComputed?: boolean;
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

export interface GetCssStylesResult {
  element: string;
  computed: {
    [k: string]: string;
  };
  rules: {
    selector: string;
    /**
     * A stylesheet's URL, or `browser`.
     */
    source?: string;
    line?: number;
    /**
     * The at-rules and selectors around it.
     */
    conditions: string[];
    inheritedFrom?: string;
    declarations: {
      name: string;
      value: string;
      important: boolean;
      state: "applied" | "overridden" | "invalid" | "unknown";
    }[];
  }[];
  /**
   * Stylesheets that could not be searched.
   */
  unreadable: string[];
}
