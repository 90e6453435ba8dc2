// The worker and the popup share their state through storage, and each reacts to the other's changes.

/** The user's settings, persisted across restarts. */
type UserSettings = { token?: string; stopped?: boolean };

/** The connection state that the service worker reports. */
type WorkerState = {
  link?: "waiting" | "connected" | "token" | "version";
  /** The tabs that the debugger is attached to. */
  targetIds?: string[];
};

export interface Status {
  name: "unpaired" | "stopped" | NonNullable<WorkerState["link"]>;
  label: string;
  detail: string;
  colour: string;
  badge: string;
  targetIds: string[];
}

const GREY = "#80868b";
const RED = "#c5221f";

const STATUS_DISPLAY: Record<Status["name"], [label: string, colour: string, badge: string, detail: string]> = {
  unpaired: ["Not paired", GREY, "", "Run “tabwire extension” in a terminal, and paste the token that it prints."],
  waiting: ["Ready", GREY, "", "No agent is connected. Start one with “tabwire mcp --extension”."],
  connected: ["Connected", "#188038", "on", "Agents on this computer can work in this browser, with your logins."],
  stopped: ["Stopped", RED, "off", "No agent can use this browser until you resume."],
  token: ["Wrong token", RED, "!", "Run “tabwire extension” in a terminal, and paste the token that it prints."],
  version: ["Out of date", RED, "!", "Run “tabwire extension”, then reload this extension at chrome://extensions."],
};

export function readSettings(): Promise<UserSettings> {
  return chrome.storage.local.get<UserSettings>();
}

export function saveSettings(settings: UserSettings): Promise<void> {
  return chrome.storage.local.set(settings);
}

export function saveWorkerState(state: WorkerState): Promise<void> {
  return chrome.storage.session.set(state);
}

/** Calls `render` now and after every storage change. Returns a function that triggers another render. */
export function watchStatus(render: (status: Status) => Promise<unknown>): () => void {
  let renderQueue: Promise<unknown> = Promise.resolve();
  const scheduleRender = (): void =>
    void (renderQueue = renderQueue.then(readStatus).then(render).catch(console.error));
  chrome.storage.onChanged.addListener(scheduleRender);
  scheduleRender();
  return scheduleRender;
}

async function readStatus(): Promise<Status> {
  const [{ token, stopped }, { link = "waiting", targetIds = [] }] = await Promise.all([
    readSettings(),
    chrome.storage.session.get<WorkerState>(),
  ]);
  const name = !token ? "unpaired" : stopped ? "stopped" : link;
  const [label, colour, badge, detail] = STATUS_DISPLAY[name];
  const attachedTargetIds = name === "connected" ? targetIds : [];
  return {
    name,
    label,
    colour,
    detail,
    badge: attachedTargetIds.length > 0 ? String(attachedTargetIds.length) : badge,
    targetIds: attachedTargetIds,
  };
}
