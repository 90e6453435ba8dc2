// Declared outside the driver module so that the SDK's type declarations do not depend on Node's types.

export interface BrowserInfo {
  /** Such as `Chrome/156.0.8078.73`. */
  product: string;
  protocol: "cdp" | "bidi";
  transport: "pipe" | "websocket" | "approval" | "extension" | "webdriver";
  /** Why this browser was chosen, as a sentence for the user. */
  reason: string;
  launched: boolean;
  headless: boolean;
  pid?: number | undefined;
}
