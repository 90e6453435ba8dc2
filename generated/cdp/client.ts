// Generated from devtools-protocol 0.0.1783413. Do not edit: run `npm run codegen`.
import type { Protocol } from "devtools-protocol";
import type { ProtocolChannel, SendOptions } from "../../src/protocol/channel.ts";
import { createProtocolClient, type DomainEvents, type NoParams } from "../../src/protocol/client.ts";

export function createCdpClient(channel: ProtocolChannel): CdpClient {
  return createProtocolClient(channel) as CdpClient;
}

export interface CdpClient {
  /** @experimental */
  readonly Accessibility: AccessibilityDomain;
  /**
   * A domain for ad-related metrics and data.
   * @experimental
   */
  readonly Ads: AdsDomain;
  /** @experimental */
  readonly Animation: AnimationDomain;
  /**
   * Audits domain allows investigation of page violations and possible improvements.
   * @experimental
   */
  readonly Audits: AuditsDomain;
  /**
   * Defines commands and events for Autofill.
   * @experimental
   */
  readonly Autofill: AutofillDomain;
  /**
   * Defines events for background web platform features.
   * @experimental
   */
  readonly BackgroundService: BackgroundServiceDomain;
  /**
   * This domain allows configuring virtual Bluetooth devices to test
   * the web-bluetooth API.
   * @experimental
   */
  readonly BluetoothEmulation: BluetoothEmulationDomain;
  /** The Browser domain defines methods and events for browser managing. */
  readonly Browser: BrowserDomain;
  /** @experimental */
  readonly BuiltInAI: BuiltInAIDomain;
  /**
   * This domain exposes CSS read/write operations. All CSS objects (stylesheets, rules, and styles)
   * have an associated `id` used in subsequent operations on the related object. Each object type has
   * a specific `id` structure, and those are not interchangeable between objects of different kinds.
   * CSS objects can be loaded using the `get*ForNode()` calls (which accept a DOM node id). A client
   * can also keep track of stylesheets via the `styleSheetAdded`/`styleSheetRemoved` events and
   * subsequently load the required stylesheet contents using the `getStyleSheet[Text]()` methods.
   * @experimental
   */
  readonly CSS: CSSDomain;
  /** @experimental */
  readonly CacheStorage: CacheStorageDomain;
  /**
   * A domain for interacting with Cast, Presentation API, and Remote Playback API
   * functionalities.
   * @experimental
   */
  readonly Cast: CastDomain;
  /**
   * This domain exposes the current state of the CrashReportContext API.
   * @experimental
   */
  readonly CrashReportContext: CrashReportContextDomain;
  /**
   * This domain exposes DOM read/write operations. Each DOM Node is represented with its mirror object
   * that has an `id`. This `id` can be used to get additional information on the Node, resolve it into
   * the JavaScript object wrapper, etc. It is important that client receives DOM events only for the
   * nodes that are known to the client. Backend keeps track of the nodes that were sent to the client
   * and never sends the same node twice. It is client's responsibility to collect information about
   * the nodes that were sent to the client. Note that `iframe` owner elements will return
   * corresponding document elements as their child nodes.
   */
  readonly DOM: DOMDomain;
  /**
   * DOM debugging allows setting breakpoints on particular DOM operations and events. JavaScript
   * execution will stop on these operations as if there was a regular breakpoint set.
   */
  readonly DOMDebugger: DOMDebuggerDomain;
  /**
   * This domain facilitates obtaining document snapshots with DOM, layout, and style information.
   * @experimental
   */
  readonly DOMSnapshot: DOMSnapshotDomain;
  /**
   * Query and modify DOM storage.
   * @experimental
   */
  readonly DOMStorage: DOMStorageDomain;
  /** @experimental */
  readonly DeviceAccess: DeviceAccessDomain;
  /** @experimental */
  readonly DeviceOrientation: DeviceOrientationDomain;
  /**
   * This domain allows interacting with the Digital Credentials API for automation.
   * @experimental
   */
  readonly DigitalCredentials: DigitalCredentialsDomain;
  /** This domain emulates different environments for the page. */
  readonly Emulation: EmulationDomain;
  /**
   * EventBreakpoints permits setting JavaScript breakpoints on operations and events
   * occurring in native code invoked from JavaScript. Once breakpoint is hit, it is
   * reported through Debugger domain, similarly to regular breakpoints being hit.
   * @experimental
   */
  readonly EventBreakpoints: EventBreakpointsDomain;
  /**
   * Defines commands and events for browser extensions.
   * @experimental
   */
  readonly Extensions: ExtensionsDomain;
  /**
   * This domain allows interacting with the FedCM dialog.
   * @experimental
   */
  readonly FedCm: FedCmDomain;
  /** A domain for letting clients substitute browser's network layer with client code. */
  readonly Fetch: FetchDomain;
  /** @experimental */
  readonly FileSystem: FileSystemDomain;
  /**
   * This domain provides commands to trigger the "Find in page" feature.
   * @experimental
   */
  readonly FindInPage: FindInPageDomain;
  /**
   * This domain provides experimental commands only supported in headless mode.
   * @experimental
   */
  readonly HeadlessExperimental: HeadlessExperimentalDomain;
  /** Input/Output operations for streams produced by DevTools. */
  readonly IO: IODomain;
  /** @experimental */
  readonly IndexedDB: IndexedDBDomain;
  readonly Input: InputDomain;
  /** @experimental */
  readonly Inspector: InspectorDomain;
  /** @experimental */
  readonly LayerTree: LayerTreeDomain;
  /** Provides access to log entries. */
  readonly Log: LogDomain;
  /**
   * This domain allows detailed inspection of media elements.
   * @experimental
   */
  readonly Media: MediaDomain;
  /** @experimental */
  readonly Memory: MemoryDomain;
  /**
   * Network domain allows tracking network activities of the page. It exposes information about http,
   * file, data and other requests and responses, their headers, bodies, timing, etc.
   */
  readonly Network: NetworkDomain;
  /**
   * This domain provides various functionality related to drawing atop the inspected page.
   * @experimental
   */
  readonly Overlay: OverlayDomain;
  /**
   * This domain allows interacting with the browser to control PWAs.
   * @experimental
   */
  readonly PWA: PWADomain;
  /** Actions and events related to the inspected page belong to the page domain. */
  readonly Page: PageDomain;
  readonly Performance: PerformanceDomain;
  /**
   * Reporting of performance timeline events, as specified in
   * https://w3c.github.io/performance-timeline/#dom-performanceobserver.
   * @experimental
   */
  readonly PerformanceTimeline: PerformanceTimelineDomain;
  /** @experimental */
  readonly Preload: PreloadDomain;
  readonly Security: SecurityDomain;
  /** @experimental */
  readonly ServiceWorker: ServiceWorkerDomain;
  /** @experimental */
  readonly SmartCardEmulation: SmartCardEmulationDomain;
  /** @experimental */
  readonly Storage: StorageDomain;
  /**
   * The SystemInfo domain defines methods and events for querying low-level system information.
   * @experimental
   */
  readonly SystemInfo: SystemInfoDomain;
  /** Supports additional targets discovery and allows to attach to them. */
  readonly Target: TargetDomain;
  /**
   * The Tethering domain defines methods and events for browser port binding.
   * @experimental
   */
  readonly Tethering: TetheringDomain;
  readonly Tracing: TracingDomain;
  /**
   * This domain allows inspection of Web Audio API.
   * https://webaudio.github.io/web-audio-api/
   * @experimental
   */
  readonly WebAudio: WebAudioDomain;
  /**
   * This domain allows configuring virtual authenticators to test the WebAuthn
   * API.
   * @experimental
   */
  readonly WebAuthn: WebAuthnDomain;
  /** @experimental */
  readonly WebMCP: WebMCPDomain;
  /**
   * This domain is deprecated - use Runtime or Log instead.
   * @deprecated
   */
  readonly Console: ConsoleDomain;
  /**
   * Debugger domain exposes JavaScript debugging capabilities. It allows setting and removing
   * breakpoints, stepping through execution, exploring stack traces, etc.
   */
  readonly Debugger: DebuggerDomain;
  /** @experimental */
  readonly HeapProfiler: HeapProfilerDomain;
  readonly Profiler: ProfilerDomain;
  /**
   * Runtime domain exposes JavaScript runtime by means of remote evaluation and mirror objects.
   * Evaluation results are returned as mirror object that expose object type, string representation
   * and unique identifier that can be used for further object reference. Original objects are
   * maintained in memory unless they are either explicitly released or are released along with the
   * other objects in their object group.
   */
  readonly Runtime: RuntimeDomain;
  /**
   * This domain is deprecated.
   * @deprecated
   */
  readonly Schema: SchemaDomain;
}

export interface AccessibilityDomain extends DomainEvents<AccessibilityEvents> {
  /** Disables the accessibility domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables the accessibility domain which causes `AXNodeId`s to remain consistent between method calls.
   * This turns on accessibility for the page, which can impact performance until accessibility is disabled.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Fetches the accessibility node and partial accessibility tree for either the AXNode or
   * DOM node, if it exists.
   * @experimental
   */
  getPartialAXTree(params?: Protocol.Accessibility.GetPartialAXTreeRequest, options?: SendOptions): Promise<Protocol.Accessibility.GetPartialAXTreeResponse>;
  /**
   * Fetches the entire accessibility tree for the root Document
   * @experimental
   */
  getFullAXTree(params?: Protocol.Accessibility.GetFullAXTreeRequest, options?: SendOptions): Promise<Protocol.Accessibility.GetFullAXTreeResponse>;
  /**
   * Fetches the root node.
   * Requires `enable()` to have been called previously.
   * @experimental
   */
  getRootAXNode(params?: Protocol.Accessibility.GetRootAXNodeRequest, options?: SendOptions): Promise<Protocol.Accessibility.GetRootAXNodeResponse>;
  /**
   * Fetches a node and all ancestors up to and including the root.
   * Requires `enable()` to have been called previously.
   * @experimental
   */
  getAXNodeAndAncestors(params?: Protocol.Accessibility.GetAXNodeAndAncestorsRequest, options?: SendOptions): Promise<Protocol.Accessibility.GetAXNodeAndAncestorsResponse>;
  /**
   * Fetches a particular accessibility node by AXNodeId.
   * Requires `enable()` to have been called previously.
   * @experimental
   */
  getChildAXNodes(params: Protocol.Accessibility.GetChildAXNodesRequest, options?: SendOptions): Promise<Protocol.Accessibility.GetChildAXNodesResponse>;
  /**
   * Query a DOM node's accessibility subtree for accessible name and role.
   * This command computes the name and role for all nodes in the subtree, including those that are
   * ignored for accessibility, and returns those that match the specified name and role. If no DOM
   * node is specified, or the DOM node does not exist, the command returns an error. If neither
   * `accessibleName` or `role` is specified, it returns all the accessibility nodes in the subtree.
   * @experimental
   */
  queryAXTree(params?: Protocol.Accessibility.QueryAXTreeRequest, options?: SendOptions): Promise<Protocol.Accessibility.QueryAXTreeResponse>;
}

export interface AccessibilityEvents {
  /**
   * The loadComplete event mirrors the load complete event sent by the browser to assistive
   * technology when the web page has finished loading.
   * @experimental
   */
  loadComplete: Protocol.Accessibility.LoadCompleteEvent;
  /**
   * The nodesUpdated event is sent every time a previously requested node has changed the in tree.
   * @experimental
   */
  nodesUpdated: Protocol.Accessibility.NodesUpdatedEvent;
}

export interface AdsDomain {
  /** Retrieves ad metrics for the current page. */
  getAdMetrics(params?: NoParams, options?: SendOptions): Promise<Protocol.Ads.GetAdMetricsResponse>;
  /**
   * Retrieves ad scripts for the current page. To minimize payload size, this
   * only returns the newly tracked ad scripts since the last call to
   * getAdScripts (i.e., the delta).
   */
  getAdScripts(params?: NoParams, options?: SendOptions): Promise<Protocol.Ads.GetAdScriptsResponse>;
}

export interface AnimationDomain extends DomainEvents<AnimationEvents> {
  /** Disables animation domain notifications. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables animation domain notifications. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Returns the current time of the an animation. */
  getCurrentTime(params: Protocol.Animation.GetCurrentTimeRequest, options?: SendOptions): Promise<Protocol.Animation.GetCurrentTimeResponse>;
  /** Gets the playback rate of the document timeline. */
  getPlaybackRate(params?: NoParams, options?: SendOptions): Promise<Protocol.Animation.GetPlaybackRateResponse>;
  /** Releases a set of animations to no longer be manipulated. */
  releaseAnimations(params: Protocol.Animation.ReleaseAnimationsRequest, options?: SendOptions): Promise<void>;
  /** Gets the remote object of the Animation. */
  resolveAnimation(params: Protocol.Animation.ResolveAnimationRequest, options?: SendOptions): Promise<Protocol.Animation.ResolveAnimationResponse>;
  /** Seek a set of animations to a particular time within each animation. */
  seekAnimations(params: Protocol.Animation.SeekAnimationsRequest, options?: SendOptions): Promise<void>;
  /** Sets the paused state of a set of animations. */
  setPaused(params: Protocol.Animation.SetPausedRequest, options?: SendOptions): Promise<void>;
  /** Sets the playback rate of the document timeline. */
  setPlaybackRate(params: Protocol.Animation.SetPlaybackRateRequest, options?: SendOptions): Promise<void>;
  /** Sets the timing of an animation node. */
  setTiming(params: Protocol.Animation.SetTimingRequest, options?: SendOptions): Promise<void>;
}

export interface AnimationEvents {
  /** Event for when an animation has been cancelled. */
  animationCanceled: Protocol.Animation.AnimationCanceledEvent;
  /** Event for each animation that has been created. */
  animationCreated: Protocol.Animation.AnimationCreatedEvent;
  /** Event for animation that has been started. */
  animationStarted: Protocol.Animation.AnimationStartedEvent;
  /** Event for animation that has been updated. */
  animationUpdated: Protocol.Animation.AnimationUpdatedEvent;
}

export interface AuditsDomain extends DomainEvents<AuditsEvents> {
  /**
   * Returns the response body and size if it were re-encoded with the specified settings. Only
   * applies to images.
   */
  getEncodedResponse(params: Protocol.Audits.GetEncodedResponseRequest, options?: SendOptions): Promise<Protocol.Audits.GetEncodedResponseResponse>;
  /** Disables issues domain, prevents further issues from being reported to the client. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables issues domain, sends the issues collected so far to the client by means of the
   * `issueAdded` event.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Runs the form issues check for the target page. Found issues are reported
   * using Audits.issueAdded event.
   */
  checkFormsIssues(params?: NoParams, options?: SendOptions): Promise<Protocol.Audits.CheckFormsIssuesResponse>;
}

export interface AuditsEvents {
  issueAdded: Protocol.Audits.IssueAddedEvent;
}

export interface AutofillDomain extends DomainEvents<AutofillEvents> {
  /**
   * Trigger autofill on a form identified by the fieldId.
   * If the field and related form cannot be autofilled, returns an error.
   * Returns once the values have been applied to the form fields.
   */
  trigger(params: Protocol.Autofill.TriggerRequest, options?: SendOptions): Promise<void>;
  /** Set addresses so that developers can verify their forms implementation. */
  setAddresses(params: Protocol.Autofill.SetAddressesRequest, options?: SendOptions): Promise<void>;
  /** Disables autofill domain notifications. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables autofill domain notifications. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface AutofillEvents {
  /** Emitted when an address form is filled. */
  addressFormFilled: Protocol.Autofill.AddressFormFilledEvent;
}

export interface BackgroundServiceDomain extends DomainEvents<BackgroundServiceEvents> {
  /** Enables event updates for the service. */
  startObserving(params: Protocol.BackgroundService.StartObservingRequest, options?: SendOptions): Promise<void>;
  /** Disables event updates for the service. */
  stopObserving(params: Protocol.BackgroundService.StopObservingRequest, options?: SendOptions): Promise<void>;
  /** Set the recording state for the service. */
  setRecording(params: Protocol.BackgroundService.SetRecordingRequest, options?: SendOptions): Promise<void>;
  /** Clears all stored data for the service. */
  clearEvents(params: Protocol.BackgroundService.ClearEventsRequest, options?: SendOptions): Promise<void>;
}

export interface BackgroundServiceEvents {
  /** Called when the recording state for the service has been updated. */
  recordingStateChanged: Protocol.BackgroundService.RecordingStateChangedEvent;
  /**
   * Called with all existing backgroundServiceEvents when enabled, and all new
   * events afterwards if enabled and recording.
   */
  backgroundServiceEventReceived: Protocol.BackgroundService.BackgroundServiceEventReceivedEvent;
}

export interface BluetoothEmulationDomain extends DomainEvents<BluetoothEmulationEvents> {
  /** Enable the BluetoothEmulation domain. */
  enable(params: Protocol.BluetoothEmulation.EnableRequest, options?: SendOptions): Promise<void>;
  /** Set the state of the simulated central. */
  setSimulatedCentralState(params: Protocol.BluetoothEmulation.SetSimulatedCentralStateRequest, options?: SendOptions): Promise<void>;
  /** Disable the BluetoothEmulation domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Simulates a peripheral with |address|, |name| and |knownServiceUuids|
   * that has already been connected to the system.
   */
  simulatePreconnectedPeripheral(params: Protocol.BluetoothEmulation.SimulatePreconnectedPeripheralRequest, options?: SendOptions): Promise<void>;
  /**
   * Simulates an advertisement packet described in |entry| being received by
   * the central.
   */
  simulateAdvertisement(params: Protocol.BluetoothEmulation.SimulateAdvertisementRequest, options?: SendOptions): Promise<void>;
  /**
   * Simulates the response code from the peripheral with |address| for a
   * GATT operation of |type|. The |code| value follows the HCI Error Codes from
   * Bluetooth Core Specification Vol 2 Part D 1.3 List Of Error Codes.
   */
  simulateGATTOperationResponse(params: Protocol.BluetoothEmulation.SimulateGATTOperationResponseRequest, options?: SendOptions): Promise<void>;
  /**
   * Simulates the response from the characteristic with |characteristicId| for a
   * characteristic operation of |type|. The |code| value follows the Error
   * Codes from Bluetooth Core Specification Vol 3 Part F 3.4.1.1 Error Response.
   * The |data| is expected to exist when simulating a successful read operation
   * response.
   */
  simulateCharacteristicOperationResponse(params: Protocol.BluetoothEmulation.SimulateCharacteristicOperationResponseRequest, options?: SendOptions): Promise<void>;
  /**
   * Simulates the response from the descriptor with |descriptorId| for a
   * descriptor operation of |type|. The |code| value follows the Error
   * Codes from Bluetooth Core Specification Vol 3 Part F 3.4.1.1 Error Response.
   * The |data| is expected to exist when simulating a successful read operation
   * response.
   */
  simulateDescriptorOperationResponse(params: Protocol.BluetoothEmulation.SimulateDescriptorOperationResponseRequest, options?: SendOptions): Promise<void>;
  /** Adds a service with |serviceUuid| to the peripheral with |address|. */
  addService(params: Protocol.BluetoothEmulation.AddServiceRequest, options?: SendOptions): Promise<Protocol.BluetoothEmulation.AddServiceResponse>;
  /** Removes the service respresented by |serviceId| from the simulated central. */
  removeService(params: Protocol.BluetoothEmulation.RemoveServiceRequest, options?: SendOptions): Promise<void>;
  /**
   * Adds a characteristic with |characteristicUuid| and |properties| to the
   * service represented by |serviceId|.
   */
  addCharacteristic(params: Protocol.BluetoothEmulation.AddCharacteristicRequest, options?: SendOptions): Promise<Protocol.BluetoothEmulation.AddCharacteristicResponse>;
  /**
   * Removes the characteristic respresented by |characteristicId| from the
   * simulated central.
   */
  removeCharacteristic(params: Protocol.BluetoothEmulation.RemoveCharacteristicRequest, options?: SendOptions): Promise<void>;
  /**
   * Adds a descriptor with |descriptorUuid| to the characteristic respresented
   * by |characteristicId|.
   */
  addDescriptor(params: Protocol.BluetoothEmulation.AddDescriptorRequest, options?: SendOptions): Promise<Protocol.BluetoothEmulation.AddDescriptorResponse>;
  /** Removes the descriptor with |descriptorId| from the simulated central. */
  removeDescriptor(params: Protocol.BluetoothEmulation.RemoveDescriptorRequest, options?: SendOptions): Promise<void>;
  /** Simulates a GATT disconnection from the peripheral with |address|. */
  simulateGATTDisconnection(params: Protocol.BluetoothEmulation.SimulateGATTDisconnectionRequest, options?: SendOptions): Promise<void>;
  /**
   * Simulates the ATT MTU exchange procedure from Bluetooth Core Specification
   * Vol 3 Part F 3.4.2 establishing |mtu| for the connection to the peripheral
   * with |address|.
   */
  simulateGATTMtuChange(params: Protocol.BluetoothEmulation.SimulateGATTMtuChangeRequest, options?: SendOptions): Promise<void>;
}

export interface BluetoothEmulationEvents {
  /**
   * Event for when a GATT operation of |type| to the peripheral with |address|
   * happened.
   */
  gattOperationReceived: Protocol.BluetoothEmulation.GattOperationReceivedEvent;
  /**
   * Event for when a characteristic operation of |type| to the characteristic
   * respresented by |characteristicId| happened. |data| and |writeType| is
   * expected to exist when |type| is write.
   */
  characteristicOperationReceived: Protocol.BluetoothEmulation.CharacteristicOperationReceivedEvent;
  /**
   * Event for when a descriptor operation of |type| to the descriptor
   * respresented by |descriptorId| happened. |data| is expected to exist when
   * |type| is write.
   */
  descriptorOperationReceived: Protocol.BluetoothEmulation.DescriptorOperationReceivedEvent;
}

