// Implements the browser-level commands that the CDP driver needs, and forwards all others to chrome.debugger.
import type { MessageReader } from "./handshake.ts";
import { openTabInGroup } from "./groups.ts";
import { type EmitEvent, DebuggerSessions } from "./sessions.ts";
import { TargetList } from "./targets.ts";

interface CommandParams {
  targetId: string;
  sessionId: string;
  owner: string;
}

interface Command {
  id: number;
  method: string;
  params: CommandParams & Record<string, unknown>;
  sessionId?: string;
}

/** Resolves when the socket has closed and every tab has been detached. */
export async function relayCommands(socket: WebSocket, messages: MessageReader): Promise<void> {
  const isOpen = (): boolean => socket.readyState === WebSocket.OPEN;
  const sendMessage = (message: object): void => void (isOpen() && socket.send(JSON.stringify(message)));
  const emitEvent: EmitEvent = (method, params, sessionId) => sendMessage({ method, params, sessionId });
  const abortController = new AbortController();
  const sessions = new DebuggerSessions(emitEvent, abortController.signal);
  const targets = new TargetList(emitEvent, abortController.signal, (targetId) => sessions.isAttached(targetId));

  const browserCommands: Record<string, (params: CommandParams) => unknown> = {
    "Browser.getVersion": () => {
      const { userAgent } = navigator;
      return { product: /Chrome\/\S+/.exec(userAgent)?.[0], userAgent };
    },
    "Target.setDiscoverTargets": () => targets.list().then(() => ({})),
    "Target.getTargets": async () => ({ targetInfos: await targets.list() }),
    "Target.attachToTarget": async ({ targetId }) => ({ sessionId: await sessions.attach(targetId) }),
    "Target.detachFromTarget": ({ sessionId }) => sessions.detach(sessionId),
    "Target.activateTarget": ({ targetId }) => targets.activate(targetId),
    // `tabs.remove` runs `beforeunload`, but is the only option for a tab that the debugger cannot attach to.
    "Target.closeTarget": ({ targetId }) =>
      sessions.closeTab(targetId).catch(() => chrome.tabs.remove(targets.getTabId(targetId))),
    "Tabwire.openTab": async ({ owner }) => ({ targetId: await targets.getTargetId(await openTabInGroup(owner)) }),
    "Tabwire.activeTab": async () => {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      return { targetId: await targets.getTargetId(tab?.id) };
    },
  };
  const executeCommand = async ({ method, params, sessionId }: Command): Promise<unknown> => {
    if (sessionId) return sessions.send(sessionId, method, params);
    if (Object.hasOwn(browserCommands, method)) return browserCommands[method]!(params);
    throw new Error("Chrome does not let an extension do this. Use --auto-connect instead of --extension.");
  };

  try {
    for (let next = await messages.read(); !next.done && isOpen(); next = await messages.read()) {
      const command: Command = JSON.parse(next.value);
      const { id, sessionId } = command;
      executeCommand(command).then(
        (result) => sendMessage({ id, sessionId, result: result ?? {} }),
        (error: Error) => sendMessage({ id, sessionId, error: toProtocolError(error) }),
      );
    }
  } finally {
    abortController.abort();
    await sessions.detachAll();
  }
}

/** chrome.debugger reports a protocol error as JSON in `message`. */
function toProtocolError({ message }: Error): object {
  if (message.startsWith('{"')) return JSON.parse(message);
  const isSessionClosed = /^(Detached while|Debugger is not attached|No session)/.test(message);
  return { code: isSessionClosed ? -32001 : -32000, message };
}
