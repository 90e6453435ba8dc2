// The service worker: polls for the hub while paired, and relays its commands after mutual authentication.
import { performHandshake } from "./handshake.ts";
import { parseTokenPort } from "./protocol.ts";
import { relayCommands } from "./relay.ts";
import { readSettings, saveWorkerState, watchStatus } from "./state.ts";

const POLL_INTERVAL_MS = 500;
const RETRY_DELAY_MS = 2000;
/** Chrome stops a worker that has called none of its APIs for 30 s. */
const KEEPALIVE_INTERVAL_MS = 20_000;

let socket: WebSocket | undefined;
let isPolling = false;

/** Relays the hub's commands until it disconnects. Resolves to the delay before the next poll, in ms. */
async function connectToHub(token: string, port: number): Promise<number> {
  const probeOptions = { signal: AbortSignal.timeout(5000), redirect: "error", credentials: "omit" } as const;
  if (!(await fetch(`http://127.0.0.1:${port}/`, probeOptions).catch(() => undefined))) return POLL_INTERVAL_MS;
  const hubSocket = (socket = new WebSocket(`ws://127.0.0.1:${port}/`));
  const keepaliveTimer = setInterval(() => void chrome.runtime.getPlatformInfo(), KEEPALIVE_INTERVAL_MS);
  try {
    const handshake = await performHandshake(hubSocket, token);
    if ("problem" in handshake) {
      if (handshake.problem) await saveWorkerState({ link: handshake.problem });
      return handshake.problem ? RETRY_DELAY_MS : POLL_INTERVAL_MS;
    }
    void saveWorkerState({ link: "connected" });
    await relayCommands(hubSocket, handshake.messages);
    await saveWorkerState({ link: "waiting", targetIds: [] });
    return 0;
  } finally {
    clearInterval(keepaliveTimer);
    hubSocket.close();
  }
}

/** Reading the settings in each iteration also keeps the worker alive. When unpaired, the worker is allowed to stop. */
async function pollForHub(): Promise<void> {
  if (isPolling) return;
  isPolling = true;
  try {
    for (;;) {
      const { token = "" } = await readSettings();
      const port = parseTokenPort(token);
      if (!port) return;
      const delayMs = await connectToHub(token, port).catch(() => RETRY_DELAY_MS);
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  } finally {
    isPolling = false;
  }
}

chrome.storage.local.onChanged.addListener(() => {
  socket?.close();
  void saveWorkerState({ link: "waiting" }).then(pollForHub);
});
// These events restart a worker that Chrome has stopped anyway.
chrome.runtime.onStartup.addListener(() => void pollForHub());
chrome.alarms.onAlarm.addListener(() => void pollForHub());
void chrome.alarms.create({ periodInMinutes: 0.5 });

watchStatus(({ label, badge, colour }) =>
  Promise.all([
    chrome.action.setBadgeText({ text: badge }),
    chrome.action.setBadgeBackgroundColor({ color: colour }),
    chrome.action.setTitle({ title: `tabwire: ${label}` }),
  ]),
);
void saveWorkerState({ link: "waiting", targetIds: [] }).then(pollForHub);
