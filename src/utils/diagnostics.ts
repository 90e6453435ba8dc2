// The hook through which any layer reports to the `--log-file` log. Without a running logged call it is one check.

export interface DiagnosticsObserver {
  /** Returns a callback for the command's response, if the command belongs to a logged call. */
  onCommand(command: object): ((response: object) => void) | undefined;
  onEvent(event: object): void;
  onIgnoredError(error: unknown): void;
  /** Runs `work` outside the current call, so that nothing it starts is attributed to that call. */
  runDetached(work: () => void): void;
}

export const diagnostics: { observer: DiagnosticsObserver | undefined } = { observer: undefined };
