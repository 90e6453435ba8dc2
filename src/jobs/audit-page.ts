// The subset of Puppeteer's Page that Lighthouse uses, backed by CDP sessions that the hub proxies over the job's IPC
// channel.
import { EventEmitter } from "node:events";
import { sendToParent } from "../utils/child-process-job.ts";

export interface AuditCommand {
  id: number;
  sessionId: string;
  method: string;
  params: object | undefined;
}
type AuditMessage =
  | { id: number; result?: unknown; error?: string }
  | { sessionId: string; method: string; params: { sessionId?: string } };

const pendingCommands = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const sessions = new Map<string, Session>();
let lastCommandId = 0;

class Session extends EventEmitter {
  readonly #id: string;

  constructor(id: string) {
    super();
    this.#id = id;
    sessions.set(id, this.setMaxListeners(0));
  }

  id(): string {
    return this.#id;
  }

  send(method: string, ...rest: object[]): Promise<unknown> {
    // Lighthouse passes its options as the last argument, whether or not the command has parameters.
    const params = rest.length === 1 && "timeout" in rest[0]! ? undefined : rest[0];
    const message: AuditCommand = { id: ++lastCommandId, sessionId: this.#id, method, params };
    sendToParent({ message });
    return new Promise((resolve, reject) => pendingCommands.set(message.id, { resolve, reject }));
  }

  /** No-op: the hub detaches the sessions. */
  detach(): Promise<void> {
    return Promise.resolve();
  }
}

function handleMessage(message: AuditMessage): void {
  if ("id" in message) {
    const { id, result, error } = message;
    if (error === undefined) pendingCommands.get(id)?.resolve(result);
    else pendingCommands.get(id)?.reject(new Error(error));
    return void pendingCommands.delete(id);
  }
  const { sessionId, method, params } = message;
  const session = sessions.get(sessionId);
  if (method === "Target.attachedToTarget") session?.emit("sessionattached", new Session(params.sessionId!));
  session?.emit(method, params);
  session?.emit("*", method, params);
}

export function createPageAdapter(rootId: string, initialUrl: string): object {
  process.on("message", handleMessage);
  const rootSession = new Session(rootId);
  let url = initialUrl;
  rootSession.on(
    "Page.frameNavigated",
    ({ frame }: { frame: { parentId?: string; url: string; urlFragment?: string } }) => {
      if (!frame.parentId) url = frame.url + (frame.urlFragment ?? "");
    },
  );
  return { url: () => url, target: () => ({ createCDPSession: () => Promise.resolve(rootSession) }) };
}
