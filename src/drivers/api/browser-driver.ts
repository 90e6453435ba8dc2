// The primitives that a browser driver implements. Waiting, uids, hit testing and filling are implemented once on top
// of them. Every method rejects with a TabwireError or with `signal.reason`.
import type { EventEmitter } from "node:events";
import type { Capability } from "../../tool-api/capability.ts";
import type { ProtocolChannel } from "../../protocol/channel.ts";
import type { TabwireError } from "../../utils/errors.ts";
import type { BrowserInfo } from "./browser-info.ts";
import type { Download } from "./recorded-events.ts";
import type { TabDriver } from "./tab-driver.ts";

export type { BrowserInfo };

/** Whether the origin policy applies to the shared or service worker at `workerUrl`. */
export type IsWorkerLimited = (workerUrl: string) => boolean;

export interface RequestGate {
  close(): Promise<void>;
  /** Reads `IsWorkerLimited` again for the running workers. Absent if the driver cannot restrict workers. */
  updateWorkerLimits?(): void;
}

export interface TargetInfo {
  id: string;
  type: "page" | "worker";
  url: string;
  title: string;
  openerId?: string | undefined;
}

export interface DriverEvents {
  /** A page or worker created after connecting. A popup has `openerId`, even with `noopener`. */
  targetCreated: [target: TargetInfo];
  targetDestroyed: [targetId: string];
  /** A download started in any tab. Requires the `downloads` capability. */
  download: [download: Download];
  /** The connection closed, for any reason. Emitted once. */
  closed: [reason: TabwireError];
}

export interface OpenTabOptions {
  /** Name of the isolated context. Tabs share cookies only with tabs in the same context. */
  isolatedContext?: string | undefined;
  /** The caller's name, for transports that display tab ownership. */
  owner: string;
}

export interface InterceptedRequest {
  url: string;
  type: string;
  frameId: string | undefined;
  /** A URL with the origin of the shared or service worker that sent the request. */
  workerUrl?: string | undefined;
}

export type RequestPredicate = (request: InterceptedRequest) => Promise<boolean>;

export interface Driver {
  readonly info: BrowserInfo;
  readonly capabilities: ReadonlySet<Capability>;
  readonly events: EventEmitter<DriverEvents>;
  /** The browser-level protocol channel. */
  readonly channel: ProtocolChannel;
  /** Returns the targets, oldest first, without calling into any renderer. */
  listTargets(signal: AbortSignal): Promise<TargetInfo[]>;
  /** Returns the target id of the user's foreground tab. */
  getActiveTarget(signal: AbortSignal): Promise<string | undefined>;
  /** Opens `about:blank` in the background and returns its target id. */
  openTab(options: OpenTabOptions, signal: AbortSignal): Promise<string>;
  /** Closes the tab without running `beforeunload`, and resolves once its target is destroyed. */
  closeTab(targetId: string, signal: AbortSignal): Promise<void>;
  /**
   * Disposes of the isolated context `name` and its cookies. Returns false, and does nothing, if it still has a tab.
   */
  removeEmptyContext(name: string, signal: AbortSignal): Promise<boolean>;
  activateTab(targetId: string, signal: AbortSignal): Promise<void>;
  /**
   * Resolves without waiting for the renderer, so that an unresponsive tab can be attached. Afterwards `injectedSource`
   * runs in an isolated world of each of the tab's documents (before page scripts in new documents), and input and
   * animation frames work while the tab is in the background. Listeners added on resolution miss no event.
   */
  attach(targetId: string, injectedSource: string, signal: AbortSignal): Promise<TabDriver>;
  /** Directories of the unpacked extensions installed over this connection, by extension id. */
  readonly extensions: ReadonlyMap<string, string>;
  /** Returns the extension id. Installing the same `path` again reloads the extension. Requires a launched browser. */
  installExtension(path: string, signal: AbortSignal): Promise<string>;
  uninstallExtension(id: string, signal: AbortSignal): Promise<void>;
  /** Starts the stopped service workers whose URL satisfies `matches`. Absent without the `workers` capability. */
  startServiceWorkers?(matches: (url: string) => boolean, signal: AbortSignal): Promise<void>;
  /**
   * Intercepts requests browser-wide, including a popup's first request. It may omit requests that a tab's own
   * interception receives. Rejects with `unsupported` through the extension.
   */
  interceptBrowserRequests(isRequestAllowed: RequestPredicate, isWorkerLimited: IsWorkerLimited): Promise<RequestGate>;
  /** Closes the connection. Closes the browser only if tabwire launched it. */
  close(): Promise<void>;
}

export interface OpenOptions {
  signal: AbortSignal;
  /** Reports waits that the user should know about, such as an approval prompt. */
  onProgress: (message: string) => void;
  /** Never cause a prompt or open a window. */
  unattended: boolean;
  /** Launch the browser with WebMCP. */
  webmcp?: boolean | undefined;
  /** The environment of the caller that caused the launch. */
  env: NodeJS.ProcessEnv;
}
