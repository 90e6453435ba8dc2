import type { BrowserOptions } from "../../drivers/api/browser-options.ts";
import type { CallerInfo, Engine, EngineConnection, EngineStatus } from "../../engine/types.ts";

/** Options that cannot change while a browser runs, and that are not part of the hub id. */
const STARTUP_ONLY_OPTIONS = [
  "headless",
  "browserArgs",
  "loadExtension",
  "executablePath",
  "channel",
  "wsEndpoint",
] as const;

/**
 * Owns the hub's engine. While no browser is open, the engine is recreated with the latest caller's options, so that a
 * command with a wrong flag does not affect the corrected command after it.
 */
export class EngineHost {
  private current: { engine: Engine; browserOptions: BrowserOptions } | undefined;
  private runningCallCount = 0;
  private idle = true;
  private readonly createEngine: (browserOptions: BrowserOptions) => Engine;
  private readonly onIdle: () => void;

  constructor(createEngine: (browserOptions: BrowserOptions) => Engine, onIdle: () => void) {
    this.createEngine = createEngine;
    this.onIdle = onIdle;
  }

  get isIdle(): boolean {
    return this.idle;
  }

  getStatus(): EngineStatus {
    return this.current?.engine.getStatus() ?? { capabilities: [], callers: [] };
  }

  /** Runs one of a caller's requests. */
  async run<T>(session: ClientSession, work: (connection: EngineConnection) => Promise<T>): Promise<T> {
    const engine = this.getOrCreateEngine(session);
    if (session.binding?.engine !== engine)
      session.binding = { engine, connection: engine.createConnection(session.caller) };
    this.idle = false;
    this.runningCallCount++;
    try {
      return await work(session.binding.connection);
    } finally {
      this.runningCallCount--;
    }
  }

  /** Returns a note for a caller whose options differ from those of the running browser. */
  getOptionMismatchNote({ browserOptions }: ClientSession): string | undefined {
    const running = this.current?.browserOptions ?? browserOptions;
    const actual = { ...running, headless: this.getStatus().browser?.headless };
    const differing = STARTUP_ONLY_OPTIONS.filter((name) => {
      const applies = name === "wsEndpoint" ? running.wsEndpoint : this.getStatus().browser?.launched;
      return (
        applies &&
        browserOptions[name] !== undefined &&
        !isJsonEqual(browserOptions[name], running[name]) &&
        !isJsonEqual(browserOptions[name], actual[name])
      );
    });
    if (differing.length === 0) return undefined;
    return `This browser was already in use with a different ${differing.join(" and ")}. To apply yours, run \`tabwire stop\` first, which closes a launched browser with any unsaved input.`;
  }

  async close(): Promise<void> {
    await this.current?.engine.close();
  }

  private getOrCreateEngine({ browserOptions, binding }: ClientSession): Engine {
    const previous = this.current;
    if (
      previous &&
      (binding?.engine === previous.engine ||
        this.runningCallCount > 0 ||
        this.getStatus().browser ||
        isJsonEqual(previous.browserOptions, browserOptions))
    ) {
      return previous.engine;
    }
    const engine = this.createEngine(browserOptions);
    this.current = { engine, browserOptions };
    engine.onIdle(() => {
      if (this.current?.engine !== engine) return;
      this.idle = true;
      this.onIdle();
    });
    previous?.engine.close().catch(console.error);
    return engine;
  }
}

/** The options, caller info and engine connection of one client. */
export interface ClientSession {
  browserOptions: BrowserOptions;
  caller: CallerInfo;
  binding?: { engine: Engine; connection: EngineConnection };
}

function isJsonEqual(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
