// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Turn a page into JSON that fits your schema, by the model that the user has set up.
 */
export interface ExtractPageInput {
  /**
   * A JSON Schema for an object.
   */
  schema: {
    [k: string]: unknown;
  };
  /**
   * An element's uid from a snapshot.
   */
  uid?: string;
  /**
   * Instead of uid: CSS, text=…, label=… or role=button[name="Save"].
   */
  selector?: string;
  /**
   * Leave out scripts, styles, graphics and most attributes.
   *
   * @default true
   */
  clean?: boolean;
  /**
   * Refuse HTML that is longer.
   *
   * @default 300000
   */
  maxChars?: number;
  /**
   * Both put the schema in the message; html also sends it as response_format.
   *
   * @default "html"
   */
  prompt?: "html" | "schematron";
  /**
   * Write the result to this file, and return only its path and size.
   */
  savePath?: string;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 120000.
   */
  timeoutMs?: number;
}

export interface ExtractPageResult {
  data?: {
    [k: string]: unknown;
  };
  saved?: {
    path: string;
    bytes: number;
  };
  model: string;
  htmlChars: number;
  usage?: {
    inputTokens: number;
    outputTokens: number;
  };
}
