interface ChromeEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

export function listenUntil<Listener>(
  signal: AbortSignal,
  event: ChromeEvent<Listener>,
  listener: NoInfer<Listener>,
): void {
  event.addListener(listener);
  signal.addEventListener("abort", () => event.removeListener(listener));
}
