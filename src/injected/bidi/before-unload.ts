/**
 * Firefox reports a beforeunload dialog some time after the input that caused it, so the driver is notified in advance.
 */
export function detectBeforeUnloadDialog(event: BeforeUnloadEvent, notify: () => void): void {
  const checkAfterPageListeners = (): void => {
    if ((event.defaultPrevented || event.returnValue) && navigator.userActivation.hasBeenActive) notify();
  };
  window.addEventListener("beforeunload", checkAfterPageListeners, { once: true });
}
