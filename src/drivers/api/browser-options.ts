/** Launch and connect options, merged from flags, environment variables and the settings file. Paths are absolute. */
export interface BrowserOptions {
  browser?: "chrome" | "firefox" | undefined;
  browserUrl?: string | undefined;
  wsEndpoint?: string | undefined;
  wsHeaders?: Record<string, string> | undefined;
  autoConnect?: boolean | undefined;
  /** The `host:port` pairs that `autoConnect` tries after the profiles. */
  autoConnectCandidates?: string[] | undefined;
  channel?: string | undefined;
  extension?: boolean | undefined;
  webdriverUrl?: string | undefined;
  webdriverCapabilities?: Record<string, unknown> | undefined;
  /** A temporary profile, removed when the browser closes. */
  isolated?: boolean | undefined;
  headless?: boolean | undefined;
  executablePath?: string | undefined;
  userDataDir?: string | undefined;
  /** Additional command-line arguments for a launched browser. */
  browserArgs?: string[] | undefined;
  /** Unpacked extensions for a launched browser. */
  loadExtension?: string[] | undefined;
}
