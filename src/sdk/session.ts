import type { ToolCallOptions } from "../../generated/tools/sdk.ts";
import { TabwireError } from "../utils/errors.ts";
import type { BrowserOptions } from "../drivers/api/browser-options.ts";
import type { EngineConnection } from "../engine/types.ts";

export interface Listeners {
  /** Receives messages that are not part of a result, such as which browser was launched. */
  onNote?: ((note: string) => void) | undefined;
  /** Answers the yes-or-no questions that a tool would ask the user. */
  confirm?: ((question: string) => Promise<boolean>) | undefined;
}

/** What a Browser and its Pages share. */
export class Session {
  private readonly connection: EngineConnection;
  private readonly browserOptions: BrowserOptions;
  private readonly listeners: Listeners;
  private readonly release: () => Promise<void>;
  private closing: Promise<void> | undefined;

  constructor(
    connection: EngineConnection,
    browserOptions: BrowserOptions,
    listeners: Listeners,
    release: () => Promise<void>,
  ) {
    this.connection = connection;
    this.browserOptions = browserOptions;
    this.listeners = listeners;
    this.release = release;
  }

  get isClosed(): boolean {
    return this.closing !== undefined;
  }

  async call(tool: string, input: object, options: ToolCallOptions = {}): Promise<unknown> {
    const { confirm, onNote } = this.listeners;
    const { value, notes = [] } = await this.requireConnection().call(tool, input, {
      ...options,
      form: "value",
      confirm,
    });
    for (const note of notes) onNote?.(note);
    return value;
  }

  /** Returns the connection for raw commands, or throws if the browser does not use `protocol`. */
  getProtocolConnection(protocol: "cdp" | "bidi"): EngineConnection {
    const browserProtocol = this.browserOptions.browser === "firefox" ? "bidi" : "cdp";
    if (protocol === browserProtocol) return this.requireConnection();
    throw new TabwireError(
      "unsupported",
      `page.${protocol} does not work on this browser. Use page.${browserProtocol}.`,
    );
  }

  close(): Promise<void> {
    return (this.closing ??= this.connection.close().finally(this.release));
  }

  private requireConnection(): EngineConnection {
    if (!this.isClosed) return this.connection;
    throw new TabwireError("browser_gone", "This browser has been closed. Call connect or launch again.");
  }
}