export interface BrowserDomain extends DomainEvents<BrowserEvents> {
  /**
   * Set permission settings for given embedding and embedded origins.
   * @experimental
   */
  setPermission(params: Protocol.Browser.SetPermissionRequest, options?: SendOptions): Promise<void>;
  /**
   * Grant specific permissions to the given origin and reject all others. Deprecated. Use
   * setPermission instead.
   * @deprecated
   * @experimental
   */
  grantPermissions(params: Protocol.Browser.GrantPermissionsRequest, options?: SendOptions): Promise<void>;
  /** Reset all permission management for all origins. */
  resetPermissions(params?: Protocol.Browser.ResetPermissionsRequest, options?: SendOptions): Promise<void>;
  /**
   * Set the behavior when downloading a file.
   * @experimental
   */
  setDownloadBehavior(params: Protocol.Browser.SetDownloadBehaviorRequest, options?: SendOptions): Promise<void>;
  /**
   * Cancel a download if in progress
   * @experimental
   */
  cancelDownload(params: Protocol.Browser.CancelDownloadRequest, options?: SendOptions): Promise<void>;
  /** Close browser gracefully. */
  close(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Crashes browser on the main thread.
   * @experimental
   */
  crash(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Crashes GPU process.
   * @experimental
   */
  crashGpuProcess(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Returns version information. */
  getVersion(params?: NoParams, options?: SendOptions): Promise<Protocol.Browser.GetVersionResponse>;
  /**
   * Returns the command line switches for the browser process if, and only if
   * --enable-automation is on the commandline.
   * @experimental
   */
  getBrowserCommandLine(params?: NoParams, options?: SendOptions): Promise<Protocol.Browser.GetBrowserCommandLineResponse>;
  /**
   * Adds a mock camera in the shared video capture device list for
   * test automation. The mock camera is not scoped to a particular page or
   * frame and is removed when the DevTools session that created it disconnects.
   * Returns success after the video capture service confirms registration.
   * Does not wait for device-list updates or devicechange events in pages.
   * Registration failures are reported as errors.
   * @experimental
   */
  addMockCamera(params: Protocol.Browser.AddMockCameraRequest, options?: SendOptions): Promise<void>;
  /**
   * Get Chrome histograms.
   * @experimental
   */
  getHistograms(params?: Protocol.Browser.GetHistogramsRequest, options?: SendOptions): Promise<Protocol.Browser.GetHistogramsResponse>;
  /**
   * Get a Chrome histogram by name.
   * @experimental
   */
  getHistogram(params: Protocol.Browser.GetHistogramRequest, options?: SendOptions): Promise<Protocol.Browser.GetHistogramResponse>;
  /**
   * Get position and size of the browser window.
   * @experimental
   */
  getWindowBounds(params: Protocol.Browser.GetWindowBoundsRequest, options?: SendOptions): Promise<Protocol.Browser.GetWindowBoundsResponse>;
  /**
   * Get the browser window that contains the devtools target.
   * @experimental
   */
  getWindowForTarget(params?: Protocol.Browser.GetWindowForTargetRequest, options?: SendOptions): Promise<Protocol.Browser.GetWindowForTargetResponse>;
  /**
   * Set position and/or size of the browser window.
   * @experimental
   */
  setWindowBounds(params: Protocol.Browser.SetWindowBoundsRequest, options?: SendOptions): Promise<void>;
  /**
   * Set size of the browser contents resizing browser window as necessary.
   * @experimental
   */
  setContentsSize(params: Protocol.Browser.SetContentsSizeRequest, options?: SendOptions): Promise<void>;
  /**
   * Set dock tile details, platform-specific.
   * @experimental
   */
  setDockTile(params?: Protocol.Browser.SetDockTileRequest, options?: SendOptions): Promise<void>;
  /**
   * Invoke custom browser commands used by telemetry.
   * @experimental
   */
  executeBrowserCommand(params: Protocol.Browser.ExecuteBrowserCommandRequest, options?: SendOptions): Promise<void>;
  /**
   * Gets the current globally-applied privacy control status
   * See https://www.w3.org/TR/gpc/#get-global-privacy-control
   * @experimental
   */
  getGlobalPrivacyControl(params?: NoParams, options?: SendOptions): Promise<Protocol.Browser.GetGlobalPrivacyControlResponse>;
  /**
   * Sets and then gets the current globally-applied privacy control status
   * See https://www.w3.org/TR/gpc/#set-global-privacy-control
   * @experimental
   */
  setGlobalPrivacyControl(params: Protocol.Browser.SetGlobalPrivacyControlRequest, options?: SendOptions): Promise<Protocol.Browser.SetGlobalPrivacyControlResponse>;
}

export interface BrowserEvents {
  /**
   * Fired when page is about to start a download.
   * @experimental
   */
  downloadWillBegin: Protocol.Browser.DownloadWillBeginEvent;
  /**
   * Fired when download makes progress. Last call has |done| == true.
   * @experimental
   */
  downloadProgress: Protocol.Browser.DownloadProgressEvent;
}

export interface BuiltInAIDomain {
  /** Enables the BuiltInAI domain. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables the BuiltInAI domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface CSSDomain extends DomainEvents<CSSEvents> {
  /**
   * Inserts a new rule with the given `ruleText` in a stylesheet with given `styleSheetId`, at the
   * position specified by `location`.
   */
  addRule(params: Protocol.CSS.AddRuleRequest, options?: SendOptions): Promise<Protocol.CSS.AddRuleResponse>;
  /** Returns all class names from specified stylesheet. */
  collectClassNames(params: Protocol.CSS.CollectClassNamesRequest, options?: SendOptions): Promise<Protocol.CSS.CollectClassNamesResponse>;
  /** Creates a new special "via-inspector" stylesheet in the frame with given `frameId`. */
  createStyleSheet(params: Protocol.CSS.CreateStyleSheetRequest, options?: SendOptions): Promise<Protocol.CSS.CreateStyleSheetResponse>;
  /** Disables the CSS agent for the given page. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables the CSS agent for the given page. Clients should not assume that the CSS agent has been
   * enabled until the result of this command is received.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Ensures that the given node will have specified pseudo-classes whenever its style is computed by
   * the browser.
   */
  forcePseudoState(params: Protocol.CSS.ForcePseudoStateRequest, options?: SendOptions): Promise<void>;
  /** Ensures that the given node is in its starting-style state. */
  forceStartingStyle(params: Protocol.CSS.ForceStartingStyleRequest, options?: SendOptions): Promise<void>;
  /** Forces a position-try option for the given node. */
  forcePositionTryOption(params: Protocol.CSS.ForcePositionTryOptionRequest, options?: SendOptions): Promise<void>;
  getBackgroundColors(params: Protocol.CSS.GetBackgroundColorsRequest, options?: SendOptions): Promise<Protocol.CSS.GetBackgroundColorsResponse>;
  /** Returns the computed style for a DOM node identified by `nodeId`. */
  getComputedStyleForNode(params: Protocol.CSS.GetComputedStyleForNodeRequest, options?: SendOptions): Promise<Protocol.CSS.GetComputedStyleForNodeResponse>;
  /**
   * Resolve the specified values in the context of the provided element.
   * For example, a value of '1em' is evaluated according to the computed
   * 'font-size' of the element and a value 'calc(1px + 2px)' will be
   * resolved to '3px'.
   * If the `propertyName` was specified the `values` are resolved as if
   * they were property's declaration. If a value cannot be parsed according
   * to the provided property syntax, the value is parsed using combined
   * syntax as if null `propertyName` was provided. If the value cannot be
   * resolved even then, return the provided value without any changes.
   * Note: this function currently does not resolve CSS random() function,
   * it returns unmodified random() function parts.`
   * @experimental
   */
  resolveValues(params: Protocol.CSS.ResolveValuesRequest, options?: SendOptions): Promise<Protocol.CSS.ResolveValuesResponse>;
  /** @experimental */
  getLonghandProperties(params: Protocol.CSS.GetLonghandPropertiesRequest, options?: SendOptions): Promise<Protocol.CSS.GetLonghandPropertiesResponse>;
  /**
   * Returns the styles defined inline (explicitly in the "style" attribute and implicitly, using DOM
   * attributes) for a DOM node identified by `nodeId`.
   */
  getInlineStylesForNode(params: Protocol.CSS.GetInlineStylesForNodeRequest, options?: SendOptions): Promise<Protocol.CSS.GetInlineStylesForNodeResponse>;
  /**
   * Returns the styles coming from animations & transitions
   * including the animation & transition styles coming from inheritance chain.
   * @experimental
   */
  getAnimatedStylesForNode(params: Protocol.CSS.GetAnimatedStylesForNodeRequest, options?: SendOptions): Promise<Protocol.CSS.GetAnimatedStylesForNodeResponse>;
  /** Returns requested styles for a DOM node identified by `nodeId`. */
  getMatchedStylesForNode(params: Protocol.CSS.GetMatchedStylesForNodeRequest, options?: SendOptions): Promise<Protocol.CSS.GetMatchedStylesForNodeResponse>;
  /**
   * Returns the values of the default UA-defined environment variables used in env()
   * @experimental
   */
  getEnvironmentVariables(params?: NoParams, options?: SendOptions): Promise<Protocol.CSS.GetEnvironmentVariablesResponse>;
  /** Returns all media queries parsed by the rendering engine. */
  getMediaQueries(params?: NoParams, options?: SendOptions): Promise<Protocol.CSS.GetMediaQueriesResponse>;
  /**
   * Requests information about platform fonts which we used to render child TextNodes in the given
   * node.
   */
  getPlatformFontsForNode(params: Protocol.CSS.GetPlatformFontsForNodeRequest, options?: SendOptions): Promise<Protocol.CSS.GetPlatformFontsForNodeResponse>;
  /** Returns the current textual content for a stylesheet. */
  getStyleSheetText(params: Protocol.CSS.GetStyleSheetTextRequest, options?: SendOptions): Promise<Protocol.CSS.GetStyleSheetTextResponse>;
  /**
   * Returns all layers parsed by the rendering engine for the tree scope of a node.
   * Given a DOM element identified by nodeId, getLayersForNode returns the root
   * layer for the nearest ancestor document or shadow root. The layer root contains
   * the full layer tree for the tree scope and their ordering.
   * @experimental
   */
  getLayersForNode(params: Protocol.CSS.GetLayersForNodeRequest, options?: SendOptions): Promise<Protocol.CSS.GetLayersForNodeResponse>;
  /**
   * Given a CSS selector text and a style sheet ID, getLocationForSelector
   * returns an array of locations of the CSS selector in the style sheet.
   * @experimental
   */
  getLocationForSelector(params: Protocol.CSS.GetLocationForSelectorRequest, options?: SendOptions): Promise<Protocol.CSS.GetLocationForSelectorResponse>;
  /**
   * Starts tracking the given node for the computed style updates
   * and whenever the computed style is updated for node, it queues
   * a `computedStyleUpdated` event with throttling.
   * There can only be 1 node tracked for computed style updates
   * so passing a new node id removes tracking from the previous node.
   * Pass `undefined` to disable tracking.
   * @experimental
   */
  trackComputedStyleUpdatesForNode(params?: Protocol.CSS.TrackComputedStyleUpdatesForNodeRequest, options?: SendOptions): Promise<void>;
  /**
   * Starts tracking the given computed styles for updates. The specified array of properties
   * replaces the one previously specified. Pass empty array to disable tracking.
   * Use takeComputedStyleUpdates to retrieve the list of nodes that had properties modified.
   * The changes to computed style properties are only tracked for nodes pushed to the front-end
   * by the DOM agent. If no changes to the tracked properties occur after the node has been pushed
   * to the front-end, no updates will be issued for the node.
   * @experimental
   */
  trackComputedStyleUpdates(params: Protocol.CSS.TrackComputedStyleUpdatesRequest, options?: SendOptions): Promise<void>;
  /**
   * Polls the next batch of computed style updates.
   * @experimental
   */
  takeComputedStyleUpdates(params?: NoParams, options?: SendOptions): Promise<Protocol.CSS.TakeComputedStyleUpdatesResponse>;
  /**
   * Find a rule with the given active property for the given node and set the new value for this
   * property
   */
  setEffectivePropertyValueForNode(params: Protocol.CSS.SetEffectivePropertyValueForNodeRequest, options?: SendOptions): Promise<void>;
  /** Modifies the property rule property name. */
  setPropertyRulePropertyName(params: Protocol.CSS.SetPropertyRulePropertyNameRequest, options?: SendOptions): Promise<Protocol.CSS.SetPropertyRulePropertyNameResponse>;
  /** Modifies the keyframe rule key text. */
  setKeyframeKey(params: Protocol.CSS.SetKeyframeKeyRequest, options?: SendOptions): Promise<Protocol.CSS.SetKeyframeKeyResponse>;
  /** Modifies the rule selector. */
  setMediaText(params: Protocol.CSS.SetMediaTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetMediaTextResponse>;
  /**
   * Modifies the expression of a container query.
   * Deprecated. Use setContainerQueryConditionText instead.
   * @deprecated
   * @experimental
   */
  setContainerQueryText(params: Protocol.CSS.SetContainerQueryTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetContainerQueryTextResponse>;
  /** @experimental */
  setContainerQueryConditionText(params: Protocol.CSS.SetContainerQueryConditionTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetContainerQueryConditionTextResponse>;
  /**
   * Modifies the expression of a supports at-rule.
   * @experimental
   */
  setSupportsText(params: Protocol.CSS.SetSupportsTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetSupportsTextResponse>;
  /**
   * Modifies the expression of a navigation at-rule.
   * @experimental
   */
  setNavigationText(params: Protocol.CSS.SetNavigationTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetNavigationTextResponse>;
  /**
   * Modifies the expression of a scope at-rule.
   * @experimental
   */
  setScopeText(params: Protocol.CSS.SetScopeTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetScopeTextResponse>;
  /** Modifies the rule selector. */
  setRuleSelector(params: Protocol.CSS.SetRuleSelectorRequest, options?: SendOptions): Promise<Protocol.CSS.SetRuleSelectorResponse>;
  /** Sets the new stylesheet text. */
  setStyleSheetText(params: Protocol.CSS.SetStyleSheetTextRequest, options?: SendOptions): Promise<Protocol.CSS.SetStyleSheetTextResponse>;
  /** Applies specified style edits one after another in the given order. */
  setStyleTexts(params: Protocol.CSS.SetStyleTextsRequest, options?: SendOptions): Promise<Protocol.CSS.SetStyleTextsResponse>;
  /** Enables the selector recording. */
  startRuleUsageTracking(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Stop tracking rule usage and return the list of rules that were used since last call to
   * `takeCoverageDelta` (or since start of coverage instrumentation).
   */
  stopRuleUsageTracking(params?: NoParams, options?: SendOptions): Promise<Protocol.CSS.StopRuleUsageTrackingResponse>;
  /**
   * Obtain list of rules that became used since last call to this method (or since start of coverage
   * instrumentation).
   */
  takeCoverageDelta(params?: NoParams, options?: SendOptions): Promise<Protocol.CSS.TakeCoverageDeltaResponse>;
  /**
   * Enables/disables rendering of local CSS fonts (enabled by default).
   * @experimental
   */
  setLocalFontsEnabled(params: Protocol.CSS.SetLocalFontsEnabledRequest, options?: SendOptions): Promise<void>;
}

export interface CSSEvents {
  /**
   * Fires whenever a web font is updated.  A non-empty font parameter indicates a successfully loaded
   * web font.
   */
  fontsUpdated: Protocol.CSS.FontsUpdatedEvent;
  /**
   * Fires whenever a MediaQuery result changes (for example, after a browser window has been
   * resized.) The current implementation considers only viewport-dependent media features.
   */
  mediaQueryResultChanged: unknown;
  /** Fired whenever an active document stylesheet is added. */
  styleSheetAdded: Protocol.CSS.StyleSheetAddedEvent;
  /** Fired whenever a stylesheet is changed as a result of the client operation. */
  styleSheetChanged: Protocol.CSS.StyleSheetChangedEvent;
  /** Fired whenever an active document stylesheet is removed. */
  styleSheetRemoved: Protocol.CSS.StyleSheetRemovedEvent;
  /** @experimental */
  computedStyleUpdated: Protocol.CSS.ComputedStyleUpdatedEvent;
}

export interface CacheStorageDomain {
  /** Deletes a cache. */
  deleteCache(params: Protocol.CacheStorage.DeleteCacheRequest, options?: SendOptions): Promise<void>;
  /** Deletes a cache entry. */
  deleteEntry(params: Protocol.CacheStorage.DeleteEntryRequest, options?: SendOptions): Promise<void>;
  /** Requests cache names. */
  requestCacheNames(params?: Protocol.CacheStorage.RequestCacheNamesRequest, options?: SendOptions): Promise<Protocol.CacheStorage.RequestCacheNamesResponse>;
  /** Fetches cache entry. */
  requestCachedResponse(params: Protocol.CacheStorage.RequestCachedResponseRequest, options?: SendOptions): Promise<Protocol.CacheStorage.RequestCachedResponseResponse>;
  /** Requests data from cache. */
  requestEntries(params: Protocol.CacheStorage.RequestEntriesRequest, options?: SendOptions): Promise<Protocol.CacheStorage.RequestEntriesResponse>;
}

export interface CastDomain extends DomainEvents<CastEvents> {
  /**
   * Starts observing for sinks that can be used for tab mirroring, and if set,
   * sinks compatible with |presentationUrl| as well. When sinks are found, a
   * |sinksUpdated| event is fired.
   * Also starts observing for issue messages. When an issue is added or removed,
   * an |issueUpdated| event is fired.
   */
  enable(params?: Protocol.Cast.EnableRequest, options?: SendOptions): Promise<void>;
  /** Stops observing for sinks and issues. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Sets a sink to be used when the web page requests the browser to choose a
   * sink via Presentation API, Remote Playback API, or Cast SDK.
   */
  setSinkToUse(params: Protocol.Cast.SetSinkToUseRequest, options?: SendOptions): Promise<void>;
  /** Starts mirroring the desktop to the sink. */
  startDesktopMirroring(params: Protocol.Cast.StartDesktopMirroringRequest, options?: SendOptions): Promise<void>;
  /** Starts mirroring the tab to the sink. */
  startTabMirroring(params: Protocol.Cast.StartTabMirroringRequest, options?: SendOptions): Promise<void>;
  /** Stops the active Cast session on the sink. */
  stopCasting(params: Protocol.Cast.StopCastingRequest, options?: SendOptions): Promise<void>;
}

export interface CastEvents {
  /**
   * This is fired whenever the list of available sinks changes. A sink is a
   * device or a software surface that you can cast to.
   */
  sinksUpdated: Protocol.Cast.SinksUpdatedEvent;
  /**
   * This is fired whenever the outstanding issue/error message changes.
   * |issueMessage| is empty if there is no issue.
   */
  issueUpdated: Protocol.Cast.IssueUpdatedEvent;
}

export interface CrashReportContextDomain {
  /** Returns all entries in the CrashReportContext across all frames in the page. */
  getEntries(params?: NoParams, options?: SendOptions): Promise<Protocol.CrashReportContext.GetEntriesResponse>;
}

export interface DOMDomain extends DomainEvents<DOMEvents> {
  /**
   * Collects class names for the node with given id and all of it's child nodes.
   * @experimental
   */
  collectClassNamesFromSubtree(params: Protocol.DOM.CollectClassNamesFromSubtreeRequest, options?: SendOptions): Promise<Protocol.DOM.CollectClassNamesFromSubtreeResponse>;
  /**
   * Creates a deep copy of the specified node and places it into the target container before the
   * given anchor.
   * @experimental
   */
  copyTo(params: Protocol.DOM.CopyToRequest, options?: SendOptions): Promise<Protocol.DOM.CopyToResponse>;
  /**
   * Describes node given its id, does not require domain to be enabled. Does not start tracking any
   * objects, can be used for automation.
   */
  describeNode(params?: Protocol.DOM.DescribeNodeRequest, options?: SendOptions): Promise<Protocol.DOM.DescribeNodeResponse>;
  /**
   * Scrolls the specified rect of the given node into view if not already visible.
   * Note: exactly one between nodeId, backendNodeId and objectId should be passed
   * to identify the node.
   */
  scrollIntoViewIfNeeded(params?: Protocol.DOM.ScrollIntoViewIfNeededRequest, options?: SendOptions): Promise<void>;
  /** Disables DOM agent for the given page. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Discards search results from the session with the given id. `getSearchResults` should no longer
   * be called for that search.
   * @experimental
   */
  discardSearchResults(params: Protocol.DOM.DiscardSearchResultsRequest, options?: SendOptions): Promise<void>;
  /** Enables DOM agent for the given page. */
  enable(params?: Protocol.DOM.EnableRequest, options?: SendOptions): Promise<void>;
  /** Focuses the given element. */
  focus(params?: Protocol.DOM.FocusRequest, options?: SendOptions): Promise<void>;
  /** Returns attributes for the specified node. */
  getAttributes(params: Protocol.DOM.GetAttributesRequest, options?: SendOptions): Promise<Protocol.DOM.GetAttributesResponse>;
  /** Returns boxes for the given node. */
  getBoxModel(params?: Protocol.DOM.GetBoxModelRequest, options?: SendOptions): Promise<Protocol.DOM.GetBoxModelResponse>;
  /**
   * Returns quads that describe node position on the page. This method
   * might return multiple quads for inline nodes.
   * @experimental
   */
  getContentQuads(params?: Protocol.DOM.GetContentQuadsRequest, options?: SendOptions): Promise<Protocol.DOM.GetContentQuadsResponse>;
  /**
   * Returns quads that describe the visible part of an element, along with the
   * visible fraction of the element. Visibility is computed as for an
   * IntersectionObserver with the implicit root, so it accounts for overflow
   * clips of ancestors, clip-path, iframes and the viewport, but not for other
   * elements covering the element. Works for elements only, not for other nodes.
   * @experimental
   */
  getVisibleContentQuads(params?: Protocol.DOM.GetVisibleContentQuadsRequest, options?: SendOptions): Promise<Protocol.DOM.GetVisibleContentQuadsResponse>;
  /**
   * Returns the root DOM node (and optionally the subtree) to the caller.
   * Implicitly enables the DOM domain events for the current target.
   */
  getDocument(params?: Protocol.DOM.GetDocumentRequest, options?: SendOptions): Promise<Protocol.DOM.GetDocumentResponse>;
  /**
   * Returns the root DOM node (and optionally the subtree) to the caller.
   * Deprecated, as it is not designed to work well with the rest of the DOM agent.
   * Use DOMSnapshot.captureSnapshot instead.
   * @deprecated
   */
  getFlattenedDocument(params?: Protocol.DOM.GetFlattenedDocumentRequest, options?: SendOptions): Promise<Protocol.DOM.GetFlattenedDocumentResponse>;
  /**
   * Finds nodes with a given computed style in a subtree.
   * @experimental
   */
  getNodesForSubtreeByStyle(params: Protocol.DOM.GetNodesForSubtreeByStyleRequest, options?: SendOptions): Promise<Protocol.DOM.GetNodesForSubtreeByStyleResponse>;
  /**
   * Returns node id at given location. Depending on whether DOM domain is enabled, nodeId is
   * either returned or not.
   */
  getNodeForLocation(params: Protocol.DOM.GetNodeForLocationRequest, options?: SendOptions): Promise<Protocol.DOM.GetNodeForLocationResponse>;
  /** Returns node's HTML markup. */
  getOuterHTML(params?: Protocol.DOM.GetOuterHTMLRequest, options?: SendOptions): Promise<Protocol.DOM.GetOuterHTMLResponse>;
  /**
   * Returns the id of the nearest ancestor that is a relayout boundary.
   * @experimental
   */
  getRelayoutBoundary(params: Protocol.DOM.GetRelayoutBoundaryRequest, options?: SendOptions): Promise<Protocol.DOM.GetRelayoutBoundaryResponse>;
  /**
   * Returns search results from given `fromIndex` to given `toIndex` from the search with the given
   * identifier.
   * @experimental
   */
  getSearchResults(params: Protocol.DOM.GetSearchResultsRequest, options?: SendOptions): Promise<Protocol.DOM.GetSearchResultsResponse>;
  /** Hides any highlight. */
  hideHighlight(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Highlights DOM node. */
  highlightNode(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Highlights given rectangle. */
  highlightRect(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Marks last undoable state.
   * @experimental
   */
  markUndoableState(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Moves node into the new container, places it before the given anchor. */
  moveTo(params: Protocol.DOM.MoveToRequest, options?: SendOptions): Promise<Protocol.DOM.MoveToResponse>;
  /**
   * Searches for a given string in the DOM tree. Use `getSearchResults` to access search results or
   * `cancelSearch` to end this search session.
   * @experimental
   */
  performSearch(params: Protocol.DOM.PerformSearchRequest, options?: SendOptions): Promise<Protocol.DOM.PerformSearchResponse>;
  /**
   * Requests that the node is sent to the caller given its path. // FIXME, use XPath
   * @experimental
   */
  pushNodeByPathToFrontend(params: Protocol.DOM.PushNodeByPathToFrontendRequest, options?: SendOptions): Promise<Protocol.DOM.PushNodeByPathToFrontendResponse>;
  /**
   * Requests that a batch of nodes is sent to the caller given their backend node ids.
   * @experimental
   */
  pushNodesByBackendIdsToFrontend(params: Protocol.DOM.PushNodesByBackendIdsToFrontendRequest, options?: SendOptions): Promise<Protocol.DOM.PushNodesByBackendIdsToFrontendResponse>;
  /** Executes `querySelector` on a given node. */
  querySelector(params: Protocol.DOM.QuerySelectorRequest, options?: SendOptions): Promise<Protocol.DOM.QuerySelectorResponse>;
  /** Executes `querySelectorAll` on a given node. */
  querySelectorAll(params: Protocol.DOM.QuerySelectorAllRequest, options?: SendOptions): Promise<Protocol.DOM.QuerySelectorAllResponse>;
  /**
   * Returns NodeIds of current top layer elements.
   * Top layer is rendered closest to the user within a viewport, therefore its elements always
   * appear on top of all other content.
   * @experimental
   */
  getTopLayerElements(params?: NoParams, options?: SendOptions): Promise<Protocol.DOM.GetTopLayerElementsResponse>;
  /**
   * Returns the NodeId of the matched element according to certain relations.
   * @experimental
   */
  getElementByRelation(params: Protocol.DOM.GetElementByRelationRequest, options?: SendOptions): Promise<Protocol.DOM.GetElementByRelationResponse>;
  /**
   * Re-does the last undone action.
   * @experimental
   */
  redo(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Removes attribute with given name from an element with given id. */
  removeAttribute(params: Protocol.DOM.RemoveAttributeRequest, options?: SendOptions): Promise<void>;
  /** Removes node with given id. */
  removeNode(params: Protocol.DOM.RemoveNodeRequest, options?: SendOptions): Promise<void>;
  /**
   * Requests that children of the node with given id are returned to the caller in form of
   * `setChildNodes` events where not only immediate children are retrieved, but all children down to
   * the specified depth.
   */
  requestChildNodes(params: Protocol.DOM.RequestChildNodesRequest, options?: SendOptions): Promise<void>;
  /**
   * Requests that the node is sent to the caller given the JavaScript node object reference. All
   * nodes that form the path from the node to the root are also sent to the client as a series of
   * `setChildNodes` notifications.
   */
  requestNode(params: Protocol.DOM.RequestNodeRequest, options?: SendOptions): Promise<Protocol.DOM.RequestNodeResponse>;
  /** Resolves the JavaScript node object for a given NodeId or BackendNodeId. */
  resolveNode(params?: Protocol.DOM.ResolveNodeRequest, options?: SendOptions): Promise<Protocol.DOM.ResolveNodeResponse>;
  /** Sets attribute for an element with given id. */
  setAttributeValue(params: Protocol.DOM.SetAttributeValueRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets attributes on element with given id. This method is useful when user edits some existing
   * attribute value and types in several attribute name/value pairs.
   */
  setAttributesAsText(params: Protocol.DOM.SetAttributesAsTextRequest, options?: SendOptions): Promise<void>;
  /** Sets files for the given file input element. */
  setFileInputFiles(params: Protocol.DOM.SetFileInputFilesRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets if stack traces should be captured for Nodes. See `Node.getNodeStackTraces`. Default is disabled.
   * @experimental
   */
  setNodeStackTracesEnabled(params: Protocol.DOM.SetNodeStackTracesEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Gets stack traces associated with a Node. As of now, only provides stack trace for Node creation.
   * @experimental
   */
  getNodeStackTraces(params: Protocol.DOM.GetNodeStackTracesRequest, options?: SendOptions): Promise<Protocol.DOM.GetNodeStackTracesResponse>;
  /**
   * Returns file information for the given
   * File wrapper.
   * @experimental
   */
  getFileInfo(params: Protocol.DOM.GetFileInfoRequest, options?: SendOptions): Promise<Protocol.DOM.GetFileInfoResponse>;
  /**
   * Returns list of detached nodes
   * @experimental
   */
  getDetachedDomNodes(params?: NoParams, options?: SendOptions): Promise<Protocol.DOM.GetDetachedDomNodesResponse>;
  /**
   * Enables console to refer to the node with given id via $x (see Command Line API for more details
   * $x functions).
   * @experimental
   */
  setInspectedNode(params: Protocol.DOM.SetInspectedNodeRequest, options?: SendOptions): Promise<void>;
  /** Sets node name for a node with given id. */
  setNodeName(params: Protocol.DOM.SetNodeNameRequest, options?: SendOptions): Promise<Protocol.DOM.SetNodeNameResponse>;
  /** Sets node value for a node with given id. */
  setNodeValue(params: Protocol.DOM.SetNodeValueRequest, options?: SendOptions): Promise<void>;
  /** Sets node HTML markup, returns new node id. */
  setOuterHTML(params: Protocol.DOM.SetOuterHTMLRequest, options?: SendOptions): Promise<void>;
  /**
   * Undoes the last performed action.
   * @experimental
   */
  undo(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Returns iframe node that owns iframe with the given domain.
   * @experimental
   */
  getFrameOwner(params: Protocol.DOM.GetFrameOwnerRequest, options?: SendOptions): Promise<Protocol.DOM.GetFrameOwnerResponse>;
  /**
   * Returns the query container of the given node based on container query
   * conditions: containerName, physical and logical axes, and whether it queries
   * scroll-state or anchored elements. If no axes are provided and
   * queriesScrollState is false, the style container is returned, which is the
   * direct parent or the closest element with a matching container-name.
   * @experimental
   */
  getContainerForNode(params: Protocol.DOM.GetContainerForNodeRequest, options?: SendOptions): Promise<Protocol.DOM.GetContainerForNodeResponse>;
  /**
   * Returns the descendants of a container query container that have
   * container queries against this container.
   * @experimental
   */
  getQueryingDescendantsForContainer(params: Protocol.DOM.GetQueryingDescendantsForContainerRequest, options?: SendOptions): Promise<Protocol.DOM.GetQueryingDescendantsForContainerResponse>;
  /**
   * Returns the target anchor element of the given anchor query according to
   * https://www.w3.org/TR/css-anchor-position-1/#target.
   * @experimental
   */
  getAnchorElement(params: Protocol.DOM.GetAnchorElementRequest, options?: SendOptions): Promise<Protocol.DOM.GetAnchorElementResponse>;
  /**
   * When enabling, this API force-opens the popover identified by nodeId
   * and keeps it open until disabled.
   * @experimental
   */
  forceShowPopover(params: Protocol.DOM.ForceShowPopoverRequest, options?: SendOptions): Promise<Protocol.DOM.ForceShowPopoverResponse>;
  /**
   * Returns candidate nodes that are configured as triggers for the given popover.
   * @experimental
   */
  getImplicitAnchorCandidates(params: Protocol.DOM.GetImplicitAnchorCandidatesRequest, options?: SendOptions): Promise<Protocol.DOM.GetImplicitAnchorCandidatesResponse>;
  /**
   * When enabling, this API forces an element to gain interest in its target,
   * keeping interest active until disabled.
   * @experimental
   */
  forceShowInterest(params: Protocol.DOM.ForceShowInterestRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets a spelling or grammar error marker on the given range of text.
   * See https://github.com/Igalia/explainers/blob/main/force-spelling-grammar-markers/README.md
   * Note: exactly one between nodeId, backendNodeId and objectId should be passed
   * to identify the node.
   * @experimental
   */
  setTextMarker(params: Protocol.DOM.SetTextMarkerRequest, options?: SendOptions): Promise<void>;
  /**
   * Clears the spelling and grammar error text markers overlapping the ranges
   * set by setTextMarker in this session. These markers are also removed when
   * the DOM domain is disabled or the session ends.
   * @experimental
   */
  clearTextMarkers(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface DOMEvents {
  /** Fired when `Element`'s attribute is modified. */
  attributeModified: Protocol.DOM.AttributeModifiedEvent;
  /**
   * Fired when `Element`'s adoptedStyleSheets are modified.
   * @experimental
   */
  adoptedStyleSheetsModified: Protocol.DOM.AdoptedStyleSheetsModifiedEvent;
  /** Fired when `Element`'s attribute is removed. */
  attributeRemoved: Protocol.DOM.AttributeRemovedEvent;
  /** Mirrors `DOMCharacterDataModified` event. */
  characterDataModified: Protocol.DOM.CharacterDataModifiedEvent;
  /** Fired when `Container`'s child node count has changed. */
  childNodeCountUpdated: Protocol.DOM.ChildNodeCountUpdatedEvent;
  /** Mirrors `DOMNodeInserted` event. */
  childNodeInserted: Protocol.DOM.ChildNodeInsertedEvent;
  /** Mirrors `DOMNodeRemoved` event. */
  childNodeRemoved: Protocol.DOM.ChildNodeRemovedEvent;
  /**
   * Called when distribution is changed.
   * @experimental
   */
  distributedNodesUpdated: Protocol.DOM.DistributedNodesUpdatedEvent;
  /** Fired when `Document` has been totally updated. Node ids are no longer valid. */
  documentUpdated: unknown;
  /**
   * Fired when `Element`'s inline style is modified via a CSS property modification.
   * @experimental
   */
  inlineStyleInvalidated: Protocol.DOM.InlineStyleInvalidatedEvent;
  /**
   * Called when a pseudo element is added to an element.
   * @experimental
   */
  pseudoElementAdded: Protocol.DOM.PseudoElementAddedEvent;
  /**
   * Called when top layer elements are changed.
   * @experimental
   */
  topLayerElementsUpdated: unknown;
  /**
   * Fired when a node's scrollability state changes.
   * @experimental
   */
  scrollableFlagUpdated: Protocol.DOM.ScrollableFlagUpdatedEvent;
  /**
   * Fired when a node's ad related state changes.
   * @experimental
   */
  adRelatedStateUpdated: Protocol.DOM.AdRelatedStateUpdatedEvent;
  /**
   * Fired when a node's starting styles changes.
   * @experimental
   */
  affectedByStartingStylesFlagUpdated: Protocol.DOM.AffectedByStartingStylesFlagUpdatedEvent;
  /**
   * Called when a pseudo element is removed from an element.
   * @experimental
   */
  pseudoElementRemoved: Protocol.DOM.PseudoElementRemovedEvent;
  /**
   * Fired when backend wants to provide client with the missing DOM structure. This happens upon
   * most of the calls requesting node ids.
   */
  setChildNodes: Protocol.DOM.SetChildNodesEvent;
  /**
   * Called when shadow root is popped from the element.
   * @experimental
   */
  shadowRootPopped: Protocol.DOM.ShadowRootPoppedEvent;
  /**
   * Called when shadow root is pushed into the element.
   * @experimental
   */
  shadowRootPushed: Protocol.DOM.ShadowRootPushedEvent;
}

export interface DOMDebuggerDomain {
  /** Returns event listeners of the given object. */
  getEventListeners(params: Protocol.DOMDebugger.GetEventListenersRequest, options?: SendOptions): Promise<Protocol.DOMDebugger.GetEventListenersResponse>;
  /** Removes DOM breakpoint that was set using `setDOMBreakpoint`. */
  removeDOMBreakpoint(params: Protocol.DOMDebugger.RemoveDOMBreakpointRequest, options?: SendOptions): Promise<void>;
  /** Removes breakpoint on particular DOM event. */
  removeEventListenerBreakpoint(params: Protocol.DOMDebugger.RemoveEventListenerBreakpointRequest, options?: SendOptions): Promise<void>;
  /**
   * Removes breakpoint on particular native event.
   * @deprecated
   * @experimental
   */
  removeInstrumentationBreakpoint(params: Protocol.DOMDebugger.RemoveInstrumentationBreakpointRequest, options?: SendOptions): Promise<void>;
  /** Removes breakpoint from XMLHttpRequest. */
  removeXHRBreakpoint(params: Protocol.DOMDebugger.RemoveXHRBreakpointRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets breakpoint on particular CSP violations.
   * @experimental
   */
  setBreakOnCSPViolation(params: Protocol.DOMDebugger.SetBreakOnCSPViolationRequest, options?: SendOptions): Promise<void>;
  /** Sets breakpoint on particular operation with DOM. */
  setDOMBreakpoint(params: Protocol.DOMDebugger.SetDOMBreakpointRequest, options?: SendOptions): Promise<void>;
  /** Sets breakpoint on particular DOM event. */
  setEventListenerBreakpoint(params: Protocol.DOMDebugger.SetEventListenerBreakpointRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets breakpoint on particular native event.
   * @deprecated
   * @experimental
   */
  setInstrumentationBreakpoint(params: Protocol.DOMDebugger.SetInstrumentationBreakpointRequest, options?: SendOptions): Promise<void>;
  /** Sets breakpoint on XMLHttpRequest. */
  setXHRBreakpoint(params: Protocol.DOMDebugger.SetXHRBreakpointRequest, options?: SendOptions): Promise<void>;
}

export interface DOMSnapshotDomain {
  /** Disables DOM snapshot agent for the given page. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables DOM snapshot agent for the given page. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Returns a document snapshot, including the full DOM tree of the root node (including iframes,
   * template contents, and imported documents) in a flattened array, as well as layout and
   * white-listed computed style information for the nodes. Shadow DOM in the returned DOM tree is
   * flattened.
   * @deprecated
   */
  getSnapshot(params: Protocol.DOMSnapshot.GetSnapshotRequest, options?: SendOptions): Promise<Protocol.DOMSnapshot.GetSnapshotResponse>;
  /**
   * Returns a document snapshot, including the full DOM tree of the root node (including iframes,
   * template contents, and imported documents) in a flattened array, as well as layout and
   * white-listed computed style information for the nodes. Shadow DOM in the returned DOM tree is
   * flattened.
   */
  captureSnapshot(params: Protocol.DOMSnapshot.CaptureSnapshotRequest, options?: SendOptions): Promise<Protocol.DOMSnapshot.CaptureSnapshotResponse>;
}

export interface DOMStorageDomain extends DomainEvents<DOMStorageEvents> {
  clear(params: Protocol.DOMStorage.ClearRequest, options?: SendOptions): Promise<void>;
  /** Disables storage tracking, prevents storage events from being sent to the client. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables storage tracking, storage events will now be delivered to the client. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  getDOMStorageItems(params: Protocol.DOMStorage.GetDOMStorageItemsRequest, options?: SendOptions): Promise<Protocol.DOMStorage.GetDOMStorageItemsResponse>;
  removeDOMStorageItem(params: Protocol.DOMStorage.RemoveDOMStorageItemRequest, options?: SendOptions): Promise<void>;
  setDOMStorageItem(params: Protocol.DOMStorage.SetDOMStorageItemRequest, options?: SendOptions): Promise<void>;
}

export interface DOMStorageEvents {
  domStorageItemAdded: Protocol.DOMStorage.DomStorageItemAddedEvent;
  domStorageItemRemoved: Protocol.DOMStorage.DomStorageItemRemovedEvent;
  domStorageItemUpdated: Protocol.DOMStorage.DomStorageItemUpdatedEvent;
  domStorageItemsCleared: Protocol.DOMStorage.DomStorageItemsClearedEvent;
}

export interface DeviceAccessDomain extends DomainEvents<DeviceAccessEvents> {
  /** Enable events in this domain. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disable events in this domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Select a device in response to a DeviceAccess.deviceRequestPrompted event. */
  selectPrompt(params: Protocol.DeviceAccess.SelectPromptRequest, options?: SendOptions): Promise<void>;
  /** Cancel a prompt in response to a DeviceAccess.deviceRequestPrompted event. */
  cancelPrompt(params: Protocol.DeviceAccess.CancelPromptRequest, options?: SendOptions): Promise<void>;
}

export interface DeviceAccessEvents {
  /**
   * A device request opened a user prompt to select a device. Respond with the
   * selectPrompt or cancelPrompt command.
   */
  deviceRequestPrompted: Protocol.DeviceAccess.DeviceRequestPromptedEvent;
}

export interface DeviceOrientationDomain {
  /** Clears the overridden Device Orientation. */
  clearDeviceOrientationOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Overrides the Device Orientation. */
  setDeviceOrientationOverride(params: Protocol.DeviceOrientation.SetDeviceOrientationOverrideRequest, options?: SendOptions): Promise<void>;
}

export interface DigitalCredentialsDomain {
  /**
   * Sets the behavior of the virtual wallet for digital credential requests
   * issued from this frame.
   */
  setVirtualWalletBehavior(params: Protocol.DigitalCredentials.SetVirtualWalletBehaviorRequest, options?: SendOptions): Promise<void>;
}

export interface EmulationDomain extends DomainEvents<EmulationEvents> {
  /**
   * Tells whether emulation is supported.
   * @deprecated
   */
  canEmulate(params?: NoParams, options?: SendOptions): Promise<Protocol.Emulation.CanEmulateResponse>;
  /** Clears the overridden device metrics. */
  clearDeviceMetricsOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Clears the overridden Geolocation Position and Error. */
  clearGeolocationOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Requests that page scale factor is reset to initial values.
   * @experimental
   */
  resetPageScaleFactor(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables or disables simulating a focused and active page.
   * @experimental
   */
  setFocusEmulationEnabled(params: Protocol.Emulation.SetFocusEmulationEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Automatically render all web contents using a dark theme.
   * @experimental
   */
  setAutoDarkModeOverride(params?: Protocol.Emulation.SetAutoDarkModeOverrideRequest, options?: SendOptions): Promise<void>;
  /** Enables CPU throttling to emulate slow CPUs. */
  setCPUThrottlingRate(params: Protocol.Emulation.SetCPUThrottlingRateRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets or clears an override of the default background color of the frame. This override is used
   * if the content does not specify one.
   */
  setDefaultBackgroundColorOverride(params?: Protocol.Emulation.SetDefaultBackgroundColorOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides the values for env(safe-area-inset-*) and env(safe-area-max-inset-*). Unset values will cause the
   * respective variables to be undefined, even if previously overridden.
   * @experimental
   */
  setSafeAreaInsetsOverride(params: Protocol.Emulation.SetSafeAreaInsetsOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides the values of device screen dimensions (window.screen.width, window.screen.height,
   * window.innerWidth, window.innerHeight, and "device-width"/"device-height"-related CSS media
   * query results).
   */
  setDeviceMetricsOverride(params: Protocol.Emulation.SetDeviceMetricsOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Start reporting the given posture value to the Device Posture API.
   * This override can also be set in setDeviceMetricsOverride().
   * @experimental
   */
  setDevicePostureOverride(params: Protocol.Emulation.SetDevicePostureOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Clears a device posture override set with either setDeviceMetricsOverride()
   * or setDevicePostureOverride() and starts using posture information from the
   * platform again.
   * Does nothing if no override is set.
   * @experimental
   */
  clearDevicePostureOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Start using the given display features to pupulate the Viewport Segments API.
   * This override can also be set in setDeviceMetricsOverride().
   * @experimental
   */
  setDisplayFeaturesOverride(params: Protocol.Emulation.SetDisplayFeaturesOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Clears the display features override set with either setDeviceMetricsOverride()
   * or setDisplayFeaturesOverride() and starts using display features from the
   * platform again.
   * Does nothing if no override is set.
   * @experimental
   */
  clearDisplayFeaturesOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /** @experimental */
  setScrollbarsHidden(params: Protocol.Emulation.SetScrollbarsHiddenRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  setDocumentCookieDisabled(params: Protocol.Emulation.SetDocumentCookieDisabledRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  setEmitTouchEventsForMouse(params: Protocol.Emulation.SetEmitTouchEventsForMouseRequest, options?: SendOptions): Promise<void>;
  /** Emulates the given media type or media feature for CSS media queries. */
  setEmulatedMedia(params?: Protocol.Emulation.SetEmulatedMediaRequest, options?: SendOptions): Promise<void>;
  /** Emulates the given vision deficiency. */
  setEmulatedVisionDeficiency(params: Protocol.Emulation.SetEmulatedVisionDeficiencyRequest, options?: SendOptions): Promise<void>;
  /** Emulates the given OS text scale. */
  setEmulatedOSTextScale(params?: Protocol.Emulation.SetEmulatedOSTextScaleRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides the Geolocation Position or Error. Omitting latitude, longitude or
   * accuracy emulates position unavailable.
   */
  setGeolocationOverride(params?: Protocol.Emulation.SetGeolocationOverrideRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  getOverriddenSensorInformation(params: Protocol.Emulation.GetOverriddenSensorInformationRequest, options?: SendOptions): Promise<Protocol.Emulation.GetOverriddenSensorInformationResponse>;
  /**
   * Overrides a platform sensor of a given type. If |enabled| is true, calls to
   * Sensor.start() will use a virtual sensor as backend rather than fetching
   * data from a real hardware sensor. Otherwise, existing virtual
   * sensor-backend Sensor objects will fire an error event and new calls to
   * Sensor.start() will attempt to use a real sensor instead.
   * @experimental
   */
  setSensorOverrideEnabled(params: Protocol.Emulation.SetSensorOverrideEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Updates the sensor readings reported by a sensor type previously overridden
   * by setSensorOverrideEnabled.
   * @experimental
   */
  setSensorOverrideReadings(params: Protocol.Emulation.SetSensorOverrideReadingsRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides a pressure source of a given type, as used by the Compute
   * Pressure API, so that updates to PressureObserver.observe() are provided
   * via setPressureStateOverride instead of being retrieved from
   * platform-provided telemetry data.
   * @experimental
   */
  setPressureSourceOverrideEnabled(params: Protocol.Emulation.SetPressureSourceOverrideEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Provides a given pressure state that will be processed and eventually be
   * delivered to PressureObserver users. |source| must have been previously
   * overridden by setPressureSourceOverrideEnabled.
   * @experimental
   */
  setPressureStateOverride(params: Protocol.Emulation.SetPressureStateOverrideRequest, options?: SendOptions): Promise<void>;
  /** Overrides the Idle state. */
  setIdleOverride(params: Protocol.Emulation.SetIdleOverrideRequest, options?: SendOptions): Promise<void>;
  /** Clears Idle state overrides. */
  clearIdleOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Overrides value returned by the javascript navigator object.
   * @deprecated
   * @experimental
   */
  setNavigatorOverrides(params: Protocol.Emulation.SetNavigatorOverridesRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets a specified page scale factor.
   * @experimental
   */
  setPageScaleFactor(params: Protocol.Emulation.SetPageScaleFactorRequest, options?: SendOptions): Promise<void>;
  /** Switches script execution in the page. */
  setScriptExecutionDisabled(params: Protocol.Emulation.SetScriptExecutionDisabledRequest, options?: SendOptions): Promise<void>;
  /** Enables touch on platforms which do not support them. */
  setTouchEmulationEnabled(params: Protocol.Emulation.SetTouchEmulationEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Turns on virtual time for all frames (replacing real-time with a synthetic time source) and sets
   * the current virtual time policy.  Note this supersedes any previous time budget.
   * @experimental
   */
  setVirtualTimePolicy(params: Protocol.Emulation.SetVirtualTimePolicyRequest, options?: SendOptions): Promise<Protocol.Emulation.SetVirtualTimePolicyResponse>;
  /**
   * Overrides default host system locale with the specified one.
   * @experimental
   */
  setLocaleOverride(params?: Protocol.Emulation.SetLocaleOverrideRequest, options?: SendOptions): Promise<void>;
  /** Overrides default host system timezone with the specified one. */
  setTimezoneOverride(params: Protocol.Emulation.SetTimezoneOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Resizes the frame/viewport of the page. Note that this does not affect the frame's container
   * (e.g. browser window). Can be used to produce screenshots of the specified size. Not supported
   * on Android.
   * @deprecated
   * @experimental
   */
  setVisibleSize(params: Protocol.Emulation.SetVisibleSizeRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  setDisabledImageTypes(params: Protocol.Emulation.SetDisabledImageTypesRequest, options?: SendOptions): Promise<void>;
  /**
   * Override the value of navigator.connection.saveData
   * @experimental
   */
  setDataSaverOverride(params?: Protocol.Emulation.SetDataSaverOverrideRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  setHardwareConcurrencyOverride(params: Protocol.Emulation.SetHardwareConcurrencyOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides the value of navigator.cpuPerformance
   * @experimental
   */
  setCPUPerformanceOverride(params?: Protocol.Emulation.SetCPUPerformanceOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Allows overriding user agent with the given string.
   * `userAgentMetadata` must be set for Client Hint headers to be sent.
   */
  setUserAgentOverride(params: Protocol.Emulation.SetUserAgentOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Allows overriding the automation flag.
   * @experimental
   */
  setAutomationOverride(params: Protocol.Emulation.SetAutomationOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Allows overriding the difference between the small and large viewport sizes, which determine the
   * value of the `svh` and `lvh` unit, respectively. Only supported for top-level frames.
   * @experimental
   */
  setSmallViewportHeightDifferenceOverride(params: Protocol.Emulation.SetSmallViewportHeightDifferenceOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Returns device's screen configuration. In headful mode, the physical screens configuration is returned,
   * whereas in headless mode, a virtual headless screen configuration is provided instead.
   * @experimental
   */
  getScreenInfos(params?: NoParams, options?: SendOptions): Promise<Protocol.Emulation.GetScreenInfosResponse>;
  /**
   * Add a new screen to the device. Only supported in headless mode.
   * @experimental
   */
  addScreen(params: Protocol.Emulation.AddScreenRequest, options?: SendOptions): Promise<Protocol.Emulation.AddScreenResponse>;
  /**
   * Updates specified screen parameters. Only supported in headless mode.
   * @experimental
   */
  updateScreen(params: Protocol.Emulation.UpdateScreenRequest, options?: SendOptions): Promise<Protocol.Emulation.UpdateScreenResponse>;
  /**
   * Remove screen from the device. Only supported in headless mode.
   * @experimental
   */
  removeScreen(params: Protocol.Emulation.RemoveScreenRequest, options?: SendOptions): Promise<void>;
  /**
   * Set primary screen. Only supported in headless mode.
   * Note that this changes the coordinate system origin to the top-left
   * of the new primary screen, updating the bounds and work areas
   * of all existing screens accordingly.
   * @experimental
   */
  setPrimaryScreen(params: Protocol.Emulation.SetPrimaryScreenRequest, options?: SendOptions): Promise<void>;
}

export interface EmulationEvents {
  /**
   * Notification sent after the virtual time budget for the current VirtualTimePolicy has run out.
   * @experimental
   */
  virtualTimeBudgetExpired: unknown;
  /**
   * Fired when a page calls screen.orientation.lock() or screen.orientation.unlock()
   * while device emulation is enabled. This allows the DevTools frontend to update the
   * emulated device orientation accordingly.
   * @experimental
   */
  screenOrientationLockChanged: Protocol.Emulation.ScreenOrientationLockChangedEvent;
}

export interface EventBreakpointsDomain {
  /** Sets breakpoint on particular native event. */
  setInstrumentationBreakpoint(params: Protocol.EventBreakpoints.SetInstrumentationBreakpointRequest, options?: SendOptions): Promise<void>;
  /** Removes breakpoint on particular native event. */
  removeInstrumentationBreakpoint(params: Protocol.EventBreakpoints.RemoveInstrumentationBreakpointRequest, options?: SendOptions): Promise<void>;
  /** Removes all breakpoints */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface ExtensionsDomain {
  /** Runs an extension default action. */
  triggerAction(params: Protocol.Extensions.TriggerActionRequest, options?: SendOptions): Promise<void>;
  /**
   * Installs an unpacked extension from the filesystem similar to
   * --load-extension CLI flags. Returns extension ID once the extension
   * has been installed.
   */
  loadUnpacked(params: Protocol.Extensions.LoadUnpackedRequest, options?: SendOptions): Promise<Protocol.Extensions.LoadUnpackedResponse>;
  /** Gets a list of all unpacked extensions. */
  getExtensions(params?: NoParams, options?: SendOptions): Promise<Protocol.Extensions.GetExtensionsResponse>;
  /** Uninstalls an unpacked extension (others not supported) from the profile. */
  uninstall(params: Protocol.Extensions.UninstallRequest, options?: SendOptions): Promise<void>;
  /**
   * Gets data from extension storage in the given `storageArea`. If `keys` is
   * specified, these are used to filter the result.
   */
  getStorageItems(params: Protocol.Extensions.GetStorageItemsRequest, options?: SendOptions): Promise<Protocol.Extensions.GetStorageItemsResponse>;
  /** Removes `keys` from extension storage in the given `storageArea`. */
  removeStorageItems(params: Protocol.Extensions.RemoveStorageItemsRequest, options?: SendOptions): Promise<void>;
  /** Clears extension storage in the given `storageArea`. */
  clearStorageItems(params: Protocol.Extensions.ClearStorageItemsRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets `values` in extension storage in the given `storageArea`. The provided `values`
   * will be merged with existing values in the storage area.
   */
  setStorageItems(params: Protocol.Extensions.SetStorageItemsRequest, options?: SendOptions): Promise<void>;
}

export interface FedCmDomain extends DomainEvents<FedCmEvents> {
  enable(params?: Protocol.FedCm.EnableRequest, options?: SendOptions): Promise<void>;
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  selectAccount(params: Protocol.FedCm.SelectAccountRequest, options?: SendOptions): Promise<void>;
  clickDialogButton(params: Protocol.FedCm.ClickDialogButtonRequest, options?: SendOptions): Promise<void>;
  openUrl(params: Protocol.FedCm.OpenUrlRequest, options?: SendOptions): Promise<void>;
  dismissDialog(params: Protocol.FedCm.DismissDialogRequest, options?: SendOptions): Promise<void>;
  /**
   * Resets the cooldown time, if any, to allow the next FedCM call to show
   * a dialog even if one was recently dismissed by the user.
   */
  resetCooldown(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface FedCmEvents {
  dialogShown: Protocol.FedCm.DialogShownEvent;
  /**
   * Triggered when a dialog is closed, either by user action, JS abort,
   * or a command below.
   */
  dialogClosed: Protocol.FedCm.DialogClosedEvent;
}

export interface FetchDomain extends DomainEvents<FetchEvents> {
  /** Disables the fetch domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables issuing of requestPaused events. A request will be paused until client
   * calls one of failRequest, fulfillRequest or continueRequest/continueWithAuth.
   */
  enable(params?: Protocol.Fetch.EnableRequest, options?: SendOptions): Promise<void>;
  /** Causes the request to fail with specified reason. */
  failRequest(params: Protocol.Fetch.FailRequestRequest, options?: SendOptions): Promise<void>;
  /** Provides response to the request. */
  fulfillRequest(params: Protocol.Fetch.FulfillRequestRequest, options?: SendOptions): Promise<void>;
  /** Continues the request, optionally modifying some of its parameters. */
  continueRequest(params: Protocol.Fetch.ContinueRequestRequest, options?: SendOptions): Promise<void>;
  /** Continues a request supplying authChallengeResponse following authRequired event. */
  continueWithAuth(params: Protocol.Fetch.ContinueWithAuthRequest, options?: SendOptions): Promise<void>;
  /**
   * Continues loading of the paused response, optionally modifying the
   * response headers. If either responseCode or headers are modified, all of them
   * must be present.
   * @experimental
   */
  continueResponse(params: Protocol.Fetch.ContinueResponseRequest, options?: SendOptions): Promise<void>;
  /**
   * Causes the body of the response to be received from the server and
   * returned as a single string. May only be issued for a request that
   * is paused in the Response stage and is mutually exclusive with
   * takeResponseBodyForInterceptionAsStream. Calling other methods that
   * affect the request or disabling fetch domain before body is received
   * results in an undefined behavior.
   * Note that the response body is not available for redirects. Requests
   * paused in the _redirect received_ state may be differentiated by
   * `responseCode` and presence of `location` response header, see
   * comments to `requestPaused` for details.
   */
  getResponseBody(params: Protocol.Fetch.GetResponseBodyRequest, options?: SendOptions): Promise<Protocol.Fetch.GetResponseBodyResponse>;
  /**
   * Returns a handle to the stream representing the response body.
   * The request must be paused in the HeadersReceived stage.
   * Note that after this command the request can't be continued
   * as is -- client either needs to cancel it or to provide the
   * response body.
   * The stream only supports sequential read, IO.read will fail if the position
   * is specified.
   * This method is mutually exclusive with getResponseBody.
   * Calling other methods that affect the request or disabling fetch
   * domain before body is received results in an undefined behavior.
   */
  takeResponseBodyAsStream(params: Protocol.Fetch.TakeResponseBodyAsStreamRequest, options?: SendOptions): Promise<Protocol.Fetch.TakeResponseBodyAsStreamResponse>;
}

export interface FetchEvents {
  /**
   * Issued when the domain is enabled and the request URL matches the
   * specified filter. The request is paused until the client responds
   * with one of continueRequest, failRequest or fulfillRequest.
   * The stage of the request can be determined by presence of responseErrorReason
   * and responseStatusCode -- the request is at the response stage if either
   * of these fields is present and in the request stage otherwise.
   * Redirect responses and subsequent requests are reported similarly to regular
   * responses and requests. Redirect responses may be distinguished by the value
   * of `responseStatusCode` (which is one of 301, 302, 303, 307, 308) along with
   * presence of the `location` header. Requests resulting from a redirect will
   * have `redirectedRequestId` field set.
   */
  requestPaused: Protocol.Fetch.RequestPausedEvent;
  /**
   * Issued when the domain is enabled with handleAuthRequests set to true.
   * The request is paused until client responds with continueWithAuth.
   */
  authRequired: Protocol.Fetch.AuthRequiredEvent;
}

export interface FileSystemDomain {
  getDirectory(params: Protocol.FileSystem.GetDirectoryRequest, options?: SendOptions): Promise<Protocol.FileSystem.GetDirectoryResponse>;
}

export interface FindInPageDomain {
  /**
   * Forwards `query` to the find-in-page facility, starting a new find session.
   * Where exactly the search starts from is implementation-specific.
   */
  findFirst(params: Protocol.FindInPage.FindFirstRequest, options?: SendOptions): Promise<void>;
  /**
   * Moves to the next match for the query passed to the most recent
   * findFirst() call.
   */
  findNext(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Moves to the previous match for the query passed to the most recent
   * findFirst() call.
   */
  findPrev(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Ends the current find session, if any, and clears its highlighting. */
  stop(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface HeadlessExperimentalDomain {
  /**
   * Sends a BeginFrame to the target and returns when the frame was completed. Optionally captures a
   * screenshot from the resulting frame. Requires that the target was created with enabled
   * BeginFrameControl. Designed for use with --run-all-compositor-stages-before-draw, see also
   * https://goo.gle/chrome-headless-rendering for more background.
   */
  beginFrame(params?: Protocol.HeadlessExperimental.BeginFrameRequest, options?: SendOptions): Promise<Protocol.HeadlessExperimental.BeginFrameResponse>;
  /**
   * Disables headless events for the target.
   * @deprecated
   */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables headless events for the target.
   * @deprecated
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface IODomain {
  /** Close the stream, discard any temporary backing storage. */
  close(params: Protocol.IO.CloseRequest, options?: SendOptions): Promise<void>;
  /** Read a chunk of the stream */
  read(params: Protocol.IO.ReadRequest, options?: SendOptions): Promise<Protocol.IO.ReadResponse>;
  /**
   * Return UUID of Blob object specified by a remote object id.
   * @deprecated
   */
  resolveBlob(params: Protocol.IO.ResolveBlobRequest, options?: SendOptions): Promise<Protocol.IO.ResolveBlobResponse>;
}

export interface IndexedDBDomain {
  /** Clears all entries from an object store. */
  clearObjectStore(params: Protocol.IndexedDB.ClearObjectStoreRequest, options?: SendOptions): Promise<void>;
  /** Deletes a database. */
  deleteDatabase(params: Protocol.IndexedDB.DeleteDatabaseRequest, options?: SendOptions): Promise<void>;
  /** Delete a range of entries from an object store */
  deleteObjectStoreEntries(params: Protocol.IndexedDB.DeleteObjectStoreEntriesRequest, options?: SendOptions): Promise<void>;
  /** Disables events from backend. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables events from backend. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Requests data from object store or index. */
  requestData(params: Protocol.IndexedDB.RequestDataRequest, options?: SendOptions): Promise<Protocol.IndexedDB.RequestDataResponse>;
  /** Gets metadata of an object store. */
  getMetadata(params: Protocol.IndexedDB.GetMetadataRequest, options?: SendOptions): Promise<Protocol.IndexedDB.GetMetadataResponse>;
  /** Requests database with given name in given frame. */
  requestDatabase(params: Protocol.IndexedDB.RequestDatabaseRequest, options?: SendOptions): Promise<Protocol.IndexedDB.RequestDatabaseResponse>;
  /** Requests database names for given security origin. */
  requestDatabaseNames(params?: Protocol.IndexedDB.RequestDatabaseNamesRequest, options?: SendOptions): Promise<Protocol.IndexedDB.RequestDatabaseNamesResponse>;
}

export interface InputDomain extends DomainEvents<InputEvents> {
  /**
   * Dispatches a drag event into the page.
   * @experimental
   */
  dispatchDragEvent(params: Protocol.Input.DispatchDragEventRequest, options?: SendOptions): Promise<void>;
  /** Dispatches a key event to the page. */
  dispatchKeyEvent(params: Protocol.Input.DispatchKeyEventRequest, options?: SendOptions): Promise<void>;
  /**
   * This method emulates inserting text that doesn't come from a key press,
   * for example an emoji keyboard or an IME.
   * @experimental
   */
  insertText(params: Protocol.Input.InsertTextRequest, options?: SendOptions): Promise<void>;
  /**
   * This method sets the current candidate text for IME.
   * Use imeCommitComposition to commit the final text.
   * Use imeSetComposition with empty string as text to cancel composition.
   * @experimental
   */
  imeSetComposition(params: Protocol.Input.ImeSetCompositionRequest, options?: SendOptions): Promise<void>;
  /** Dispatches a mouse event to the page. */
  dispatchMouseEvent(params: Protocol.Input.DispatchMouseEventRequest, options?: SendOptions): Promise<void>;
  /** Dispatches a touch event to the page. */
  dispatchTouchEvent(params: Protocol.Input.DispatchTouchEventRequest, options?: SendOptions): Promise<void>;
  /** Cancels any active dragging in the page. */
  cancelDragging(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Emulates touch event from the mouse event parameters.
   * @experimental
   */
  emulateTouchFromMouseEvent(params: Protocol.Input.EmulateTouchFromMouseEventRequest, options?: SendOptions): Promise<void>;
  /** Ignores input events (useful while auditing page). */
  setIgnoreInputEvents(params: Protocol.Input.SetIgnoreInputEventsRequest, options?: SendOptions): Promise<void>;
  /**
   * Prevents default drag and drop behavior and instead emits `Input.dragIntercepted` events.
   * Drag and drop behavior can be directly controlled via `Input.dispatchDragEvent`.
   * @experimental
   */
  setInterceptDrags(params: Protocol.Input.SetInterceptDragsRequest, options?: SendOptions): Promise<void>;
  /**
   * Synthesizes a pinch gesture over a time period by issuing appropriate touch events.
   * @experimental
   */
  synthesizePinchGesture(params: Protocol.Input.SynthesizePinchGestureRequest, options?: SendOptions): Promise<void>;
  /**
   * Synthesizes a scroll gesture over a time period by issuing appropriate touch events.
   * @experimental
   */
  synthesizeScrollGesture(params: Protocol.Input.SynthesizeScrollGestureRequest, options?: SendOptions): Promise<void>;
  /**
   * Synthesizes a tap gesture over a time period by issuing appropriate touch events.
   * @experimental
   */
  synthesizeTapGesture(params: Protocol.Input.SynthesizeTapGestureRequest, options?: SendOptions): Promise<void>;
}

export interface InputEvents {
  /**
   * Emitted only when `Input.setInterceptDrags` is enabled. Use this data with `Input.dispatchDragEvent` to
   * restore normal drag and drop behavior.
   * @experimental
   */
  dragIntercepted: Protocol.Input.DragInterceptedEvent;
}

export interface InspectorDomain extends DomainEvents<InspectorEvents> {
  /** Disables inspector domain notifications. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables inspector domain notifications. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface InspectorEvents {
  /** Fired when remote debugging connection is about to be terminated. Contains detach reason. */
  detached: Protocol.Inspector.DetachedEvent;
  /** Fired when debugging target has crashed */
  targetCrashed: unknown;
  /** Fired when debugging target has reloaded after crash */
  targetReloadedAfterCrash: unknown;
  /**
   * Fired on worker targets when main worker script and any imported scripts have been evaluated.
   * @experimental
   */
  workerScriptLoaded: unknown;
}

export interface LayerTreeDomain extends DomainEvents<LayerTreeEvents> {
  /** Provides the reasons why the given layer was composited. */
  compositingReasons(params: Protocol.LayerTree.CompositingReasonsRequest, options?: SendOptions): Promise<Protocol.LayerTree.CompositingReasonsResponse>;
  /** Disables compositing tree inspection. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables compositing tree inspection. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Returns the snapshot identifier. */
  loadSnapshot(params: Protocol.LayerTree.LoadSnapshotRequest, options?: SendOptions): Promise<Protocol.LayerTree.LoadSnapshotResponse>;
  /** Returns the layer snapshot identifier. */
  makeSnapshot(params: Protocol.LayerTree.MakeSnapshotRequest, options?: SendOptions): Promise<Protocol.LayerTree.MakeSnapshotResponse>;
  profileSnapshot(params: Protocol.LayerTree.ProfileSnapshotRequest, options?: SendOptions): Promise<Protocol.LayerTree.ProfileSnapshotResponse>;
  /** Releases layer snapshot captured by the back-end. */
  releaseSnapshot(params: Protocol.LayerTree.ReleaseSnapshotRequest, options?: SendOptions): Promise<void>;
  /** Replays the layer snapshot and returns the resulting bitmap. */
  replaySnapshot(params: Protocol.LayerTree.ReplaySnapshotRequest, options?: SendOptions): Promise<Protocol.LayerTree.ReplaySnapshotResponse>;
  /** Replays the layer snapshot and returns canvas log. */
  snapshotCommandLog(params: Protocol.LayerTree.SnapshotCommandLogRequest, options?: SendOptions): Promise<Protocol.LayerTree.SnapshotCommandLogResponse>;
}

export interface LayerTreeEvents {
  layerPainted: Protocol.LayerTree.LayerPaintedEvent;
  layerTreeDidChange: Protocol.LayerTree.LayerTreeDidChangeEvent;
}

export interface LogDomain extends DomainEvents<LogEvents> {
  /** Clears the log. */
  clear(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables log domain, prevents further log entries from being reported to the client. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables log domain, sends the entries collected so far to the client by means of the
   * `entryAdded` notification.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** start violation reporting. */
  startViolationsReport(params: Protocol.Log.StartViolationsReportRequest, options?: SendOptions): Promise<void>;
  /** Stop violation reporting. */
  stopViolationsReport(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface LogEvents {
  /** Issued when new message was logged. */
  entryAdded: Protocol.Log.EntryAddedEvent;
}

export interface MediaDomain extends DomainEvents<MediaEvents> {
  /** Enables the Media domain */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables the Media domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface MediaEvents {
  /**
   * This can be called multiple times, and can be used to set / override /
   * remove player properties. A null propValue indicates removal.
   */
  playerPropertiesChanged: Protocol.Media.PlayerPropertiesChangedEvent;
  /**
   * Send events as a list, allowing them to be batched on the browser for less
   * congestion. If batched, events must ALWAYS be in chronological order.
   */
  playerEventsAdded: Protocol.Media.PlayerEventsAddedEvent;
  /** Send a list of any messages that need to be delivered. */
  playerMessagesLogged: Protocol.Media.PlayerMessagesLoggedEvent;
  /** Send a list of any errors that need to be delivered. */
  playerErrorsRaised: Protocol.Media.PlayerErrorsRaisedEvent;
  /**
   * Called whenever a player is created, or when a new agent joins and receives
   * a list of active players. If an agent is restored, it will receive one
   * event for each active player.
   */
  playerCreated: Protocol.Media.PlayerCreatedEvent;
}

export interface MemoryDomain {
  /** Retruns current DOM object counters. */
  getDOMCounters(params?: NoParams, options?: SendOptions): Promise<Protocol.Memory.GetDOMCountersResponse>;
  /** Retruns DOM object counters after preparing renderer for leak detection. */
  getDOMCountersForLeakDetection(params?: NoParams, options?: SendOptions): Promise<Protocol.Memory.GetDOMCountersForLeakDetectionResponse>;
  /**
   * Prepares for leak detection by terminating workers, stopping spellcheckers,
   * dropping non-essential internal caches, running garbage collections, etc.
   */
  prepareForLeakDetection(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Simulate OomIntervention by purging V8 memory. */
  forciblyPurgeJavaScriptMemory(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enable/disable suppressing memory pressure notifications in all processes. */
  setPressureNotificationsSuppressed(params: Protocol.Memory.SetPressureNotificationsSuppressedRequest, options?: SendOptions): Promise<void>;
  /** Simulate a memory pressure notification in all processes. */
  simulatePressureNotification(params: Protocol.Memory.SimulatePressureNotificationRequest, options?: SendOptions): Promise<void>;
  /** Start collecting native memory profile. */
  startSampling(params?: Protocol.Memory.StartSamplingRequest, options?: SendOptions): Promise<void>;
  /** Stop collecting native memory profile. */
  stopSampling(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Retrieve native memory allocations profile
   * collected since renderer process startup.
   */
  getAllTimeSamplingProfile(params?: NoParams, options?: SendOptions): Promise<Protocol.Memory.GetAllTimeSamplingProfileResponse>;
  /**
   * Retrieve native memory allocations profile
   * collected since browser process startup.
   */
  getBrowserSamplingProfile(params?: NoParams, options?: SendOptions): Promise<Protocol.Memory.GetBrowserSamplingProfileResponse>;
  /**
   * Retrieve native memory allocations profile collected since last
   * `startSampling` call.
   */
  getSamplingProfile(params?: NoParams, options?: SendOptions): Promise<Protocol.Memory.GetSamplingProfileResponse>;
}

export interface NetworkDomain extends DomainEvents<NetworkEvents> {
  /**
   * Tells whether clearing browser cache is supported.
   * @deprecated
   */
  canClearBrowserCache(params?: NoParams, options?: SendOptions): Promise<Protocol.Network.CanClearBrowserCacheResponse>;
  /**
   * Tells whether clearing browser cookies is supported.
   * @deprecated
   */
  canClearBrowserCookies(params?: NoParams, options?: SendOptions): Promise<Protocol.Network.CanClearBrowserCookiesResponse>;
  /**
   * Tells whether emulation of network conditions is supported.
   * @deprecated
   */
  canEmulateNetworkConditions(params?: NoParams, options?: SendOptions): Promise<Protocol.Network.CanEmulateNetworkConditionsResponse>;
  /** Clears browser cache. */
  clearBrowserCache(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Clears browser cookies. */
  clearBrowserCookies(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Deletes browser cookies with matching name and url or domain/path/partitionKey pair. */
  deleteCookies(params: Protocol.Network.DeleteCookiesRequest, options?: SendOptions): Promise<void>;
  /** Disables network tracking, prevents network events from being sent to the client. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Activates emulation of network conditions. This command is deprecated in favor of the emulateNetworkConditionsByRule
   * and overrideNetworkState commands, which can be used together to the same effect.
   * @deprecated
   */
  emulateNetworkConditions(params: Protocol.Network.EmulateNetworkConditionsRequest, options?: SendOptions): Promise<void>;
  /**
   * Activates emulation of network conditions for individual requests using URL match patterns. Unlike the deprecated
   * Network.emulateNetworkConditions this method does not affect `navigator` state. Use Network.overrideNetworkState to
   * explicitly modify `navigator` behavior.
   * @experimental
   */
  emulateNetworkConditionsByRule(params: Protocol.Network.EmulateNetworkConditionsByRuleRequest, options?: SendOptions): Promise<Protocol.Network.EmulateNetworkConditionsByRuleResponse>;
  /**
   * Override the state of navigator.onLine and navigator.connection.
   * @experimental
   */
  overrideNetworkState(params: Protocol.Network.OverrideNetworkStateRequest, options?: SendOptions): Promise<void>;
  /** Enables network tracking, network events will now be delivered to the client. */
  enable(params?: Protocol.Network.EnableRequest, options?: SendOptions): Promise<void>;
  /**
   * Configures storing response bodies outside of renderer, so that these survive
   * a cross-process navigation.
   * If maxTotalBufferSize is not set, durable messages are disabled.
   * @experimental
   */
  configureDurableMessages(params?: Protocol.Network.ConfigureDurableMessagesRequest, options?: SendOptions): Promise<void>;
  /**
   * Returns all browser cookies. Depending on the backend support, will return detailed cookie
   * information in the `cookies` field.
   * Deprecated. Use Storage.getCookies instead.
   * @deprecated
   */
  getAllCookies(params?: NoParams, options?: SendOptions): Promise<Protocol.Network.GetAllCookiesResponse>;
  /**
   * Returns the DER-encoded certificate.
   * @experimental
   */
  getCertificate(params: Protocol.Network.GetCertificateRequest, options?: SendOptions): Promise<Protocol.Network.GetCertificateResponse>;
  /**
   * Returns all browser cookies for the current URL. Depending on the backend support, will return
   * detailed cookie information in the `cookies` field.
   */
  getCookies(params?: Protocol.Network.GetCookiesRequest, options?: SendOptions): Promise<Protocol.Network.GetCookiesResponse>;
  /** Returns content served for the given request. */
  getResponseBody(params: Protocol.Network.GetResponseBodyRequest, options?: SendOptions): Promise<Protocol.Network.GetResponseBodyResponse>;
  /** Returns post data sent with the request. Returns an error when no data was sent with the request. */
  getRequestPostData(params: Protocol.Network.GetRequestPostDataRequest, options?: SendOptions): Promise<Protocol.Network.GetRequestPostDataResponse>;
  /**
   * This method sends a new XMLHttpRequest which is identical to the original one. The following
   * parameters should be identical: method, url, async, request body, extra headers, withCredentials
   * attribute, user, password.
   * @experimental
   */
  replayXHR(params: Protocol.Network.ReplayXHRRequest, options?: SendOptions): Promise<void>;
  /**
   * Searches for given string in response content.
   * @experimental
   */
  searchInResponseBody(params: Protocol.Network.SearchInResponseBodyRequest, options?: SendOptions): Promise<Protocol.Network.SearchInResponseBodyResponse>;
  /**
   * Blocks URLs from loading.
   * @experimental
   */
  setBlockedURLs(params?: Protocol.Network.SetBlockedURLsRequest, options?: SendOptions): Promise<void>;
  /** Toggles ignoring of service worker for each request. */
  setBypassServiceWorker(params: Protocol.Network.SetBypassServiceWorkerRequest, options?: SendOptions): Promise<void>;
  /** Toggles ignoring cache for each request. If `true`, cache will not be used. */
  setCacheDisabled(params: Protocol.Network.SetCacheDisabledRequest, options?: SendOptions): Promise<void>;
  /** Sets a cookie with the given cookie data; may overwrite equivalent cookies if they exist. */
  setCookie(params: Protocol.Network.SetCookieRequest, options?: SendOptions): Promise<Protocol.Network.SetCookieResponse>;
  /** Sets given cookies. */
  setCookies(params: Protocol.Network.SetCookiesRequest, options?: SendOptions): Promise<void>;
  /** Specifies whether to always send extra HTTP headers with the requests from this page. */
  setExtraHTTPHeaders(params: Protocol.Network.SetExtraHTTPHeadersRequest, options?: SendOptions): Promise<void>;
  /**
   * Specifies whether to attach a page script stack id in requests
   * @experimental
   */
  setAttachDebugStack(params: Protocol.Network.SetAttachDebugStackRequest, options?: SendOptions): Promise<void>;
  /** Allows overriding user agent with the given string. */
  setUserAgentOverride(params: Protocol.Network.SetUserAgentOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Enables streaming of the response for the given requestId.
   * If enabled, the dataReceived event contains the data that was received during streaming.
   * @experimental
   */
  streamResourceContent(params: Protocol.Network.StreamResourceContentRequest, options?: SendOptions): Promise<Protocol.Network.StreamResourceContentResponse>;
  /**
   * Returns information about the COEP/COOP isolation status.
   * @experimental
   */
  getSecurityIsolationStatus(params?: Protocol.Network.GetSecurityIsolationStatusRequest, options?: SendOptions): Promise<Protocol.Network.GetSecurityIsolationStatusResponse>;
  /**
   * Enables tracking for the Reporting API, events generated by the Reporting API will now be delivered to the client.
   * Enabling triggers 'reportingApiReportAdded' for all existing reports.
   * @experimental
   */
  enableReportingApi(params: Protocol.Network.EnableReportingApiRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets up tracking device bound sessions and fetching of initial set of sessions.
   * @experimental
   */
  enableDeviceBoundSessions(params: Protocol.Network.EnableDeviceBoundSessionsRequest, options?: SendOptions): Promise<void>;
  /**
   * Deletes a device bound session.
   * @experimental
   */
  deleteDeviceBoundSession(params: Protocol.Network.DeleteDeviceBoundSessionRequest, options?: SendOptions): Promise<void>;
  /**
   * Fetches the schemeful site for a specific origin.
   * @experimental
   */
  fetchSchemefulSite(params: Protocol.Network.FetchSchemefulSiteRequest, options?: SendOptions): Promise<Protocol.Network.FetchSchemefulSiteResponse>;
  /**
   * Fetches the resource and returns the content.
   * @experimental
   */
  loadNetworkResource(params: Protocol.Network.LoadNetworkResourceRequest, options?: SendOptions): Promise<Protocol.Network.LoadNetworkResourceResponse>;
  /**
   * Sets Controls for third-party cookie access
   * Page reload is required before the new cookie behavior will be observed
   * @experimental
   */
  setCookieControls(params: Protocol.Network.SetCookieControlsRequest, options?: SendOptions): Promise<void>;
}

export interface NetworkEvents {
  /** Fired when data chunk was received over the network. */
  dataReceived: Protocol.Network.DataReceivedEvent;
  /** Fired when EventSource message is received. */
  eventSourceMessageReceived: Protocol.Network.EventSourceMessageReceivedEvent;
  /** Fired when HTTP request has failed to load. */
  loadingFailed: Protocol.Network.LoadingFailedEvent;
  /** Fired when HTTP request has finished loading. */
  loadingFinished: Protocol.Network.LoadingFinishedEvent;
  /** Fired if request ended up loading from cache. */
  requestServedFromCache: Protocol.Network.RequestServedFromCacheEvent;
  /** Fired when page is about to send HTTP request. */
  requestWillBeSent: Protocol.Network.RequestWillBeSentEvent;
  /**
   * Fired when resource loading priority is changed
   * @experimental
   */
  resourceChangedPriority: Protocol.Network.ResourceChangedPriorityEvent;
  /**
   * Fired when a signed exchange was received over the network
   * @experimental
   */
  signedExchangeReceived: Protocol.Network.SignedExchangeReceivedEvent;
  /** Fired when HTTP response is available. */
  responseReceived: Protocol.Network.ResponseReceivedEvent;
  /** Fired when WebSocket is closed. */
  webSocketClosed: Protocol.Network.WebSocketClosedEvent;
  /** Fired upon WebSocket creation. */
  webSocketCreated: Protocol.Network.WebSocketCreatedEvent;
  /** Fired when WebSocket message error occurs. */
  webSocketFrameError: Protocol.Network.WebSocketFrameErrorEvent;
  /** Fired when WebSocket message is received. */
  webSocketFrameReceived: Protocol.Network.WebSocketFrameReceivedEvent;
  /** Fired when WebSocket message is sent. */
  webSocketFrameSent: Protocol.Network.WebSocketFrameSentEvent;
  /** Fired when WebSocket handshake response becomes available. */
  webSocketHandshakeResponseReceived: Protocol.Network.WebSocketHandshakeResponseReceivedEvent;
  /** Fired when WebSocket is about to initiate handshake. */
  webSocketWillSendHandshakeRequest: Protocol.Network.WebSocketWillSendHandshakeRequestEvent;
  /** Fired upon WebTransport creation. */
  webTransportCreated: Protocol.Network.WebTransportCreatedEvent;
  /** Fired when WebTransport handshake is finished. */
  webTransportConnectionEstablished: Protocol.Network.WebTransportConnectionEstablishedEvent;
  /** Fired when WebTransport is disposed. */
  webTransportClosed: Protocol.Network.WebTransportClosedEvent;
  /**
   * Fired upon direct_socket.TCPSocket creation.
   * @experimental
   */
  directTCPSocketCreated: Protocol.Network.DirectTCPSocketCreatedEvent;
  /**
   * Fired when direct_socket.TCPSocket connection is opened.
   * @experimental
   */
  directTCPSocketOpened: Protocol.Network.DirectTCPSocketOpenedEvent;
  /**
   * Fired when direct_socket.TCPSocket is aborted.
   * @experimental
   */
  directTCPSocketAborted: Protocol.Network.DirectTCPSocketAbortedEvent;
  /**
   * Fired when direct_socket.TCPSocket is closed.
   * @experimental
   */
  directTCPSocketClosed: Protocol.Network.DirectTCPSocketClosedEvent;
  /**
   * Fired when data is sent to tcp direct socket stream.
   * @experimental
   */
  directTCPSocketChunkSent: Protocol.Network.DirectTCPSocketChunkSentEvent;
  /**
   * Fired when data is received from tcp direct socket stream.
   * @experimental
   */
  directTCPSocketChunkReceived: Protocol.Network.DirectTCPSocketChunkReceivedEvent;
  /** @experimental */
  directUDPSocketJoinedMulticastGroup: Protocol.Network.DirectUDPSocketJoinedMulticastGroupEvent;
  /** @experimental */
  directUDPSocketLeftMulticastGroup: Protocol.Network.DirectUDPSocketLeftMulticastGroupEvent;
  /**
   * Fired upon direct_socket.UDPSocket creation.
   * @experimental
   */
  directUDPSocketCreated: Protocol.Network.DirectUDPSocketCreatedEvent;
  /**
   * Fired when direct_socket.UDPSocket connection is opened.
   * @experimental
   */
  directUDPSocketOpened: Protocol.Network.DirectUDPSocketOpenedEvent;
  /**
   * Fired when direct_socket.UDPSocket is aborted.
   * @experimental
   */
  directUDPSocketAborted: Protocol.Network.DirectUDPSocketAbortedEvent;
  /**
   * Fired when direct_socket.UDPSocket is closed.
   * @experimental
   */
  directUDPSocketClosed: Protocol.Network.DirectUDPSocketClosedEvent;
  /**
   * Fired when message is sent to udp direct socket stream.
   * @experimental
   */
  directUDPSocketChunkSent: Protocol.Network.DirectUDPSocketChunkSentEvent;
  /**
   * Fired when message is received from udp direct socket stream.
   * @experimental
   */
  directUDPSocketChunkReceived: Protocol.Network.DirectUDPSocketChunkReceivedEvent;
  /**
   * Fired when additional information about a requestWillBeSent event is available from the
   * network stack. Not every requestWillBeSent event will have an additional
   * requestWillBeSentExtraInfo fired for it, and there is no guarantee whether requestWillBeSent
   * or requestWillBeSentExtraInfo will be fired first for the same request.
   * @experimental
   */
  requestWillBeSentExtraInfo: Protocol.Network.RequestWillBeSentExtraInfoEvent;
  /**
   * Fired when additional information about a responseReceived event is available from the network
   * stack. Not every responseReceived event will have an additional responseReceivedExtraInfo for
   * it, and responseReceivedExtraInfo may be fired before or after responseReceived.
   * @experimental
   */
  responseReceivedExtraInfo: Protocol.Network.ResponseReceivedExtraInfoEvent;
  /**
   * Fired when 103 Early Hints headers is received in addition to the common response.
   * Not every responseReceived event will have an responseReceivedEarlyHints fired.
   * Only one responseReceivedEarlyHints may be fired for eached responseReceived event.
   * @experimental
   */
  responseReceivedEarlyHints: Protocol.Network.ResponseReceivedEarlyHintsEvent;
  /**
   * Fired exactly once for each Trust Token operation. Depending on
   * the type of the operation and whether the operation succeeded or
   * failed, the event is fired before the corresponding request was sent
   * or after the response was received.
   * @experimental
   */
  trustTokenOperationDone: Protocol.Network.TrustTokenOperationDoneEvent;
  /**
   * Fired once security policy has been updated.
   * @experimental
   */
  policyUpdated: unknown;
  /**
   * Is sent whenever a new report is added.
   * And after 'enableReportingApi' for all existing reports.
   * @experimental
   */
  reportingApiReportAdded: Protocol.Network.ReportingApiReportAddedEvent;
  /** @experimental */
  reportingApiReportUpdated: Protocol.Network.ReportingApiReportUpdatedEvent;
  /** @experimental */
  reportingApiEndpointsChangedForOrigin: Protocol.Network.ReportingApiEndpointsChangedForOriginEvent;
  /**
   * Triggered when the initial set of device bound sessions is added.
   * @experimental
   */
  deviceBoundSessionsAdded: Protocol.Network.DeviceBoundSessionsAddedEvent;
  /**
   * Triggered when a device bound session event occurs.
   * @experimental
   */
  deviceBoundSessionEventOccurred: Protocol.Network.DeviceBoundSessionEventOccurredEvent;
}

export interface OverlayDomain extends DomainEvents<OverlayEvents> {
  /** Disables domain notifications. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables domain notifications. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** For testing. */
  getHighlightObjectForTest(params: Protocol.Overlay.GetHighlightObjectForTestRequest, options?: SendOptions): Promise<Protocol.Overlay.GetHighlightObjectForTestResponse>;
  /** For Persistent Grid testing. */
  getGridHighlightObjectsForTest(params: Protocol.Overlay.GetGridHighlightObjectsForTestRequest, options?: SendOptions): Promise<Protocol.Overlay.GetGridHighlightObjectsForTestResponse>;
  /** For Source Order Viewer testing. */
  getSourceOrderHighlightObjectForTest(params: Protocol.Overlay.GetSourceOrderHighlightObjectForTestRequest, options?: SendOptions): Promise<Protocol.Overlay.GetSourceOrderHighlightObjectForTestResponse>;
  /** Hides any highlight. */
  hideHighlight(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Highlights owner element of the frame with given id.
   * Deprecated: Doesn't work reliably and cannot be fixed due to process
   * separation (the owner node might be in a different process). Determine
   * the owner node in the client and use highlightNode.
   * @deprecated
   */
  highlightFrame(params: Protocol.Overlay.HighlightFrameRequest, options?: SendOptions): Promise<void>;
  /**
   * Highlights DOM node with given id or with the given JavaScript object wrapper. Either nodeId or
   * objectId must be specified.
   */
  highlightNode(params: Protocol.Overlay.HighlightNodeRequest, options?: SendOptions): Promise<void>;
  /** Highlights given quad. Coordinates are absolute with respect to the main frame viewport. */
  highlightQuad(params: Protocol.Overlay.HighlightQuadRequest, options?: SendOptions): Promise<void>;
  /**
   * Highlights given rectangle. Coordinates are absolute with respect to the main frame viewport.
   * Issue: the method does not handle device pixel ratio (DPR) correctly.
   * The coordinates currently have to be adjusted by the client
   * if DPR is not 1 (see crbug.com/437807128).
   */
  highlightRect(params: Protocol.Overlay.HighlightRectRequest, options?: SendOptions): Promise<void>;
  /**
   * Highlights the source order of the children of the DOM node with given id or with the given
   * JavaScript object wrapper. Either nodeId or objectId must be specified.
   */
  highlightSourceOrder(params: Protocol.Overlay.HighlightSourceOrderRequest, options?: SendOptions): Promise<void>;
  /**
   * Enters the 'inspect' mode. In this mode, elements that user is hovering over are highlighted.
   * Backend then generates 'inspectNodeRequested' event upon element selection.
   */
  setInspectMode(params: Protocol.Overlay.SetInspectModeRequest, options?: SendOptions): Promise<void>;
  /** Highlights owner element of all frames detected to be ads. */
  setShowAdHighlights(params: Protocol.Overlay.SetShowAdHighlightsRequest, options?: SendOptions): Promise<void>;
  setPausedInDebuggerMessage(params?: Protocol.Overlay.SetPausedInDebuggerMessageRequest, options?: SendOptions): Promise<void>;
  /** Requests that backend shows debug borders on layers */
  setShowDebugBorders(params: Protocol.Overlay.SetShowDebugBordersRequest, options?: SendOptions): Promise<void>;
  /** Requests that backend shows the FPS counter */
  setShowFPSCounter(params: Protocol.Overlay.SetShowFPSCounterRequest, options?: SendOptions): Promise<void>;
  /** Highlight multiple elements with the CSS Grid overlay. */
  setShowGridOverlays(params: Protocol.Overlay.SetShowGridOverlaysRequest, options?: SendOptions): Promise<void>;
  setShowFlexOverlays(params: Protocol.Overlay.SetShowFlexOverlaysRequest, options?: SendOptions): Promise<void>;
  setShowScrollSnapOverlays(params: Protocol.Overlay.SetShowScrollSnapOverlaysRequest, options?: SendOptions): Promise<void>;
  setShowContainerQueryOverlays(params: Protocol.Overlay.SetShowContainerQueryOverlaysRequest, options?: SendOptions): Promise<void>;
  setShowInspectedElementAnchor(params: Protocol.Overlay.SetShowInspectedElementAnchorRequest, options?: SendOptions): Promise<void>;
  /** Requests that backend shows paint rectangles */
  setShowPaintRects(params: Protocol.Overlay.SetShowPaintRectsRequest, options?: SendOptions): Promise<void>;
  /** Requests that backend shows layout shift regions */
  setShowLayoutShiftRegions(params: Protocol.Overlay.SetShowLayoutShiftRegionsRequest, options?: SendOptions): Promise<void>;
  /** Requests that backend shows scroll bottleneck rects */
  setShowScrollBottleneckRects(params: Protocol.Overlay.SetShowScrollBottleneckRectsRequest, options?: SendOptions): Promise<void>;
  /**
   * Deprecated, no longer has any effect.
   * @deprecated
   */
  setShowHitTestBorders(params: Protocol.Overlay.SetShowHitTestBordersRequest, options?: SendOptions): Promise<void>;
  /**
   * Deprecated, no longer has any effect.
   * @deprecated
   */
  setShowWebVitals(params: Protocol.Overlay.SetShowWebVitalsRequest, options?: SendOptions): Promise<void>;
  /** Paints viewport size upon main frame resize. */
  setShowViewportSizeOnResize(params: Protocol.Overlay.SetShowViewportSizeOnResizeRequest, options?: SendOptions): Promise<void>;
  /** Add a dual screen device hinge */
  setShowHinge(params?: Protocol.Overlay.SetShowHingeRequest, options?: SendOptions): Promise<void>;
  /** Add a display cutout overlay. */
  setShowDisplayCutout(params?: Protocol.Overlay.SetShowDisplayCutoutRequest, options?: SendOptions): Promise<void>;
  /** Show elements in isolation mode with overlays. */
  setShowIsolatedElements(params: Protocol.Overlay.SetShowIsolatedElementsRequest, options?: SendOptions): Promise<void>;
  /** Show Window Controls Overlay for PWA */
  setShowWindowControlsOverlay(params?: Protocol.Overlay.SetShowWindowControlsOverlayRequest, options?: SendOptions): Promise<void>;
}

export interface OverlayEvents {
  /**
   * Fired when the node should be inspected. This happens after call to `setInspectMode` or when
   * user manually inspects an element.
   */
  inspectNodeRequested: Protocol.Overlay.InspectNodeRequestedEvent;
  /** Fired when the node should be highlighted. This happens after call to `setInspectMode`. */
  nodeHighlightRequested: Protocol.Overlay.NodeHighlightRequestedEvent;
  /** Fired when user asks to capture screenshot of some area on the page. */
  screenshotRequested: Protocol.Overlay.ScreenshotRequestedEvent;
  /** Fired when user asks to show the Inspect panel. */
  inspectPanelShowRequested: Protocol.Overlay.InspectPanelShowRequestedEvent;
  /** Fired when user asks to restore the Inspected Element floating window. */
  inspectedElementWindowRestored: Protocol.Overlay.InspectedElementWindowRestoredEvent;
  /** Fired when user cancels the inspect mode. */
  inspectModeCanceled: unknown;
}

export interface PWADomain {
  /** Returns the following OS state for the given manifest id. */
  getOsAppState(params: Protocol.PWA.GetOsAppStateRequest, options?: SendOptions): Promise<Protocol.PWA.GetOsAppStateResponse>;
  /**
   * Installs the given manifest identity, optionally using the given installUrlOrBundleUrl
   *
   * IWA-specific install description:
   * manifestId corresponds to isolated-app:// + web_package::SignedWebBundleId
   *
   * File installation mode:
   * The installUrlOrBundleUrl can be either file:// or http(s):// pointing
   * to a signed web bundle (.swbn). In this case SignedWebBundleId must correspond to
   * The .swbn file's signing key.
   *
   * Dev proxy installation mode:
   * installUrlOrBundleUrl must be http(s):// that serves dev mode IWA.
   * web_package::SignedWebBundleId must be of type dev proxy.
   *
   * The advantage of dev proxy mode is that all changes to IWA
   * automatically will be reflected in the running app without
   * reinstallation.
   *
   * To generate bundle id for proxy mode:
   * 1. Generate 32 random bytes.
   * 2. Add a specific suffix at the end following the documentation
   *    https://github.com/WICG/isolated-web-apps/blob/main/Scheme.md#suffix
   * 3. Encode the entire sequence using Base32 without padding.
   *
   * If Chrome is not in IWA dev
   * mode, the installation will fail, regardless of the state of the allowlist.
   */
  install(params: Protocol.PWA.InstallRequest, options?: SendOptions): Promise<void>;
  /** Uninstalls the given manifest_id and closes any opened app windows. */
  uninstall(params: Protocol.PWA.UninstallRequest, options?: SendOptions): Promise<void>;
  /**
   * Launches the installed web app, or an url in the same web app instead of the
   * default start url if it is provided. Returns a page Target.TargetID which
   * can be used to attach to via Target.attachToTarget or similar APIs.
   */
  launch(params: Protocol.PWA.LaunchRequest, options?: SendOptions): Promise<Protocol.PWA.LaunchResponse>;
  /**
   * Opens one or more local files from an installed web app identified by its
   * manifestId. The web app needs to have file handlers registered to process
   * the files. The API returns one or more page Target.TargetIDs which can be
   * used to attach to via Target.attachToTarget or similar APIs.
   * If some files in the parameters cannot be handled by the web app, they will
   * be ignored. If none of the files can be handled, this API returns an error.
   * If no files are provided as the parameter, this API also returns an error.
   *
   * According to the definition of the file handlers in the manifest file, one
   * Target.TargetID may represent a page handling one or more files. The order
   * of the returned Target.TargetIDs is not guaranteed.
   *
   * TODO(crbug.com/339454034): Check the existences of the input files.
   */
  launchFilesInApp(params: Protocol.PWA.LaunchFilesInAppRequest, options?: SendOptions): Promise<Protocol.PWA.LaunchFilesInAppResponse>;
  /**
   * Opens the current page in its web app identified by the manifest id, needs
   * to be called on a page target. This function returns immediately without
   * waiting for the app to finish loading.
   */
  openCurrentPageInApp(params: Protocol.PWA.OpenCurrentPageInAppRequest, options?: SendOptions): Promise<void>;
  /**
   * Changes user settings of the web app identified by its manifestId. If the
   * app was not installed, this command returns an error. Unset parameters will
   * be ignored; unrecognized values will cause an error.
   *
   * Unlike the ones defined in the manifest files of the web apps, these
   * settings are provided by the browser and controlled by the users, they
   * impact the way the browser handling the web apps.
   *
   * See the comment of each parameter.
   */
  changeAppUserSettings(params: Protocol.PWA.ChangeAppUserSettingsRequest, options?: SendOptions): Promise<void>;
}

export interface PageDomain extends DomainEvents<PageEvents> {
  /**
   * Deprecated, please use addScriptToEvaluateOnNewDocument instead.
   * @deprecated
   * @experimental
   */
  addScriptToEvaluateOnLoad(params: Protocol.Page.AddScriptToEvaluateOnLoadRequest, options?: SendOptions): Promise<Protocol.Page.AddScriptToEvaluateOnLoadResponse>;
  /** Evaluates given script in every frame upon creation (before loading frame's scripts). */
  addScriptToEvaluateOnNewDocument(params: Protocol.Page.AddScriptToEvaluateOnNewDocumentRequest, options?: SendOptions): Promise<Protocol.Page.AddScriptToEvaluateOnNewDocumentResponse>;
  /** Brings page to front (activates tab). */
  bringToFront(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Capture page screenshot. */
  captureScreenshot(params?: Protocol.Page.CaptureScreenshotRequest, options?: SendOptions): Promise<Protocol.Page.CaptureScreenshotResponse>;
  /**
   * Returns a snapshot of the page as a string. For MHTML format, the serialization includes
   * iframes, shadow DOM, external resources, and element-inline styles.
   * @experimental
   */
  captureSnapshot(params?: Protocol.Page.CaptureSnapshotRequest, options?: SendOptions): Promise<Protocol.Page.CaptureSnapshotResponse>;
  /**
   * Clears the overridden device metrics.
   * @deprecated
   * @experimental
   */
  clearDeviceMetricsOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Clears the overridden Device Orientation.
   * @deprecated
   * @experimental
   */
  clearDeviceOrientationOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Clears the overridden Geolocation Position and Error.
   * @deprecated
   */
  clearGeolocationOverride(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Creates an isolated world for the given frame. */
  createIsolatedWorld(params: Protocol.Page.CreateIsolatedWorldRequest, options?: SendOptions): Promise<Protocol.Page.CreateIsolatedWorldResponse>;
  /**
   * Deletes browser cookie with given name, domain and path.
   * @deprecated
   * @experimental
   */
  deleteCookie(params: Protocol.Page.DeleteCookieRequest, options?: SendOptions): Promise<void>;
  /** Disables page domain notifications. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables page domain notifications. */
  enable(params?: Protocol.Page.EnableRequest, options?: SendOptions): Promise<void>;
  /**
   * Gets the processed manifest for this current document.
   *   This API always waits for the manifest to be loaded.
   *   If manifestId is provided, and it does not match the manifest of the
   *     current document, this API errors out.
   *   If there is not a loaded page, this API errors out immediately.
   */
  getAppManifest(params?: Protocol.Page.GetAppManifestRequest, options?: SendOptions): Promise<Protocol.Page.GetAppManifestResponse>;
  /** @experimental */
  getInstallabilityErrors(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetInstallabilityErrorsResponse>;
  /**
   * Deprecated because it's not guaranteed that the returned icon is in fact the one used for PWA installation.
   * @deprecated
   * @experimental
   */
  getManifestIcons(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetManifestIconsResponse>;
  /**
   * Returns the unique (PWA) app id, along with IWA bundle ID and parent app info.
   * Only returns values if the feature flag 'WebAppEnableManifestId' is enabled
   * @experimental
   */
  getAppId(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetAppIdResponse>;
  /**
   * Returns the list of installed child Sub-Apps for the inspected parent app.
   * @experimental
   */
  getSubApps(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetSubAppsResponse>;
  /**
   * Returns the list of sibling Sub-Apps sharing the same parent app if the inspected context is a Sub-App.
   * @experimental
   */
  getSiblingSubApps(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetSiblingSubAppsResponse>;
  /** @experimental */
  getAdScriptAncestry(params: Protocol.Page.GetAdScriptAncestryRequest, options?: SendOptions): Promise<Protocol.Page.GetAdScriptAncestryResponse>;
  /**
   * Returns the words that the frame's document added to its spell check custom
   * dictionary with `document.spellCheckCustomDictionary.addWords()`, sorted,
   * in the form the browser stores them, which can differ from the strings the
   * page supplied (e.g. normalized). Page script cannot read the dictionary
   * back; this lets developers inspect it.
   * @experimental
   */
  getSpellCheckCustomDictionary(params: Protocol.Page.GetSpellCheckCustomDictionaryRequest, options?: SendOptions): Promise<Protocol.Page.GetSpellCheckCustomDictionaryResponse>;
  /** Returns present frame tree structure. */
  getFrameTree(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetFrameTreeResponse>;
  /** Returns metrics relating to the layouting of the page, such as viewport bounds/scale. */
  getLayoutMetrics(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetLayoutMetricsResponse>;
  /** Returns navigation history for the current page. */
  getNavigationHistory(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetNavigationHistoryResponse>;
  /** Resets navigation history for the current page. */
  resetNavigationHistory(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Returns content of the given resource.
   * @experimental
   */
  getResourceContent(params: Protocol.Page.GetResourceContentRequest, options?: SendOptions): Promise<Protocol.Page.GetResourceContentResponse>;
  /**
   * Returns present frame / resource tree structure.
   * @experimental
   */
  getResourceTree(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.GetResourceTreeResponse>;
  /** Accepts or dismisses a JavaScript initiated dialog (alert, confirm, prompt, or onbeforeunload). */
  handleJavaScriptDialog(params: Protocol.Page.HandleJavaScriptDialogRequest, options?: SendOptions): Promise<void>;
  /** Navigates current page to the given URL. */
  navigate(params: Protocol.Page.NavigateRequest, options?: SendOptions): Promise<Protocol.Page.NavigateResponse>;
  /** Navigates current page to the given history entry. */
  navigateToHistoryEntry(params: Protocol.Page.NavigateToHistoryEntryRequest, options?: SendOptions): Promise<void>;
  /** Print page as PDF. */
  printToPDF(params?: Protocol.Page.PrintToPDFRequest, options?: SendOptions): Promise<Protocol.Page.PrintToPDFResponse>;
  /** Reloads given page optionally ignoring the cache. */
  reload(params?: Protocol.Page.ReloadRequest, options?: SendOptions): Promise<void>;
  /**
   * Deprecated, please use removeScriptToEvaluateOnNewDocument instead.
   * @deprecated
   * @experimental
   */
  removeScriptToEvaluateOnLoad(params: Protocol.Page.RemoveScriptToEvaluateOnLoadRequest, options?: SendOptions): Promise<void>;
  /** Removes given script from the list. */
  removeScriptToEvaluateOnNewDocument(params: Protocol.Page.RemoveScriptToEvaluateOnNewDocumentRequest, options?: SendOptions): Promise<void>;
  /**
   * Acknowledges that a screencast frame has been received by the frontend.
   * @experimental
   */
  screencastFrameAck(params: Protocol.Page.ScreencastFrameAckRequest, options?: SendOptions): Promise<void>;
  /**
   * Searches for given string in resource content.
   * @experimental
   */
  searchInResource(params: Protocol.Page.SearchInResourceRequest, options?: SendOptions): Promise<Protocol.Page.SearchInResourceResponse>;
  /**
   * Enable Chrome's experimental ad filter on all sites.
   * @experimental
   */
  setAdBlockingEnabled(params: Protocol.Page.SetAdBlockingEnabledRequest, options?: SendOptions): Promise<void>;
  /** Enable page Content Security Policy by-passing. */
  setBypassCSP(params: Protocol.Page.SetBypassCSPRequest, options?: SendOptions): Promise<void>;
  /**
   * Get Permissions Policy state on given frame.
   * @experimental
   */
  getPermissionsPolicyState(params: Protocol.Page.GetPermissionsPolicyStateRequest, options?: SendOptions): Promise<Protocol.Page.GetPermissionsPolicyStateResponse>;
  /**
   * Get Origin Trials on given frame.
   * @experimental
   */
  getOriginTrials(params: Protocol.Page.GetOriginTrialsRequest, options?: SendOptions): Promise<Protocol.Page.GetOriginTrialsResponse>;
  /**
   * Overrides the values of device screen dimensions (window.screen.width, window.screen.height,
   * window.innerWidth, window.innerHeight, and "device-width"/"device-height"-related CSS media
   * query results).
   * @deprecated
   * @experimental
   */
  setDeviceMetricsOverride(params: Protocol.Page.SetDeviceMetricsOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides the Device Orientation.
   * @deprecated
   * @experimental
   */
  setDeviceOrientationOverride(params: Protocol.Page.SetDeviceOrientationOverrideRequest, options?: SendOptions): Promise<void>;
  /**
   * Set generic font families.
   * @experimental
   */
  setFontFamilies(params: Protocol.Page.SetFontFamiliesRequest, options?: SendOptions): Promise<void>;
  /**
   * Set default font sizes.
   * @experimental
   */
  setFontSizes(params: Protocol.Page.SetFontSizesRequest, options?: SendOptions): Promise<void>;
  /** Sets given markup as the document's HTML. */
  setDocumentContent(params: Protocol.Page.SetDocumentContentRequest, options?: SendOptions): Promise<void>;
  /**
   * Set the behavior when downloading a file.
   * @deprecated
   * @experimental
   */
  setDownloadBehavior(params: Protocol.Page.SetDownloadBehaviorRequest, options?: SendOptions): Promise<void>;
  /**
   * Overrides the Geolocation Position or Error. Omitting any of the parameters emulates position
   * unavailable.
   * @deprecated
   */
  setGeolocationOverride(params?: Protocol.Page.SetGeolocationOverrideRequest, options?: SendOptions): Promise<void>;
  /** Controls whether page will emit lifecycle events. */
  setLifecycleEventsEnabled(params: Protocol.Page.SetLifecycleEventsEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Toggles mouse event-based touch event emulation.
   * @deprecated
   * @experimental
   */
  setTouchEmulationEnabled(params: Protocol.Page.SetTouchEmulationEnabledRequest, options?: SendOptions): Promise<void>;
  /**
   * Starts sending each frame using the `screencastFrame` event.
   * @experimental
   */
  startScreencast(params?: Protocol.Page.StartScreencastRequest, options?: SendOptions): Promise<void>;
  /**
   * Starts screencast video recording.
   * @experimental
   */
  startScreenRecording(params?: Protocol.Page.StartScreenRecordingRequest, options?: SendOptions): Promise<Protocol.Page.StartScreenRecordingResponse>;
  /**
   * Stops screencast video recording.
   * @experimental
   */
  stopScreenRecording(params?: NoParams, options?: SendOptions): Promise<Protocol.Page.StopScreenRecordingResponse>;
  /** Force the page stop all navigations and pending resource fetches. */
  stopLoading(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Crashes renderer on the IO thread, generates minidumps.
   * @experimental
   */
  crash(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Tries to close page, running its beforeunload hooks, if any. */
  close(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Tries to update the web lifecycle state of the page.
   * It will transition the page to the given state according to:
   * https://github.com/WICG/web-lifecycle/
   * @experimental
   */
  setWebLifecycleState(params: Protocol.Page.SetWebLifecycleStateRequest, options?: SendOptions): Promise<void>;
  /**
   * Stops sending each frame in the `screencastFrame`.
   * @experimental
   */
  stopScreencast(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Requests backend to produce compilation cache for the specified scripts.
   * `scripts` are appended to the list of scripts for which the cache
   * would be produced. The list may be reset during page navigation.
   * When script with a matching URL is encountered, the cache is optionally
   * produced upon backend discretion, based on internal heuristics.
   * See also: `Page.compilationCacheProduced`.
   * @experimental
   */
  produceCompilationCache(params: Protocol.Page.ProduceCompilationCacheRequest, options?: SendOptions): Promise<void>;
  /**
   * Seeds compilation cache for given url. Compilation cache does not survive
   * cross-process navigation.
   * @experimental
   */
  addCompilationCache(params: Protocol.Page.AddCompilationCacheRequest, options?: SendOptions): Promise<void>;
  /**
   * Clears seeded compilation cache.
   * @experimental
   */
  clearCompilationCache(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Sets the Secure Payment Confirmation transaction mode.
   * https://w3c.github.io/secure-payment-confirmation/#sctn-automation-set-spc-transaction-mode
   * @experimental
   */
  setSPCTransactionMode(params: Protocol.Page.SetSPCTransactionModeRequest, options?: SendOptions): Promise<void>;
  /**
   * Extensions for Custom Handlers API:
   * https://html.spec.whatwg.org/multipage/system-state.html#rph-automation
   * @experimental
   */
  setRPHRegistrationMode(params: Protocol.Page.SetRPHRegistrationModeRequest, options?: SendOptions): Promise<void>;
  /**
   * Generates a report for testing.
   * @experimental
   */
  generateTestReport(params: Protocol.Page.GenerateTestReportRequest, options?: SendOptions): Promise<void>;
  /**
   * Pauses page execution. Can be resumed using generic Runtime.runIfWaitingForDebugger.
   * @experimental
   */
  waitForDebugger(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Intercept file chooser requests and transfer control to protocol clients.
   * When file chooser interception is enabled, native file chooser dialog is not shown.
   * Instead, a protocol event `Page.fileChooserOpened` is emitted.
   */
  setInterceptFileChooserDialog(params: Protocol.Page.SetInterceptFileChooserDialogRequest, options?: SendOptions): Promise<void>;
  /**
   * Accepts or cancels a file chooser dialog that was intercepted via
   * `Page.setInterceptFileChooserDialog` with `mode: "handle"`. When
   * `action` is `accept` for a directory picker, the follow-up directory
   * confirmation prompt is also accepted. Restricted-directory dialogs and
   * permission requests made later by the page are not affected.
   * @experimental
   */
  handleFileChooser(params: Protocol.Page.HandleFileChooserRequest, options?: SendOptions): Promise<void>;
  /**
   * Enable/disable prerendering manually.
   *
   * This command is a short-term solution for https://crbug.com/1440085.
   * See https://docs.google.com/document/d/12HVmFxYj5Jc-eJr5OmWsa2bqTJsbgGLKI6ZIyx0_wpA
   * for more details.
   *
   * TODO(https://crbug.com/1440085): Remove this once Puppeteer supports tab targets.
   * @experimental
   */
  setPrerenderingAllowed(params: Protocol.Page.SetPrerenderingAllowedRequest, options?: SendOptions): Promise<void>;
  /**
   * Get the annotated page content for the main frame.
   * This is an experimental command that is subject to change.
   * @experimental
   */
  getAnnotatedPageContent(params?: Protocol.Page.GetAnnotatedPageContentRequest, options?: SendOptions): Promise<Protocol.Page.GetAnnotatedPageContentResponse>;
  /**
   * Configures input visualization on the page.
   * @experimental
   */
  setInputVisualization(params?: Protocol.Page.SetInputVisualizationRequest, options?: SendOptions): Promise<void>;
}

export interface PageEvents {
  domContentEventFired: Protocol.Page.DomContentEventFiredEvent;
  /** Emitted only when `page.interceptFileChooser` is enabled. */
  fileChooserOpened: Protocol.Page.FileChooserOpenedEvent;
  /** Fired when frame has been attached to its parent. */
  frameAttached: Protocol.Page.FrameAttachedEvent;
  /**
   * Fired when frame no longer has a scheduled navigation.
   * @deprecated
   */
  frameClearedScheduledNavigation: Protocol.Page.FrameClearedScheduledNavigationEvent;
  /** Fired when frame has been detached from its parent. */
  frameDetached: Protocol.Page.FrameDetachedEvent;
  /**
   * Fired before frame subtree is detached. Emitted before any frame of the
   * subtree is actually detached.
   * @experimental
   */
  frameSubtreeWillBeDetached: Protocol.Page.FrameSubtreeWillBeDetachedEvent;
  /** Fired once navigation of the frame has completed. Frame is now associated with the new loader. */
  frameNavigated: Protocol.Page.FrameNavigatedEvent;
  /**
   * Fired when opening document to write to.
   * @experimental
   */
  documentOpened: Protocol.Page.DocumentOpenedEvent;
  /** @experimental */
  frameResized: unknown;
  /**
   * Fired when a navigation starts. This event is fired for both
   * renderer-initiated and browser-initiated navigations. For renderer-initiated
   * navigations, the event is fired after `frameRequestedNavigation`.
   * Navigation may still be cancelled after the event is issued. Multiple events
   * can be fired for a single navigation, for example, when a same-document
   * navigation becomes a cross-document navigation (such as in the case of a
   * frameset).
   * @experimental
   */
  frameStartedNavigating: Protocol.Page.FrameStartedNavigatingEvent;
  /**
   * Fired when a renderer-initiated navigation is requested.
   * Navigation may still be cancelled after the event is issued.
   * @experimental
   */
  frameRequestedNavigation: Protocol.Page.FrameRequestedNavigationEvent;
  /**
   * Fired when frame schedules a potential navigation.
   * @deprecated
   */
  frameScheduledNavigation: Protocol.Page.FrameScheduledNavigationEvent;
  /**
   * Fired when frame has started loading.
   * @experimental
   */
  frameStartedLoading: Protocol.Page.FrameStartedLoadingEvent;
  /**
   * Fired when frame has stopped loading.
   * @experimental
   */
  frameStoppedLoading: Protocol.Page.FrameStoppedLoadingEvent;
  /**
   * Fired when page is about to start a download.
   * Deprecated. Use Browser.downloadWillBegin instead.
   * @deprecated
   * @experimental
   */
  downloadWillBegin: Protocol.Page.DownloadWillBeginEvent;
  /**
   * Fired when download makes progress. Last call has |done| == true.
   * Deprecated. Use Browser.downloadProgress instead.
   * @deprecated
   * @experimental
   */
  downloadProgress: Protocol.Page.DownloadProgressEvent;
  /** Fired when interstitial page was hidden */
  interstitialHidden: unknown;
  /** Fired when interstitial page was shown */
  interstitialShown: unknown;
  /**
   * Fired when a JavaScript initiated dialog (alert, confirm, prompt, or onbeforeunload) has been
   * closed.
   */
  javascriptDialogClosed: Protocol.Page.JavascriptDialogClosedEvent;
  /**
   * Fired when a JavaScript initiated dialog (alert, confirm, prompt, or onbeforeunload) is about to
   * open.
   */
  javascriptDialogOpening: Protocol.Page.JavascriptDialogOpeningEvent;
  /**
   * Fired for lifecycle events (navigation, load, paint, etc) in the current
   * target (including local frames).
   */
  lifecycleEvent: Protocol.Page.LifecycleEventEvent;
  /**
   * Fired for failed bfcache history navigations if BackForwardCache feature is enabled. Do
   * not assume any ordering with the Page.frameNavigated event. This event is fired only for
   * main-frame history navigation where the document changes (non-same-document navigations),
   * when bfcache navigation fails.
   * @experimental
   */
  backForwardCacheNotUsed: Protocol.Page.BackForwardCacheNotUsedEvent;
  loadEventFired: Protocol.Page.LoadEventFiredEvent;
  /**
   * Fired when same-document navigation happens, e.g. due to history API usage or anchor navigation.
   * @experimental
   */
  navigatedWithinDocument: Protocol.Page.NavigatedWithinDocumentEvent;
  /**
   * Compressed image data requested by the `startScreencast`.
   * @experimental
   */
  screencastFrame: Protocol.Page.ScreencastFrameEvent;
  /**
   * Fired when the page with currently enabled screencast was shown or hidden `.
   * @experimental
   */
  screencastVisibilityChanged: Protocol.Page.ScreencastVisibilityChangedEvent;
  /**
   * Fired when a new window is going to be opened, via window.open(), link click, form submission,
   * etc.
   */
  windowOpen: Protocol.Page.WindowOpenEvent;
  /**
   * Issued for every compilation cache generated.
   * @experimental
   */
  compilationCacheProduced: Protocol.Page.CompilationCacheProducedEvent;
}

export interface PerformanceDomain extends DomainEvents<PerformanceEvents> {
  /** Disable collecting and reporting metrics. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enable collecting and reporting metrics. */
  enable(params?: Protocol.Performance.EnableRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets time domain to use for collecting and reporting duration metrics.
   * Note that this must be called before enabling metrics collection. Calling
   * this method while metrics collection is enabled returns an error.
   * @deprecated
   * @experimental
   */
  setTimeDomain(params: Protocol.Performance.SetTimeDomainRequest, options?: SendOptions): Promise<void>;
  /** Retrieve current values of run-time metrics. */
  getMetrics(params?: NoParams, options?: SendOptions): Promise<Protocol.Performance.GetMetricsResponse>;
}

export interface PerformanceEvents {
  /** Current values of the metrics. */
  metrics: Protocol.Performance.MetricsEvent;
}

export interface PerformanceTimelineDomain extends DomainEvents<PerformanceTimelineEvents> {
  /**
   * Previously buffered events would be reported before method returns.
   * See also: timelineEventAdded
   */
  enable(params: Protocol.PerformanceTimeline.EnableRequest, options?: SendOptions): Promise<void>;
}

export interface PerformanceTimelineEvents {
  /** Sent when a performance timeline event is added. See reportPerformanceTimeline method. */
  timelineEventAdded: Protocol.PerformanceTimeline.TimelineEventAddedEvent;
}

export interface PreloadDomain extends DomainEvents<PreloadEvents> {
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface PreloadEvents {
  /** Upsert. Currently, it is only emitted when a rule set added. */
  ruleSetUpdated: Protocol.Preload.RuleSetUpdatedEvent;
  ruleSetRemoved: Protocol.Preload.RuleSetRemovedEvent;
  /** Fired when a preload enabled state is updated. */
  preloadEnabledStateUpdated: Protocol.Preload.PreloadEnabledStateUpdatedEvent;
  /** Fired when a prefetch attempt is updated. */
  prefetchStatusUpdated: Protocol.Preload.PrefetchStatusUpdatedEvent;
  /** Fired when a prerender attempt is updated. */
  prerenderStatusUpdated: Protocol.Preload.PrerenderStatusUpdatedEvent;
  /** Send a list of sources for all preloading attempts in a document. */
  preloadingAttemptSourcesUpdated: Protocol.Preload.PreloadingAttemptSourcesUpdatedEvent;
}

export interface SecurityDomain extends DomainEvents<SecurityEvents> {
  /** Disables tracking security state changes. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enables tracking security state changes. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Enable/disable whether all certificate errors should be ignored. */
  setIgnoreCertificateErrors(params: Protocol.Security.SetIgnoreCertificateErrorsRequest, options?: SendOptions): Promise<void>;
  /**
   * Handles a certificate error that fired a certificateError event.
   * @deprecated
   */
  handleCertificateError(params: Protocol.Security.HandleCertificateErrorRequest, options?: SendOptions): Promise<void>;
  /**
   * Enable/disable overriding certificate errors. If enabled, all certificate error events need to
   * be handled by the DevTools client and should be answered with `handleCertificateError` commands.
   * @deprecated
   */
  setOverrideCertificateErrors(params: Protocol.Security.SetOverrideCertificateErrorsRequest, options?: SendOptions): Promise<void>;
}

export interface SecurityEvents {
  /**
   * There is a certificate error. If overriding certificate errors is enabled, then it should be
   * handled with the `handleCertificateError` command. Note: this event does not fire if the
   * certificate error has been allowed internally. Only one client per target should override
   * certificate errors at the same time.
   * @deprecated
   */
  certificateError: Protocol.Security.CertificateErrorEvent;
  /**
   * The security state of the page changed.
   * @experimental
   */
  visibleSecurityStateChanged: Protocol.Security.VisibleSecurityStateChangedEvent;
  /**
   * The security state of the page changed. No longer being sent.
   * @deprecated
   */
  securityStateChanged: Protocol.Security.SecurityStateChangedEvent;
}

export interface ServiceWorkerDomain extends DomainEvents<ServiceWorkerEvents> {
  deliverPushMessage(params: Protocol.ServiceWorker.DeliverPushMessageRequest, options?: SendOptions): Promise<void>;
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  dispatchSyncEvent(params: Protocol.ServiceWorker.DispatchSyncEventRequest, options?: SendOptions): Promise<void>;
  dispatchPeriodicSyncEvent(params: Protocol.ServiceWorker.DispatchPeriodicSyncEventRequest, options?: SendOptions): Promise<void>;
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  setForceUpdateOnPageLoad(params: Protocol.ServiceWorker.SetForceUpdateOnPageLoadRequest, options?: SendOptions): Promise<void>;
  skipWaiting(params: Protocol.ServiceWorker.SkipWaitingRequest, options?: SendOptions): Promise<void>;
  startWorker(params: Protocol.ServiceWorker.StartWorkerRequest, options?: SendOptions): Promise<void>;
  stopAllWorkers(params?: NoParams, options?: SendOptions): Promise<void>;
  stopWorker(params: Protocol.ServiceWorker.StopWorkerRequest, options?: SendOptions): Promise<void>;
  unregister(params: Protocol.ServiceWorker.UnregisterRequest, options?: SendOptions): Promise<void>;
  updateRegistration(params: Protocol.ServiceWorker.UpdateRegistrationRequest, options?: SendOptions): Promise<void>;
}

export interface ServiceWorkerEvents {
  workerErrorReported: Protocol.ServiceWorker.WorkerErrorReportedEvent;
  workerRegistrationUpdated: Protocol.ServiceWorker.WorkerRegistrationUpdatedEvent;
  workerVersionUpdated: Protocol.ServiceWorker.WorkerVersionUpdatedEvent;
}

export interface SmartCardEmulationDomain extends DomainEvents<SmartCardEmulationEvents> {
  /** Enables the |SmartCardEmulation| domain. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables the |SmartCardEmulation| domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a |SCardEstablishContext| call.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaa1b8970169fd4883a6dc4a8f43f19b67
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardestablishcontext
   */
  reportEstablishContextResult(params: Protocol.SmartCardEmulation.ReportEstablishContextResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a |SCardReleaseContext| call.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga6aabcba7744c5c9419fdd6404f73a934
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardreleasecontext
   */
  reportReleaseContextResult(params: Protocol.SmartCardEmulation.ReportReleaseContextResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a |SCardListReaders| call.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga93b07815789b3cf2629d439ecf20f0d9
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardlistreadersa
   */
  reportListReadersResult(params: Protocol.SmartCardEmulation.ReportListReadersResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a |SCardGetStatusChange| call.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga33247d5d1257d59e55647c3bb717db24
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardgetstatuschangea
   */
  reportGetStatusChangeResult(params: Protocol.SmartCardEmulation.ReportGetStatusChangeResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the result of a |SCardBeginTransaction| call.
   * On success, this creates a new transaction object.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaddb835dce01a0da1d6ca02d33ee7d861
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardbegintransaction
   */
  reportBeginTransactionResult(params: Protocol.SmartCardEmulation.ReportBeginTransactionResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a call that returns only a result code.
   * Used for: |SCardCancel|, |SCardDisconnect|, |SCardSetAttrib|, |SCardEndTransaction|.
   *
   * This maps to:
   * 1. SCardCancel
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaacbbc0c6d6c0cbbeb4f4debf6fbeeee6
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardcancel
   *
   * 2. SCardDisconnect
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga4be198045c73ec0deb79e66c0ca1738a
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scarddisconnect
   *
   * 3. SCardSetAttrib
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga060f0038a4ddfd5dd2b8fadf3c3a2e4f
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardsetattrib
   *
   * 4. SCardEndTransaction
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gae8742473b404363e5c587f570d7e2f3b
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardendtransaction
   */
  reportPlainResult(params: Protocol.SmartCardEmulation.ReportPlainResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a |SCardConnect| call.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga4e515829752e0a8dbc4d630696a8d6a5
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardconnecta
   */
  reportConnectResult(params: Protocol.SmartCardEmulation.ReportConnectResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a call that sends back data on success.
   * Used for |SCardTransmit|, |SCardControl|, and |SCardGetAttrib|.
   *
   * This maps to:
   * 1. SCardTransmit
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga9a2d77242a271310269065e64633ab99
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardtransmit
   *
   * 2. SCardControl
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gac3454d4657110fd7f753b2d3d8f4e32f
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardcontrol
   *
   * 3. SCardGetAttrib
   *    PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaacfec51917255b7a25b94c5104961602
   *    Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardgetattrib
   */
  reportDataResult(params: Protocol.SmartCardEmulation.ReportDataResultRequest, options?: SendOptions): Promise<void>;
  /**
   * Reports the successful result of a |SCardStatus| call.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gae49c3c894ad7ac12a5b896bde70d0382
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardstatusa
   */
  reportStatusResult(params: Protocol.SmartCardEmulation.ReportStatusResultRequest, options?: SendOptions): Promise<void>;
  /** Reports an error result for the given request. */
  reportError(params: Protocol.SmartCardEmulation.ReportErrorRequest, options?: SendOptions): Promise<void>;
}

export interface SmartCardEmulationEvents {
  /**
   * Fired when |SCardEstablishContext| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaa1b8970169fd4883a6dc4a8f43f19b67
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardestablishcontext
   */
  establishContextRequested: Protocol.SmartCardEmulation.EstablishContextRequestedEvent;
  /**
   * Fired when |SCardReleaseContext| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga6aabcba7744c5c9419fdd6404f73a934
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardreleasecontext
   */
  releaseContextRequested: Protocol.SmartCardEmulation.ReleaseContextRequestedEvent;
  /**
   * Fired when |SCardListReaders| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga93b07815789b3cf2629d439ecf20f0d9
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardlistreadersa
   */
  listReadersRequested: Protocol.SmartCardEmulation.ListReadersRequestedEvent;
  /**
   * Fired when |SCardGetStatusChange| is called. Timeout is specified in milliseconds.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga33247d5d1257d59e55647c3bb717db24
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardgetstatuschangea
   */
  getStatusChangeRequested: Protocol.SmartCardEmulation.GetStatusChangeRequestedEvent;
  /**
   * Fired when |SCardCancel| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaacbbc0c6d6c0cbbeb4f4debf6fbeeee6
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardcancel
   */
  cancelRequested: Protocol.SmartCardEmulation.CancelRequestedEvent;
  /**
   * Fired when |SCardConnect| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga4e515829752e0a8dbc4d630696a8d6a5
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardconnecta
   */
  connectRequested: Protocol.SmartCardEmulation.ConnectRequestedEvent;
  /**
   * Fired when |SCardDisconnect| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga4be198045c73ec0deb79e66c0ca1738a
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scarddisconnect
   */
  disconnectRequested: Protocol.SmartCardEmulation.DisconnectRequestedEvent;
  /**
   * Fired when |SCardTransmit| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga9a2d77242a271310269065e64633ab99
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardtransmit
   */
  transmitRequested: Protocol.SmartCardEmulation.TransmitRequestedEvent;
  /**
   * Fired when |SCardControl| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gac3454d4657110fd7f753b2d3d8f4e32f
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardcontrol
   */
  controlRequested: Protocol.SmartCardEmulation.ControlRequestedEvent;
  /**
   * Fired when |SCardGetAttrib| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaacfec51917255b7a25b94c5104961602
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardgetattrib
   */
  getAttribRequested: Protocol.SmartCardEmulation.GetAttribRequestedEvent;
  /**
   * Fired when |SCardSetAttrib| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#ga060f0038a4ddfd5dd2b8fadf3c3a2e4f
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardsetattrib
   */
  setAttribRequested: Protocol.SmartCardEmulation.SetAttribRequestedEvent;
  /**
   * Fired when |SCardStatus| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gae49c3c894ad7ac12a5b896bde70d0382
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardstatusa
   */
  statusRequested: Protocol.SmartCardEmulation.StatusRequestedEvent;
  /**
   * Fired when |SCardBeginTransaction| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gaddb835dce01a0da1d6ca02d33ee7d861
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardbegintransaction
   */
  beginTransactionRequested: Protocol.SmartCardEmulation.BeginTransactionRequestedEvent;
  /**
   * Fired when |SCardEndTransaction| is called.
   *
   * This maps to:
   * PC/SC Lite: https://pcsclite.apdu.fr/api/group__API.html#gae8742473b404363e5c587f570d7e2f3b
   * Microsoft: https://learn.microsoft.com/en-us/windows/win32/api/winscard/nf-winscard-scardendtransaction
   */
  endTransactionRequested: Protocol.SmartCardEmulation.EndTransactionRequestedEvent;
}

export interface StorageDomain extends DomainEvents<StorageEvents> {
  /**
   * Returns a storage key given a frame id.
   * Deprecated. Please use Storage.getStorageKey instead.
   * @deprecated
   */
  getStorageKeyForFrame(params: Protocol.Storage.GetStorageKeyForFrameRequest, options?: SendOptions): Promise<Protocol.Storage.GetStorageKeyForFrameResponse>;
  /**
   * Returns storage key for the given frame. If no frame ID is provided,
   * the storage key of the target executing this command is returned.
   * @experimental
   */
  getStorageKey(params?: Protocol.Storage.GetStorageKeyRequest, options?: SendOptions): Promise<Protocol.Storage.GetStorageKeyResponse>;
  /** Clears storage for origin. */
  clearDataForOrigin(params: Protocol.Storage.ClearDataForOriginRequest, options?: SendOptions): Promise<void>;
  /** Clears storage for storage key. */
  clearDataForStorageKey(params: Protocol.Storage.ClearDataForStorageKeyRequest, options?: SendOptions): Promise<void>;
  /** Returns all browser cookies. */
  getCookies(params?: Protocol.Storage.GetCookiesRequest, options?: SendOptions): Promise<Protocol.Storage.GetCookiesResponse>;
  /** Sets given cookies. */
  setCookies(params: Protocol.Storage.SetCookiesRequest, options?: SendOptions): Promise<void>;
  /** Clears cookies. */
  clearCookies(params?: Protocol.Storage.ClearCookiesRequest, options?: SendOptions): Promise<void>;
  /** Returns usage and quota in bytes. */
  getUsageAndQuota(params: Protocol.Storage.GetUsageAndQuotaRequest, options?: SendOptions): Promise<Protocol.Storage.GetUsageAndQuotaResponse>;
  /**
   * Override quota for the specified origin
   * @experimental
   */
  overrideQuotaForOrigin(params: Protocol.Storage.OverrideQuotaForOriginRequest, options?: SendOptions): Promise<void>;
  /** Registers origin to be notified when an update occurs to its cache storage list. */
  trackCacheStorageForOrigin(params: Protocol.Storage.TrackCacheStorageForOriginRequest, options?: SendOptions): Promise<void>;
  /** Registers storage key to be notified when an update occurs to its cache storage list. */
  trackCacheStorageForStorageKey(params: Protocol.Storage.TrackCacheStorageForStorageKeyRequest, options?: SendOptions): Promise<void>;
  /** Registers origin to be notified when an update occurs to its IndexedDB. */
  trackIndexedDBForOrigin(params: Protocol.Storage.TrackIndexedDBForOriginRequest, options?: SendOptions): Promise<void>;
  /** Registers storage key to be notified when an update occurs to its IndexedDB. */
  trackIndexedDBForStorageKey(params: Protocol.Storage.TrackIndexedDBForStorageKeyRequest, options?: SendOptions): Promise<void>;
  /** Unregisters origin from receiving notifications for cache storage. */
  untrackCacheStorageForOrigin(params: Protocol.Storage.UntrackCacheStorageForOriginRequest, options?: SendOptions): Promise<void>;
  /** Unregisters storage key from receiving notifications for cache storage. */
  untrackCacheStorageForStorageKey(params: Protocol.Storage.UntrackCacheStorageForStorageKeyRequest, options?: SendOptions): Promise<void>;
  /** Unregisters origin from receiving notifications for IndexedDB. */
  untrackIndexedDBForOrigin(params: Protocol.Storage.UntrackIndexedDBForOriginRequest, options?: SendOptions): Promise<void>;
  /** Unregisters storage key from receiving notifications for IndexedDB. */
  untrackIndexedDBForStorageKey(params: Protocol.Storage.UntrackIndexedDBForStorageKeyRequest, options?: SendOptions): Promise<void>;
  /**
   * Returns the number of stored Trust Tokens per issuer for the
   * current browsing context.
   * @experimental
   */
  getTrustTokens(params?: NoParams, options?: SendOptions): Promise<Protocol.Storage.GetTrustTokensResponse>;
  /**
   * Removes all Trust Tokens issued by the provided issuerOrigin.
   * Leaves other stored data, including the issuer's Redemption Records, intact.
   * @experimental
   */
  clearTrustTokens(params: Protocol.Storage.ClearTrustTokensRequest, options?: SendOptions): Promise<Protocol.Storage.ClearTrustTokensResponse>;
  /**
   * Returns all stored Private Verification Tokens for the current browsing
   * context.
   * @experimental
   */
  getPrivateVerificationTokens(params?: NoParams, options?: SendOptions): Promise<Protocol.Storage.GetPrivateVerificationTokensResponse>;
  /**
   * Returns the configured Private Verification Tokens issuers and their redeemer
   * origins.
   * @experimental
   */
  getPrivateVerificationTokensIssuerConfigs(params?: NoParams, options?: SendOptions): Promise<Protocol.Storage.GetPrivateVerificationTokensIssuerConfigsResponse>;
  /**
   * Removes all Private Verification Tokens issued by the provided issuerOrigin.
   * @experimental
   */
  clearPrivateVerificationTokens(params: Protocol.Storage.ClearPrivateVerificationTokensRequest, options?: SendOptions): Promise<void>;
  /**
   * Removes a specific Private Verification Token by its ID.
   * @experimental
   */
  deletePrivateVerificationToken(params: Protocol.Storage.DeletePrivateVerificationTokenRequest, options?: SendOptions): Promise<void>;
  /**
   * Set tracking for Private Verification Tokens.
   * @experimental
   */
  setPrivateVerificationTokensTracking(params: Protocol.Storage.SetPrivateVerificationTokensTrackingRequest, options?: SendOptions): Promise<void>;
  /**
   * Set tracking for a storage key's buckets.
   * @experimental
   */
  setStorageBucketTracking(params: Protocol.Storage.SetStorageBucketTrackingRequest, options?: SendOptions): Promise<void>;
  /**
   * Deletes the Storage Bucket with the given storage key and bucket name.
   * @experimental
   */
  deleteStorageBucket(params: Protocol.Storage.DeleteStorageBucketRequest, options?: SendOptions): Promise<void>;
  /**
   * Deletes state for sites identified as potential bounce trackers, immediately.
   * @experimental
   */
  runBounceTrackingMitigations(params?: NoParams, options?: SendOptions): Promise<Protocol.Storage.RunBounceTrackingMitigationsResponse>;
}

export interface StorageEvents {
  /** A cache's contents have been modified. */
  cacheStorageContentUpdated: Protocol.Storage.CacheStorageContentUpdatedEvent;
  /** A cache has been added/deleted. */
  cacheStorageListUpdated: Protocol.Storage.CacheStorageListUpdatedEvent;
  /** The origin's IndexedDB object store has been modified. */
  indexedDBContentUpdated: Protocol.Storage.IndexedDBContentUpdatedEvent;
  /** The origin's IndexedDB database list has been modified. */
  indexedDBListUpdated: Protocol.Storage.IndexedDBListUpdatedEvent;
  storageBucketCreatedOrUpdated: Protocol.Storage.StorageBucketCreatedOrUpdatedEvent;
  storageBucketDeleted: Protocol.Storage.StorageBucketDeletedEvent;
  /**
   * Private Verification Tokens have been stored or deleted.
   * @experimental
   */
  privateVerificationTokensUpdated: unknown;
}

export interface SystemInfoDomain {
  /** Returns information about the system. */
  getInfo(params?: NoParams, options?: SendOptions): Promise<Protocol.SystemInfo.GetInfoResponse>;
  /** Returns information about the feature state. */
  getFeatureState(params: Protocol.SystemInfo.GetFeatureStateRequest, options?: SendOptions): Promise<Protocol.SystemInfo.GetFeatureStateResponse>;
  /**
   * Returns the scrollbar types that `Emulation.setDeviceMetricsOverride`
   * supports on this platform.
   */
  getSupportedScrollbarTypes(params?: NoParams, options?: SendOptions): Promise<Protocol.SystemInfo.GetSupportedScrollbarTypesResponse>;
  /** Returns information about all running processes. */
  getProcessInfo(params?: NoParams, options?: SendOptions): Promise<Protocol.SystemInfo.GetProcessInfoResponse>;
}

export interface TargetDomain extends DomainEvents<TargetEvents> {
  /** Activates (focuses) the target. */
  activateTarget(params: Protocol.Target.ActivateTargetRequest, options?: SendOptions): Promise<void>;
  /**
   * Starts loading an unloaded tab target without focusing it and returns
   * without waiting for the load to finish. Does nothing if the tab is already
   * loaded, is loading, or crashed.
   * @experimental
   */
  loadTarget(params: Protocol.Target.LoadTargetRequest, options?: SendOptions): Promise<void>;
  /** Attaches to the target with given id. */
  attachToTarget(params: Protocol.Target.AttachToTargetRequest, options?: SendOptions): Promise<Protocol.Target.AttachToTargetResponse>;
  /**
   * Attaches to the browser target, only uses flat sessionId mode.
   * @experimental
   */
  attachToBrowserTarget(params?: NoParams, options?: SendOptions): Promise<Protocol.Target.AttachToBrowserTargetResponse>;
  /** Closes the target. If the target is a page that gets closed too. */
  closeTarget(params: Protocol.Target.CloseTargetRequest, options?: SendOptions): Promise<Protocol.Target.CloseTargetResponse>;
  /**
   * Inject object to the target's main frame that provides a communication
   * channel with browser target.
   *
   * Injected object will be available as `window[bindingName]`.
   *
   * The object has the following API:
   * - `binding.send(json)` - a method to send messages over the remote debugging protocol
   * - `binding.onmessage = json => handleMessage(json)` - a callback that will be called for the protocol notifications and command responses.
   * @experimental
   */
  exposeDevToolsProtocol(params: Protocol.Target.ExposeDevToolsProtocolRequest, options?: SendOptions): Promise<void>;
  /**
   * Creates a new empty BrowserContext. Similar to an incognito profile but you can have more than
   * one.
   */
  createBrowserContext(params?: Protocol.Target.CreateBrowserContextRequest, options?: SendOptions): Promise<Protocol.Target.CreateBrowserContextResponse>;
  /** Returns all browser contexts created with `Target.createBrowserContext` method. */
  getBrowserContexts(params?: NoParams, options?: SendOptions): Promise<Protocol.Target.GetBrowserContextsResponse>;
  /** Creates a new page. */
  createTarget(params: Protocol.Target.CreateTargetRequest, options?: SendOptions): Promise<Protocol.Target.CreateTargetResponse>;
  /** Detaches session with given id. */
  detachFromTarget(params?: Protocol.Target.DetachFromTargetRequest, options?: SendOptions): Promise<void>;
  /**
   * Deletes a BrowserContext. All the belonging pages will be closed without calling their
   * beforeunload hooks.
   */
  disposeBrowserContext(params: Protocol.Target.DisposeBrowserContextRequest, options?: SendOptions): Promise<void>;
  /**
   * Returns information about a target.
   * @experimental
   */
  getTargetInfo(params?: Protocol.Target.GetTargetInfoRequest, options?: SendOptions): Promise<Protocol.Target.GetTargetInfoResponse>;
  /** Retrieves a list of available targets. */
  getTargets(params?: Protocol.Target.GetTargetsRequest, options?: SendOptions): Promise<Protocol.Target.GetTargetsResponse>;
  /**
   * Sends protocol message over session with given id.
   * Consider using flat mode instead; see commands attachToTarget, setAutoAttach,
   * and crbug.com/991325.
   * @deprecated
   */
  sendMessageToTarget(params: Protocol.Target.SendMessageToTargetRequest, options?: SendOptions): Promise<void>;
  /**
   * Controls whether to automatically attach to new targets which are considered
   * to be directly related to this one (for example, iframes or workers).
   * When turned on, attaches to all existing related targets as well. When turned off,
   * automatically detaches from all currently attached targets.
   * This also clears all targets added by `autoAttachRelated` from the list of targets to watch
   * for creation of related targets.
   * You might want to call this recursively for auto-attached targets to attach
   * to all available targets.
   */
  setAutoAttach(params: Protocol.Target.SetAutoAttachRequest, options?: SendOptions): Promise<void>;
  /**
   * Adds the specified target to the list of targets that will be monitored for any related target
   * creation (such as child frames, child workers and new versions of service worker) and reported
   * through `attachedToTarget`. The specified target is also auto-attached.
   * This cancels the effect of any previous `setAutoAttach` and is also cancelled by subsequent
   * `setAutoAttach`. Only available at the Browser target.
   * @experimental
   */
  autoAttachRelated(params: Protocol.Target.AutoAttachRelatedRequest, options?: SendOptions): Promise<void>;
  /**
   * Controls whether to discover available targets and notify via
   * `targetCreated/targetInfoChanged/targetDestroyed` events.
   */
  setDiscoverTargets(params: Protocol.Target.SetDiscoverTargetsRequest, options?: SendOptions): Promise<void>;
  /**
   * Enables target discovery for the specified locations, when `setDiscoverTargets` was set to
   * `true`.
   * @experimental
   */
  setRemoteLocations(params: Protocol.Target.SetRemoteLocationsRequest, options?: SendOptions): Promise<void>;
  /**
   * Gets the targetId of the DevTools page target opened for the given target
   * (if any).
   * @experimental
   */
  getDevToolsTarget(params: Protocol.Target.GetDevToolsTargetRequest, options?: SendOptions): Promise<Protocol.Target.GetDevToolsTargetResponse>;
  /**
   * Opens a DevTools window for the target.
   * @experimental
   */
  openDevTools(params: Protocol.Target.OpenDevToolsRequest, options?: SendOptions): Promise<Protocol.Target.OpenDevToolsResponse>;
}

export interface TargetEvents {
  /**
   * Issued when attached to target because of auto-attach or `attachToTarget` command.
   * @experimental
   */
  attachedToTarget: Protocol.Target.AttachedToTargetEvent;
  /**
   * Issued when detached from target for any reason (including `detachFromTarget` command). Can be
   * issued multiple times per target if multiple sessions have been attached to it.
   * @experimental
   */
  detachedFromTarget: Protocol.Target.DetachedFromTargetEvent;
  /**
   * Notifies about a new protocol message received from the session (as reported in
   * `attachedToTarget` event).
   */
  receivedMessageFromTarget: Protocol.Target.ReceivedMessageFromTargetEvent;
  /** Issued when a possible inspection target is created. */
  targetCreated: Protocol.Target.TargetCreatedEvent;
  /** Issued when a target is destroyed. */
  targetDestroyed: Protocol.Target.TargetDestroyedEvent;
  /** Issued when a target has crashed. */
  targetCrashed: Protocol.Target.TargetCrashedEvent;
  /**
   * Issued when some information about a target has changed. This only happens between
   * `targetCreated` and `targetDestroyed`.
   */
  targetInfoChanged: Protocol.Target.TargetInfoChangedEvent;
}

export interface TetheringDomain extends DomainEvents<TetheringEvents> {
  /** Request browser port binding. */
  bind(params: Protocol.Tethering.BindRequest, options?: SendOptions): Promise<void>;
  /** Request browser port unbinding. */
  unbind(params: Protocol.Tethering.UnbindRequest, options?: SendOptions): Promise<void>;
}

export interface TetheringEvents {
  /** Informs that port was successfully bound and got a specified connection id. */
  accepted: Protocol.Tethering.AcceptedEvent;
}

export interface TracingDomain extends DomainEvents<TracingEvents> {
  /**
   * Returns a snapshot of the trace data recorded so far by the active tracing
   * session, without stopping it. Data sources are flushed before the snapshot
   * is taken.
   * @experimental
   */
  clone(params?: NoParams, options?: SendOptions): Promise<Protocol.Tracing.CloneResponse>;
  /** Stop trace events collection. */
  end(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Flushes the data sources of the active tracing session into its trace
   * buffer, e.g. to make data sources that only emit data when flushed (such as
   * heap profilers) take a snapshot. The flushed data is part of the trace
   * returned by `end` or `clone`.
   * @experimental
   */
  flush(params?: NoParams, options?: SendOptions): Promise<Protocol.Tracing.FlushResponse>;
  /**
   * Gets supported tracing categories.
   * @experimental
   */
  getCategories(params?: NoParams, options?: SendOptions): Promise<Protocol.Tracing.GetCategoriesResponse>;
  /**
   * Return a descriptor for all available tracing categories.
   * @experimental
   */
  getTrackEventDescriptor(params?: NoParams, options?: SendOptions): Promise<Protocol.Tracing.GetTrackEventDescriptorResponse>;
  /**
   * Record a clock sync marker in the trace.
   * @experimental
   */
  recordClockSyncMarker(params: Protocol.Tracing.RecordClockSyncMarkerRequest, options?: SendOptions): Promise<void>;
  /**
   * Request a global memory dump.
   * @experimental
   */
  requestMemoryDump(params?: Protocol.Tracing.RequestMemoryDumpRequest, options?: SendOptions): Promise<Protocol.Tracing.RequestMemoryDumpResponse>;
  /** Start trace events collection. */
  start(params?: Protocol.Tracing.StartRequest, options?: SendOptions): Promise<void>;
}

export interface TracingEvents {
  /** @experimental */
  bufferUsage: Protocol.Tracing.BufferUsageEvent;
  /**
   * Contains a bucket of collected trace events. When tracing is stopped collected events will be
   * sent as a sequence of dataCollected events followed by tracingComplete event.
   * @experimental
   */
  dataCollected: Protocol.Tracing.DataCollectedEvent;
  /**
   * Signals that tracing is stopped and there is no trace buffers pending flush, all data were
   * delivered via dataCollected events.
   */
  tracingComplete: Protocol.Tracing.TracingCompleteEvent;
}

export interface WebAudioDomain extends DomainEvents<WebAudioEvents> {
  /** Enables the WebAudio domain and starts sending context lifetime events. */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables the WebAudio domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Fetch the realtime data from the registered contexts. */
  getRealtimeData(params: Protocol.WebAudio.GetRealtimeDataRequest, options?: SendOptions): Promise<Protocol.WebAudio.GetRealtimeDataResponse>;
}

export interface WebAudioEvents {
  /** Notifies that a new BaseAudioContext has been created. */
  contextCreated: Protocol.WebAudio.ContextCreatedEvent;
  /** Notifies that an existing BaseAudioContext will be destroyed. */
  contextWillBeDestroyed: Protocol.WebAudio.ContextWillBeDestroyedEvent;
  /** Notifies that existing BaseAudioContext has changed some properties (id stays the same).. */
  contextChanged: Protocol.WebAudio.ContextChangedEvent;
  /** Notifies that the construction of an AudioListener has finished. */
  audioListenerCreated: Protocol.WebAudio.AudioListenerCreatedEvent;
  /** Notifies that a new AudioListener has been created. */
  audioListenerWillBeDestroyed: Protocol.WebAudio.AudioListenerWillBeDestroyedEvent;
  /** Notifies that a new AudioNode has been created. */
  audioNodeCreated: Protocol.WebAudio.AudioNodeCreatedEvent;
  /** Notifies that an existing AudioNode has been destroyed. */
  audioNodeWillBeDestroyed: Protocol.WebAudio.AudioNodeWillBeDestroyedEvent;
  /** Notifies that a new AudioParam has been created. */
  audioParamCreated: Protocol.WebAudio.AudioParamCreatedEvent;
  /** Notifies that an existing AudioParam has been destroyed. */
  audioParamWillBeDestroyed: Protocol.WebAudio.AudioParamWillBeDestroyedEvent;
  /** Notifies that two AudioNodes are connected. */
  nodesConnected: Protocol.WebAudio.NodesConnectedEvent;
  /** Notifies that AudioNodes are disconnected. The destination can be null, and it means all the outgoing connections from the source are disconnected. */
  nodesDisconnected: Protocol.WebAudio.NodesDisconnectedEvent;
  /** Notifies that an AudioNode is connected to an AudioParam. */
  nodeParamConnected: Protocol.WebAudio.NodeParamConnectedEvent;
  /** Notifies that an AudioNode is disconnected to an AudioParam. */
  nodeParamDisconnected: Protocol.WebAudio.NodeParamDisconnectedEvent;
}

export interface WebAuthnDomain extends DomainEvents<WebAuthnEvents> {
  /**
   * Enable the WebAuthn domain and start intercepting credential storage and
   * retrieval with a virtual authenticator.
   */
  enable(params?: Protocol.WebAuthn.EnableRequest, options?: SendOptions): Promise<void>;
  /** Disable the WebAuthn domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Creates and adds a virtual authenticator. */
  addVirtualAuthenticator(params: Protocol.WebAuthn.AddVirtualAuthenticatorRequest, options?: SendOptions): Promise<Protocol.WebAuthn.AddVirtualAuthenticatorResponse>;
  /** Resets parameters isBogusSignature, isBadUV, isBadUP to false if they are not present. */
  setResponseOverrideBits(params: Protocol.WebAuthn.SetResponseOverrideBitsRequest, options?: SendOptions): Promise<void>;
  /** Removes the given authenticator. */
  removeVirtualAuthenticator(params: Protocol.WebAuthn.RemoveVirtualAuthenticatorRequest, options?: SendOptions): Promise<void>;
  /** Adds the credential to the specified authenticator. */
  addCredential(params: Protocol.WebAuthn.AddCredentialRequest, options?: SendOptions): Promise<void>;
  /**
   * Returns a single credential stored in the given virtual authenticator that
   * matches the credential ID.
   */
  getCredential(params: Protocol.WebAuthn.GetCredentialRequest, options?: SendOptions): Promise<Protocol.WebAuthn.GetCredentialResponse>;
  /** Returns all the credentials stored in the given virtual authenticator. */
  getCredentials(params: Protocol.WebAuthn.GetCredentialsRequest, options?: SendOptions): Promise<Protocol.WebAuthn.GetCredentialsResponse>;
  /** Removes a credential from the authenticator. */
  removeCredential(params: Protocol.WebAuthn.RemoveCredentialRequest, options?: SendOptions): Promise<void>;
  /** Clears all the credentials from the specified device. */
  clearCredentials(params: Protocol.WebAuthn.ClearCredentialsRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets whether User Verification succeeds or fails for an authenticator.
   * The default is true.
   */
  setUserVerified(params: Protocol.WebAuthn.SetUserVerifiedRequest, options?: SendOptions): Promise<void>;
  /**
   * Sets whether tests of user presence will succeed immediately (if true) or fail to resolve (if false) for an authenticator.
   * The default is true.
   */
  setAutomaticPresenceSimulation(params: Protocol.WebAuthn.SetAutomaticPresenceSimulationRequest, options?: SendOptions): Promise<void>;
  /**
   * Allows setting credential properties.
   * https://w3c.github.io/webauthn/#sctn-automation-set-credential-properties
   */
  setCredentialProperties(params: Protocol.WebAuthn.SetCredentialPropertiesRequest, options?: SendOptions): Promise<void>;
}

export interface WebAuthnEvents {
  /** Triggered when a credential is added to an authenticator. */
  credentialAdded: Protocol.WebAuthn.CredentialAddedEvent;
  /**
   * Triggered when a credential is deleted, e.g. through
   * PublicKeyCredential.signalUnknownCredential().
   */
  credentialDeleted: Protocol.WebAuthn.CredentialDeletedEvent;
  /**
   * Triggered when a credential is updated, e.g. through
   * PublicKeyCredential.signalCurrentUserDetails().
   */
  credentialUpdated: Protocol.WebAuthn.CredentialUpdatedEvent;
  /** Triggered when a credential is used in a webauthn assertion. */
  credentialAsserted: Protocol.WebAuthn.CredentialAssertedEvent;
}

export interface WebMCPDomain extends DomainEvents<WebMCPEvents> {
  /**
   * Enables the WebMCP domain, allowing events to be sent. Enabling the domain will trigger a toolsAdded event for
   * all currently registered tools.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables the WebMCP domain. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Invokes a registered tool. Exactly one of `toolId` and `toolName` must be specified; the command fails if both or
   * neither are.
   */
  invokeTool(params: Protocol.WebMCP.InvokeToolRequest, options?: SendOptions): Promise<Protocol.WebMCP.InvokeToolResponse>;
  /** Cancels a pending tool invocation. */
  cancelInvocation(params: Protocol.WebMCP.CancelInvocationRequest, options?: SendOptions): Promise<void>;
}

export interface WebMCPEvents {
  /** Event fired when new tools are added. */
  toolsAdded: Protocol.WebMCP.ToolsAddedEvent;
  /** Event fired when tools are removed. */
  toolsRemoved: Protocol.WebMCP.ToolsRemovedEvent;
  /** Event fired when a tool invocation starts. */
  toolInvoked: Protocol.WebMCP.ToolInvokedEvent;
  /** Event fired when a tool invocation completes or fails. */
  toolResponded: Protocol.WebMCP.ToolRespondedEvent;
}

export interface ConsoleDomain extends DomainEvents<ConsoleEvents> {
  /** Does nothing. */
  clearMessages(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Disables console domain, prevents further console messages from being reported to the client. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables console domain, sends the messages collected so far to the client by means of the
   * `messageAdded` notification.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
}

export interface ConsoleEvents {
  /** Issued when new console message is added. */
  messageAdded: Protocol.Console.MessageAddedEvent;
}

export interface DebuggerDomain extends DomainEvents<DebuggerEvents> {
  /** Continues execution until specific location is reached. */
  continueToLocation(params: Protocol.Debugger.ContinueToLocationRequest, options?: SendOptions): Promise<void>;
  /** Disables debugger for given page. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables debugger for the given page. Clients should not assume that the debugging has been
   * enabled until the result for this command is received.
   */
  enable(params?: Protocol.Debugger.EnableRequest, options?: SendOptions): Promise<Protocol.Debugger.EnableResponse>;
  /** Evaluates expression on a given call frame. */
  evaluateOnCallFrame(params: Protocol.Debugger.EvaluateOnCallFrameRequest, options?: SendOptions): Promise<Protocol.Debugger.EvaluateOnCallFrameResponse>;
  /**
   * Returns possible locations for breakpoint. scriptId in start and end range locations should be
   * the same.
   */
  getPossibleBreakpoints(params: Protocol.Debugger.GetPossibleBreakpointsRequest, options?: SendOptions): Promise<Protocol.Debugger.GetPossibleBreakpointsResponse>;
  /**
   * Returns the current scope chain of the given call frame. Unlike the scope chain reported
   * with the `paused` event, it reflects changes made to variables since then (e.g. via
   * `evaluateOnCallFrame` or `setVariableValue`).
   * @experimental
   */
  getScopeChain(params: Protocol.Debugger.GetScopeChainRequest, options?: SendOptions): Promise<Protocol.Debugger.GetScopeChainResponse>;
  /** Returns source for the script with given id. */
  getScriptSource(params: Protocol.Debugger.GetScriptSourceRequest, options?: SendOptions): Promise<Protocol.Debugger.GetScriptSourceResponse>;
  /** @experimental */
  disassembleWasmModule(params: Protocol.Debugger.DisassembleWasmModuleRequest, options?: SendOptions): Promise<Protocol.Debugger.DisassembleWasmModuleResponse>;
  /**
   * Disassemble the next chunk of lines for the module corresponding to the
   * stream. If disassembly is complete, this API will invalidate the streamId
   * and return an empty chunk. Any subsequent calls for the now invalid stream
   * will return errors.
   * @experimental
   */
  nextWasmDisassemblyChunk(params: Protocol.Debugger.NextWasmDisassemblyChunkRequest, options?: SendOptions): Promise<Protocol.Debugger.NextWasmDisassemblyChunkResponse>;
  /**
   * This command is deprecated. Use getScriptSource instead.
   * @deprecated
   */
  getWasmBytecode(params: Protocol.Debugger.GetWasmBytecodeRequest, options?: SendOptions): Promise<Protocol.Debugger.GetWasmBytecodeResponse>;
  /**
   * Returns stack trace with given `stackTraceId`.
   * @experimental
   */
  getStackTrace(params: Protocol.Debugger.GetStackTraceRequest, options?: SendOptions): Promise<Protocol.Debugger.GetStackTraceResponse>;
  /** Stops on the next JavaScript statement. */
  pause(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * @deprecated
   * @experimental
   */
  pauseOnAsyncCall(params: Protocol.Debugger.PauseOnAsyncCallRequest, options?: SendOptions): Promise<void>;
  /** Removes JavaScript breakpoint. */
  removeBreakpoint(params: Protocol.Debugger.RemoveBreakpointRequest, options?: SendOptions): Promise<void>;
  /**
   * Restarts particular call frame from the beginning. The old, deprecated
   * behavior of `restartFrame` is to stay paused and allow further CDP commands
   * after a restart was scheduled. This can cause problems with restarting, so
   * we now continue execution immediatly after it has been scheduled until we
   * reach the beginning of the restarted frame.
   *
   * To stay back-wards compatible, `restartFrame` now expects a `mode`
   * parameter to be present. If the `mode` parameter is missing, `restartFrame`
   * errors out.
   *
   * The various return values are deprecated and `callFrames` is always empty.
   * Use the call frames from the `Debugger#paused` events instead, that fires
   * once V8 pauses at the beginning of the restarted function.
   */
  restartFrame(params: Protocol.Debugger.RestartFrameRequest, options?: SendOptions): Promise<Protocol.Debugger.RestartFrameResponse>;
  /** Resumes JavaScript execution. */
  resume(params?: Protocol.Debugger.ResumeRequest, options?: SendOptions): Promise<void>;
  /** Searches for given string in script content. */
  searchInContent(params: Protocol.Debugger.SearchInContentRequest, options?: SendOptions): Promise<Protocol.Debugger.SearchInContentResponse>;
  /** Enables or disables async call stacks tracking. */
  setAsyncCallStackDepth(params: Protocol.Debugger.SetAsyncCallStackDepthRequest, options?: SendOptions): Promise<void>;
  /**
   * Replace previous blackbox execution contexts with passed ones. Forces backend to skip
   * stepping/pausing in scripts in these execution contexts. VM will try to leave blackboxed script by
   * performing 'step in' several times, finally resorting to 'step out' if unsuccessful.
   * @experimental
   */
  setBlackboxExecutionContexts(params: Protocol.Debugger.SetBlackboxExecutionContextsRequest, options?: SendOptions): Promise<void>;
  /**
   * Replace previous blackbox patterns with passed ones. Forces backend to skip stepping/pausing in
   * scripts with url matching one of the patterns. VM will try to leave blackboxed script by
   * performing 'step in' several times, finally resorting to 'step out' if unsuccessful.
   * @experimental
   */
  setBlackboxPatterns(params: Protocol.Debugger.SetBlackboxPatternsRequest, options?: SendOptions): Promise<void>;
  /**
   * Makes backend skip steps in the script in blackboxed ranges. VM will try leave blacklisted
   * scripts by performing 'step in' several times, finally resorting to 'step out' if unsuccessful.
   * Positions array contains positions where blackbox state is changed. First interval isn't
   * blackboxed. Array should be sorted.
   * @experimental
   */
  setBlackboxedRanges(params: Protocol.Debugger.SetBlackboxedRangesRequest, options?: SendOptions): Promise<void>;
  /** Sets JavaScript breakpoint at a given location. */
  setBreakpoint(params: Protocol.Debugger.SetBreakpointRequest, options?: SendOptions): Promise<Protocol.Debugger.SetBreakpointResponse>;
  /** Sets instrumentation breakpoint. */
  setInstrumentationBreakpoint(params: Protocol.Debugger.SetInstrumentationBreakpointRequest, options?: SendOptions): Promise<Protocol.Debugger.SetInstrumentationBreakpointResponse>;
  /**
   * Sets JavaScript breakpoint at given location specified either by URL or URL regex. Once this
   * command is issued, all existing parsed scripts will have breakpoints resolved and returned in
   * `locations` property. Further matching script parsing will result in subsequent
   * `breakpointResolved` events issued. This logical breakpoint will survive page reloads.
   */
  setBreakpointByUrl(params: Protocol.Debugger.SetBreakpointByUrlRequest, options?: SendOptions): Promise<Protocol.Debugger.SetBreakpointByUrlResponse>;
  /**
   * Sets JavaScript breakpoint before each call to the given function.
   * If another function was created from the same source as a given one,
   * calling it will also trigger the breakpoint.
   * @experimental
   */
  setBreakpointOnFunctionCall(params: Protocol.Debugger.SetBreakpointOnFunctionCallRequest, options?: SendOptions): Promise<Protocol.Debugger.SetBreakpointOnFunctionCallResponse>;
  /** Activates / deactivates all breakpoints on the page. */
  setBreakpointsActive(params: Protocol.Debugger.SetBreakpointsActiveRequest, options?: SendOptions): Promise<void>;
  /**
   * Defines pause on exceptions state. Can be set to stop on all exceptions, uncaught exceptions,
   * or caught exceptions, no exceptions. Initial pause on exceptions state is `none`.
   */
  setPauseOnExceptions(params: Protocol.Debugger.SetPauseOnExceptionsRequest, options?: SendOptions): Promise<void>;
  /**
   * Changes return value in top frame. Available only at return break position.
   * @experimental
   */
  setReturnValue(params: Protocol.Debugger.SetReturnValueRequest, options?: SendOptions): Promise<void>;
  /**
   * Live edit is no longer supported and this command always fails with a "no longer available" error.
   * @deprecated
   */
  setScriptSource(params: Protocol.Debugger.SetScriptSourceRequest, options?: SendOptions): Promise<Protocol.Debugger.SetScriptSourceResponse>;
  /** Makes page not interrupt on any pauses (breakpoint, exception, dom exception etc). */
  setSkipAllPauses(params: Protocol.Debugger.SetSkipAllPausesRequest, options?: SendOptions): Promise<void>;
  /**
   * Changes value of variable in a callframe. Object-based scopes are not supported and must be
   * mutated manually.
   */
  setVariableValue(params: Protocol.Debugger.SetVariableValueRequest, options?: SendOptions): Promise<void>;
  /** Steps into the function call. */
  stepInto(params?: Protocol.Debugger.StepIntoRequest, options?: SendOptions): Promise<void>;
  /** Steps out of the function call. */
  stepOut(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Steps over the statement. */
  stepOver(params?: Protocol.Debugger.StepOverRequest, options?: SendOptions): Promise<void>;
}

export interface DebuggerEvents {
  /**
   * Fired when breakpoint is resolved to an actual script and location.
   * Deprecated in favor of `resolvedBreakpoints` in the `scriptParsed` event.
   * @deprecated
   */
  breakpointResolved: Protocol.Debugger.BreakpointResolvedEvent;
  /** Fired when the virtual machine stopped on breakpoint or exception or any other stop criteria. */
  paused: Protocol.Debugger.PausedEvent;
  /** Fired when the virtual machine resumed execution. */
  resumed: unknown;
  /** Fired when virtual machine fails to parse the script. */
  scriptFailedToParse: Protocol.Debugger.ScriptFailedToParseEvent;
  /**
   * Fired when virtual machine parses script. This event is also fired for all known and uncollected
   * scripts upon enabling debugger.
   */
  scriptParsed: Protocol.Debugger.ScriptParsedEvent;
}

export interface HeapProfilerDomain extends DomainEvents<HeapProfilerEvents> {
  /**
   * Enables console to refer to the node with given id via $x (see Command Line API for more details
   * $x functions).
   */
  addInspectedHeapObject(params: Protocol.HeapProfiler.AddInspectedHeapObjectRequest, options?: SendOptions): Promise<void>;
  collectGarbage(params?: NoParams, options?: SendOptions): Promise<void>;
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  getHeapObjectId(params: Protocol.HeapProfiler.GetHeapObjectIdRequest, options?: SendOptions): Promise<Protocol.HeapProfiler.GetHeapObjectIdResponse>;
  getObjectByHeapObjectId(params: Protocol.HeapProfiler.GetObjectByHeapObjectIdRequest, options?: SendOptions): Promise<Protocol.HeapProfiler.GetObjectByHeapObjectIdResponse>;
  getSamplingProfile(params?: NoParams, options?: SendOptions): Promise<Protocol.HeapProfiler.GetSamplingProfileResponse>;
  startSampling(params?: Protocol.HeapProfiler.StartSamplingRequest, options?: SendOptions): Promise<void>;
  startTrackingHeapObjects(params?: Protocol.HeapProfiler.StartTrackingHeapObjectsRequest, options?: SendOptions): Promise<void>;
  stopSampling(params?: NoParams, options?: SendOptions): Promise<Protocol.HeapProfiler.StopSamplingResponse>;
  stopTrackingHeapObjects(params?: Protocol.HeapProfiler.StopTrackingHeapObjectsRequest, options?: SendOptions): Promise<void>;
  takeHeapSnapshot(params?: Protocol.HeapProfiler.TakeHeapSnapshotRequest, options?: SendOptions): Promise<void>;
}

export interface HeapProfilerEvents {
  addHeapSnapshotChunk: Protocol.HeapProfiler.AddHeapSnapshotChunkEvent;
  /** If heap objects tracking has been started then backend may send update for one or more fragments */
  heapStatsUpdate: Protocol.HeapProfiler.HeapStatsUpdateEvent;
  /**
   * If heap objects tracking has been started then backend regularly sends a current value for last
   * seen object id and corresponding timestamp. If the were changes in the heap since last event
   * then one or more heapStatsUpdate events will be sent before a new lastSeenObjectId event.
   */
  lastSeenObjectId: Protocol.HeapProfiler.LastSeenObjectIdEvent;
  reportHeapSnapshotProgress: Protocol.HeapProfiler.ReportHeapSnapshotProgressEvent;
  resetProfiles: unknown;
}

export interface ProfilerDomain extends DomainEvents<ProfilerEvents> {
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Collect coverage data for the current isolate. The coverage data may be incomplete due to
   * garbage collection.
   */
  getBestEffortCoverage(params?: NoParams, options?: SendOptions): Promise<Protocol.Profiler.GetBestEffortCoverageResponse>;
  /** Changes CPU profiler sampling interval. Must be called before CPU profiles recording started. */
  setSamplingInterval(params: Protocol.Profiler.SetSamplingIntervalRequest, options?: SendOptions): Promise<void>;
  start(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enable precise code coverage. Coverage data for JavaScript executed before enabling precise code
   * coverage may be incomplete. Enabling prevents running optimized code and resets execution
   * counters.
   */
  startPreciseCoverage(params?: Protocol.Profiler.StartPreciseCoverageRequest, options?: SendOptions): Promise<Protocol.Profiler.StartPreciseCoverageResponse>;
  stop(params?: NoParams, options?: SendOptions): Promise<Protocol.Profiler.StopResponse>;
  /**
   * Disable precise code coverage. Disabling releases unnecessary execution count records and allows
   * executing optimized code.
   */
  stopPreciseCoverage(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Collect coverage data for the current isolate, and resets execution counters. Precise code
   * coverage needs to have started.
   */
  takePreciseCoverage(params?: NoParams, options?: SendOptions): Promise<Protocol.Profiler.TakePreciseCoverageResponse>;
}

export interface ProfilerEvents {
  consoleProfileFinished: Protocol.Profiler.ConsoleProfileFinishedEvent;
  /** Sent when new profile recording is started using console.profile() call. */
  consoleProfileStarted: Protocol.Profiler.ConsoleProfileStartedEvent;
  /**
   * Reports coverage delta since the last poll (either from an event like this, or from
   * `takePreciseCoverage` for the current isolate. May only be sent if precise code
   * coverage has been started. This event can be trigged by the embedder to, for example,
   * trigger collection of coverage data immediately at a certain point in time.
   * @experimental
   */
  preciseCoverageDeltaUpdate: Protocol.Profiler.PreciseCoverageDeltaUpdateEvent;
}

export interface RuntimeDomain extends DomainEvents<RuntimeEvents> {
  /** Add handler to promise with given promise object id. */
  awaitPromise(params: Protocol.Runtime.AwaitPromiseRequest, options?: SendOptions): Promise<Protocol.Runtime.AwaitPromiseResponse>;
  /**
   * Calls function with given declaration on the given object. Object group of the result is
   * inherited from the target object.
   */
  callFunctionOn(params: Protocol.Runtime.CallFunctionOnRequest, options?: SendOptions): Promise<Protocol.Runtime.CallFunctionOnResponse>;
  /** Compiles expression. */
  compileScript(params: Protocol.Runtime.CompileScriptRequest, options?: SendOptions): Promise<Protocol.Runtime.CompileScriptResponse>;
  /** Disables reporting of execution contexts creation. */
  disable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Discards collected exceptions and console API calls. */
  discardConsoleEntries(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * Enables reporting of execution contexts creation by means of `executionContextCreated` event.
   * When the reporting gets enabled the event will be sent immediately for each existing execution
   * context.
   */
  enable(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Evaluates expression on global object. */
  evaluate(params: Protocol.Runtime.EvaluateRequest, options?: SendOptions): Promise<Protocol.Runtime.EvaluateResponse>;
  /**
   * Returns the isolate id.
   * @experimental
   */
  getIsolateId(params?: NoParams, options?: SendOptions): Promise<Protocol.Runtime.GetIsolateIdResponse>;
  /**
   * Returns the JavaScript heap usage.
   * It is the total usage of the corresponding isolate not scoped to a particular Runtime.
   * @experimental
   */
  getHeapUsage(params?: NoParams, options?: SendOptions): Promise<Protocol.Runtime.GetHeapUsageResponse>;
  /**
   * Returns properties of a given object. Object group of the result is inherited from the target
   * object.
   */
  getProperties(params: Protocol.Runtime.GetPropertiesRequest, options?: SendOptions): Promise<Protocol.Runtime.GetPropertiesResponse>;
  /** Returns all let, const and class variables from global scope. */
  globalLexicalScopeNames(params?: Protocol.Runtime.GlobalLexicalScopeNamesRequest, options?: SendOptions): Promise<Protocol.Runtime.GlobalLexicalScopeNamesResponse>;
  queryObjects(params: Protocol.Runtime.QueryObjectsRequest, options?: SendOptions): Promise<Protocol.Runtime.QueryObjectsResponse>;
  /** Releases remote object with given id. */
  releaseObject(params: Protocol.Runtime.ReleaseObjectRequest, options?: SendOptions): Promise<void>;
  /** Releases all remote objects that belong to a given group. */
  releaseObjectGroup(params: Protocol.Runtime.ReleaseObjectGroupRequest, options?: SendOptions): Promise<void>;
  /** Tells inspected instance to run if it was waiting for debugger to attach. */
  runIfWaitingForDebugger(params?: NoParams, options?: SendOptions): Promise<void>;
  /** Runs script with given id in a given context. */
  runScript(params: Protocol.Runtime.RunScriptRequest, options?: SendOptions): Promise<Protocol.Runtime.RunScriptResponse>;
  /** Enables or disables async call stacks tracking. */
  setAsyncCallStackDepth(params: Protocol.Runtime.SetAsyncCallStackDepthRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  setCustomObjectFormatterEnabled(params: Protocol.Runtime.SetCustomObjectFormatterEnabledRequest, options?: SendOptions): Promise<void>;
  /** @experimental */
  setMaxCallStackSizeToCapture(params: Protocol.Runtime.SetMaxCallStackSizeToCaptureRequest, options?: SendOptions): Promise<void>;
  /**
   * Terminate current or next JavaScript execution.
   * Will cancel the termination when the outer-most script execution ends.
   * @experimental
   */
  terminateExecution(params?: NoParams, options?: SendOptions): Promise<void>;
  /**
   * If executionContextId is empty, adds binding with the given name on the
   * global objects of all inspected contexts, including those created later,
   * bindings survive reloads.
   * Binding function takes exactly one argument, this argument should be string,
   * in case of any other input, function throws an exception.
   * Each binding function call produces Runtime.bindingCalled notification.
   */
  addBinding(params: Protocol.Runtime.AddBindingRequest, options?: SendOptions): Promise<void>;
  /**
   * This method does not remove binding function from global object but
   * unsubscribes current runtime agent from Runtime.bindingCalled notifications.
   */
  removeBinding(params: Protocol.Runtime.RemoveBindingRequest, options?: SendOptions): Promise<void>;
  /**
   * This method tries to lookup and populate exception details for a
   * JavaScript Error object.
   * Note that the stackTrace portion of the resulting exceptionDetails will
   * only be populated if the Runtime domain was enabled at the time when the
   * Error was thrown.
   * @experimental
   */
  getExceptionDetails(params: Protocol.Runtime.GetExceptionDetailsRequest, options?: SendOptions): Promise<Protocol.Runtime.GetExceptionDetailsResponse>;
}

export interface RuntimeEvents {
  /**
   * Notification is issued every time when binding is called.
   * @experimental
   */
  bindingCalled: Protocol.Runtime.BindingCalledEvent;
  /** Issued when console API was called. */
  consoleAPICalled: Protocol.Runtime.ConsoleAPICalledEvent;
  /** Issued when unhandled exception was revoked. */
  exceptionRevoked: Protocol.Runtime.ExceptionRevokedEvent;
  /** Issued when exception was thrown and unhandled. */
  exceptionThrown: Protocol.Runtime.ExceptionThrownEvent;
  /** Issued when new execution context is created. */
  executionContextCreated: Protocol.Runtime.ExecutionContextCreatedEvent;
  /** Issued when execution context is destroyed. */
  executionContextDestroyed: Protocol.Runtime.ExecutionContextDestroyedEvent;
  /** Issued when all executionContexts were cleared in browser */
  executionContextsCleared: unknown;
  /**
   * Issued when object should be inspected (for example, as a result of inspect() command line API
   * call).
   */
  inspectRequested: Protocol.Runtime.InspectRequestedEvent;
}

export interface SchemaDomain {
  /** Returns supported domains. */
  getDomains(params?: NoParams, options?: SendOptions): Promise<Protocol.Schema.GetDomainsResponse>;
}
