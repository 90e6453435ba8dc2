// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * List the tools that the page offers through WebMCP.
 */
export interface ListWebmcpToolsInput {
  /**
   * Only this tool, with its whole schema.
   */
  name?: string;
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

export interface ListWebmcpToolsResult {
  untrusted: true;
  tools: {
    name: string;
    origin: string;
    /**
     * Of its frame, origin, name, description and schema.
     */
    digest: string;
    description: string;
    /**
     * What the page claims.
     */
    readOnly: boolean;
    /**
     * Absent if it is too long.
     */
    inputSchema?: unknown;
  }[];
  /**
   * How many tools were past the limits.
   */
  omitted: number;
}

/**
 * Call a tool that the page offers through WebMCP, once the user has confirmed it.
 */
export interface CallWebmcpToolInput {
  /**
   * The tool's name.
   */
  name: string;
  /**
   * Its arguments.
   *
   * @default {}
   */
  input?: {
    [k: string]: unknown;
  };
  /**
   * From the list; needed only if several frames offer this name.
   */
  digest?: string;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 300000.
   */
  timeoutMs?: number;
}

export interface CallWebmcpToolResult {
  untrusted: true;
  origin: string;
  output?: unknown;
}
