import type { Protocol } from "devtools-protocol";
import { raceWithSignal, ignoreError, addListener, raceWithTimeout } from "../../../utils/async.ts";
import { TabwireError } from "../../../utils/errors.ts";
import { truncate, quoteString } from "../../../isomorphic/strings.ts";
import type { PageTool, PageTools } from "../../api/features.ts";
import type { TabDriver } from "../../api/tab-driver.ts";
import { ExecutionContextDestroyedError } from "../../api/errors.ts";
import type { FrameSession } from "../frames/frame-session.ts";
import { FRAME_RESPONSE_TIMEOUT_MS, type SessionManager } from "../frames/session-manager.ts";
import { formatException } from "../runtime/execution-contexts.ts";

const LIMITS = { tools: 200, name: 128, description: 1000, schema: 32_768 };

interface Registration {
  frameSession: FrameSession;
  /** Absent in browser versions that identify a tool by name. */
  toolId: Protocol.WebMCP.ToolId | undefined;
}

export class CdpPageTools implements PageTools {
  readonly #tab: TabDriver;
  readonly #sessions: SessionManager;
  readonly #tools = new Map<PageTool, Registration>();
  readonly #enablePromises = new WeakMap<FrameSession, Promise<unknown>>();
  #droppedCount = 0;

  constructor(tab: TabDriver, sessions: SessionManager) {
    this.#tab = tab;
    this.#sessions = sessions;
    tab.events.on("frameDetached", (frameId) => this.#removeTools(frameId));
    tab.events.on("navigationCommitted", ({ frameId, sameDocument }) => {
      if (sameDocument) return;
      this.#removeTools(frameId);
      if (frameId === tab.mainFrameId) this.#droppedCount = 0;
    });
    sessions.forEachSession((frameSession) => {
      const { WebMCP, Page } = frameSession.session.cdp;
      WebMCP.on("toolsAdded", ({ tools }) => tools.forEach((tool) => this.#addTool(tool, frameSession)));
      WebMCP.on("toolsRemoved", ({ tools }) => tools.forEach(({ frameId, name }) => this.#removeTools(frameId, name)));
      const enableWebMcp = (): void => {
        this.#enablePromises.set(
          frameSession,
          WebMCP.enable({}, { signal: frameSession.session.ended }).catch(ignoreError),
        );
      };
      // A page restored from the back-forward cache does not register again, but re-enabling the domain reports its
      // tools.
      Page.on("frameNavigated", ({ type }) => {
        if (type !== "BackForwardCacheRestore") return;
        WebMCP.disable().catch(ignoreError);
        enableWebMcp();
      });
      enableWebMcp();
    });
  }

  async list(signal: AbortSignal): Promise<{ tools: PageTool[]; dropped: number }> {
    // A frame reports its existing registrations before it responds to a later command.
    const flushes = this.#sessions.getFrameSessions().map(async (frameSession) => {
      const { Runtime } = frameSession.session.cdp;
      const responses = Promise.all([
        this.#enablePromises.get(frameSession),
        Runtime.getIsolateId({}, { signal }).catch(ignoreError),
      ]);
      await (frameSession.parent ? raceWithTimeout(FRAME_RESPONSE_TIMEOUT_MS, responses) : responses);
    });
    await raceWithSignal(Promise.all(flushes), signal);
    return { tools: [...this.#tools.keys()], dropped: this.#droppedCount };
  }

  async invoke(tool: PageTool, input: object, signal: AbortSignal): Promise<unknown> {
    const registration = this.#tools.get(tool);
    if (!registration) throw new ExecutionContextDestroyedError();
    const { frameId, name } = tool;
    const { WebMCP } = registration.frameSession.session.cdp;
    const toolSelector = registration.toolId === undefined ? { toolName: name } : { toolId: registration.toolId };
    signal.throwIfAborted();
    const invocation = WebMCP.invokeTool(
      { frameId, ...toolSelector, input },
      { signal: registration.frameSession.session.ended },
    );
    const disposers: (() => void)[] = [];
    const responded = new Promise<Protocol.WebMCP.ToolRespondedEvent>((resolve, reject) => {
      invocation.catch(reject);
      disposers.push(
        WebMCP.on("toolResponded", (event) => {
          invocation.then(({ invocationId }) => event.invocationId === invocationId && resolve(event), ignoreError);
        }),
        addListener(
          this.#tab.events,
          "frameDetached",
          (id) => id === frameId && reject(new ExecutionContextDestroyedError()),
        ),
        addListener(this.#tab.events, "navigationCommitted", (event) => {
          if (event.frameId === frameId && !event.sameDocument) reject(new ExecutionContextDestroyedError());
        }),
      );
    });
    try {
      const { status, output, errorText, exception } = await raceWithSignal(responded, signal);
      if (status === "Completed") return output;
      const cause = exception ? formatException({ exception, text: "" }) : errorText || status;
      throw new TabwireError("script_error", `The page's tool failed: ${quoteString(truncate(cause, 1000))}`);
    } finally {
      for (const dispose of disposers) dispose();
      if (signal.aborted)
        invocation.then(({ invocationId }) => WebMCP.cancelInvocation({ invocationId })).catch(ignoreError);
    }
  }

  #addTool(
    { frameId, name, description, inputSchema, annotations, toolId }: Protocol.WebMCP.Tool,
    frameSession: FrameSession,
  ): void {
    this.#removeTools(frameId, name);
    if (this.#tools.size >= LIMITS.tools || name.length > LIMITS.name) return void this.#droppedCount++;
    const schema = JSON.stringify(inputSchema ?? { type: "object" });
    const tool = {
      frameId,
      name,
      description: truncate(description, LIMITS.description),
      schema: schema.length > LIMITS.schema ? undefined : schema,
      readOnly: annotations?.readOnly ?? false,
    };
    this.#tools.set(tool, { frameSession, toolId });
  }

  #removeTools(frameId: string, name?: string): void {
    for (const tool of this.#tools.keys()) {
      if (tool.frameId === frameId && (name ?? tool.name) === tool.name) this.#tools.delete(tool);
    }
  }
}
