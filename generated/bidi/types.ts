// Generated from the WebDriver BiDi CDDL with SHA-256 515378a4ebdbd3a525fb7ce0753364ee3fe6a14afae65ef75725faf41237c4f0. Do not edit: run `npm run codegen -- --cddl <file or URL>`.
export type Command = {
  id: JsUint;
} & CommandData & Extensible;
export type CommandData = BrowserCommand | BrowsingContextCommand | EmulationCommand | InputCommand | NetworkCommand | ScriptCommand | SessionCommand | StorageCommand | WebExtensionCommand;
export type EmptyParams = Extensible;
export type Message = CommandResponse | ErrorResponse | Event;
export type CommandResponse = {
  type: "success";
  id: JsUint;
  result: ResultData;
} & Extensible;
export type ErrorResponse = {
  type: "error";
  id: JsUint | null;
  error: ErrorCode;
  message: string;
  stacktrace?: string;
} & Extensible;
export type ResultData = BrowserResult | BrowsingContextResult | EmulationResult | InputResult | NetworkResult | ScriptResult | SessionResult | StorageResult | WebExtensionResult;
export type EmptyResult = Extensible;
export type Event = {
  type: "event";
} & EventData & Extensible;
export type EventData = BrowsingContextEvent | InputEvent | LogEvent | NetworkEvent | ScriptEvent;
export type Extensible = { [key: string]: unknown };
export type JsInt = number;
export type JsUint = number;
export type ErrorCode = "invalid argument" | "invalid selector" | "invalid session id" | "invalid web extension" | "move target out of bounds" | "no such alert" | "no such network collector" | "no such element" | "no such frame" | "no such handle" | "no such history entry" | "no such intercept" | "no such network data" | "no such node" | "no such request" | "no such screencast" | "no such script" | "no such storage partition" | "no such user context" | "no such web extension" | "session not created" | "unable to capture screen" | "unable to close browser" | "unable to set cookie" | "unable to set file input" | "unavailable network data" | "underspecified storage partition" | "unknown command" | "unknown error" | "unsupported operation";
export type SessionCommand = Session.End | Session.New | Session.Status | Session.Subscribe | Session.Unsubscribe;
export type SessionResult = Session.EndResult | Session.NewResult | Session.StatusResult | Session.SubscribeResult | Session.UnsubscribeResult;
export type BrowserCommand = Browser.Close | Browser.CreateUserContext | Browser.GetClientWindows | Browser.GetUserContexts | Browser.RemoveUserContext | Browser.SetClientWindowState | Browser.SetDownloadBehavior;
export type BrowserResult = Browser.CloseResult | Browser.CreateUserContextResult | Browser.GetClientWindowsResult | Browser.GetUserContextsResult | Browser.RemoveUserContextResult | Browser.SetClientWindowStateResult | Browser.SetDownloadBehaviorResult;
export type BrowsingContextCommand = BrowsingContext.Activate | BrowsingContext.CaptureScreenshot | BrowsingContext.Close | BrowsingContext.Create | BrowsingContext.GetTree | BrowsingContext.HandleUserPrompt | BrowsingContext.LocateNodes | BrowsingContext.Navigate | BrowsingContext.Print | BrowsingContext.Reload | BrowsingContext.SetBypassCSP | BrowsingContext.SetViewport | BrowsingContext.StartScreencast | BrowsingContext.StopScreencast | BrowsingContext.TraverseHistory;
export type BrowsingContextResult = BrowsingContext.ActivateResult | BrowsingContext.CaptureScreenshotResult | BrowsingContext.CloseResult | BrowsingContext.CreateResult | BrowsingContext.GetTreeResult | BrowsingContext.HandleUserPromptResult | BrowsingContext.LocateNodesResult | BrowsingContext.NavigateResult | BrowsingContext.PrintResult | BrowsingContext.ReloadResult | BrowsingContext.SetBypassCSPResult | BrowsingContext.SetViewportResult | BrowsingContext.StartScreencastResult | BrowsingContext.StopScreencastResult | BrowsingContext.TraverseHistoryResult;
export type BrowsingContextEvent = BrowsingContext.ContextCreated | BrowsingContext.ContextDestroyed | BrowsingContext.DomContentLoaded | BrowsingContext.DownloadEnd | BrowsingContext.DownloadWillBegin | BrowsingContext.FragmentNavigated | BrowsingContext.HistoryUpdated | BrowsingContext.Load | BrowsingContext.NavigationAborted | BrowsingContext.NavigationCommitted | BrowsingContext.NavigationFailed | BrowsingContext.NavigationStarted | BrowsingContext.UserPromptClosed | BrowsingContext.UserPromptOpened;
export type EmulationCommand = Emulation.SetForcedColorsModeThemeOverride | Emulation.SetGeolocationOverride | Emulation.SetLocaleOverride | Emulation.SetMediaFeaturesOverride | Emulation.SetNetworkConditions | Emulation.SetScreenOrientationOverride | Emulation.SetScreenSettingsOverride | Emulation.SetScriptingEnabled | Emulation.SetScrollbarTypeOverride | Emulation.SetTimezoneOverride | Emulation.SetTouchOverride | Emulation.SetUserAgentOverride | Emulation.SetViewportMetaOverride;
export type EmulationResult = Emulation.SetForcedColorsModeThemeOverrideResult | Emulation.SetGeolocationOverrideResult | Emulation.SetLocaleOverrideResult | Emulation.SetMediaFeaturesOverrideResult | Emulation.SetScreenOrientationOverrideResult | Emulation.SetScriptingEnabledResult | Emulation.SetScrollbarTypeOverrideResult | Emulation.SetTimezoneOverrideResult | Emulation.SetTouchOverrideResult | Emulation.SetUserAgentOverrideResult | Emulation.SetViewportMetaOverrideResult;
export type NetworkCommand = Network.AddDataCollector | Network.AddIntercept | Network.ContinueRequest | Network.ContinueResponse | Network.ContinueWithAuth | Network.DisownData | Network.FailRequest | Network.GetData | Network.ProvideResponse | Network.RemoveDataCollector | Network.RemoveIntercept | Network.SetCacheBehavior | Network.SetExtraHeaders;
export type NetworkResult = Network.AddDataCollectorResult | Network.AddInterceptResult | Network.ContinueRequestResult | Network.ContinueResponseResult | Network.ContinueWithAuthResult | Network.DisownDataResult | Network.FailRequestResult | Network.GetDataResult | Network.ProvideResponseResult | Network.RemoveDataCollectorResult | Network.RemoveInterceptResult | Network.SetCacheBehaviorResult | Network.SetExtraHeadersResult;
export type NetworkEvent = Network.AuthRequired | Network.BeforeRequestSent | Network.FetchError | Network.ResponseCompleted | Network.ResponseStarted;
export type ScriptCommand = Script.AddPreloadScript | Script.CallFunction | Script.Disown | Script.Evaluate | Script.GetRealms | Script.RemovePreloadScript;
export type ScriptResult = Script.AddPreloadScriptResult | Script.CallFunctionResult | Script.DisownResult | Script.EvaluateResult | Script.GetRealmsResult | Script.RemovePreloadScriptResult;
export type ScriptEvent = Script.Message | Script.RealmCreated | Script.RealmDestroyed;
export type StorageCommand = Storage.DeleteCookies | Storage.GetCookies | Storage.SetCookie;
export type StorageResult = Storage.DeleteCookiesResult | Storage.GetCookiesResult | Storage.SetCookieResult;
export type LogEvent = Log.EntryAdded;
export type InputCommand = Input.PerformActions | Input.ReleaseActions | Input.SetFiles;
export type InputResult = Input.PerformActionsResult | Input.ReleaseActionsResult | Input.SetFilesResult;
export type InputEvent = Input.FileDialogOpened;
export type WebExtensionCommand = WebExtension.Install | WebExtension.Uninstall;
export type WebExtensionResult = WebExtension.InstallResult | WebExtension.UninstallResult;

export namespace Session {
  export type CapabilitiesRequest = {
    alwaysMatch?: Session.CapabilityRequest;
    firstMatch?: Session.CapabilityRequest[];
  };
  export type CapabilityRequest = {
    acceptInsecureCerts?: boolean;
    browserName?: string;
    browserVersion?: string;
    platformName?: string;
    proxy?: Session.ProxyConfiguration;
    unhandledPromptBehavior?: Session.UserPromptHandler;
  } & Extensible;
  export type ProxyConfiguration = Session.AutodetectProxyConfiguration | Session.DirectProxyConfiguration | Session.ManualProxyConfiguration | Session.PacProxyConfiguration | Session.SystemProxyConfiguration;
  export type AutodetectProxyConfiguration = {
    proxyType: "autodetect";
  } & Extensible;
  export type DirectProxyConfiguration = {
    proxyType: "direct";
  } & Extensible;
  export type ManualProxyConfiguration = {
    proxyType: "manual";
    httpProxy?: string;
    sslProxy?: string;
    noProxy?: string[];
  } & Partial<Session.SocksProxyConfiguration> & Extensible;
  export type SocksProxyConfiguration = {
    socksProxy: string;
    socksVersion: number;
  };
  export type PacProxyConfiguration = {
    proxyType: "pac";
    proxyAutoconfigUrl: string;
  } & Extensible;
  export type SystemProxyConfiguration = {
    proxyType: "system";
  } & Extensible;
  export type UserPromptHandler = {
    alert?: Session.UserPromptHandlerType;
    beforeUnload?: Session.UserPromptHandlerType;
    confirm?: Session.UserPromptHandlerType;
    default?: Session.UserPromptHandlerType;
    file?: Session.UserPromptHandlerType;
    prompt?: Session.UserPromptHandlerType;
  };
  export type UserPromptHandlerType = "accept" | "dismiss" | "ignore";
  export type Subscription = string;
  export type SubscribeParameters = {
    events: [string, ...string[]];
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type UnsubscribeByIDRequest = {
    subscriptions: [Session.Subscription, ...Session.Subscription[]];
  };
  export type UnsubscribeByAttributesRequest = {
    events: [string, ...string[]];
  };
  export type Status = {
    method: "session.status";
    params: EmptyParams;
  };
  export type StatusResult = {
    ready: boolean;
    message: string;
  };
  export type New = {
    method: "session.new";
    params: Session.NewParameters;
  };
  export type NewParameters = {
    capabilities: Session.CapabilitiesRequest;
  };
  export type NewResult = {
    sessionId: string;
    capabilities: {
      acceptInsecureCerts: boolean;
      browserName: string;
      browserVersion: string;
      platformName: string;
      setWindowRect: boolean;
      userAgent: string;
      proxy?: Session.ProxyConfiguration;
      unhandledPromptBehavior?: Session.UserPromptHandler;
      webSocketUrl?: string;
    } & Extensible;
  };
  export type End = {
    method: "session.end";
    params: EmptyParams;
  };
  export type EndResult = EmptyResult;
  export type Subscribe = {
    method: "session.subscribe";
    params: Session.SubscribeParameters;
  };
  export type SubscribeResult = {
    subscription: Session.Subscription;
  };
  export type Unsubscribe = {
    method: "session.unsubscribe";
    params: Session.UnsubscribeParameters;
  };
  export type UnsubscribeParameters = Session.UnsubscribeByAttributesRequest | Session.UnsubscribeByIDRequest;
  export type UnsubscribeResult = EmptyResult;
}

export namespace Browser {
  export type ClientWindow = string;
  export type ClientWindowInfo = {
    active: boolean;
    clientWindow: Browser.ClientWindow;
    height: JsUint;
    state: "fullscreen" | "maximized" | "minimized" | "normal";
    width: JsUint;
    x: JsInt;
    y: JsInt;
  };
  export type UserContext = string;
  export type UserContextInfo = {
    userContext: Browser.UserContext;
  };
  export type Close = {
    method: "browser.close";
    params: EmptyParams;
  };
  export type CloseResult = EmptyResult;
  export type CreateUserContext = {
    method: "browser.createUserContext";
    params: Browser.CreateUserContextParameters;
  };
  export type CreateUserContextParameters = {
    acceptInsecureCerts?: boolean;
    proxy?: Session.ProxyConfiguration;
    unhandledPromptBehavior?: Session.UserPromptHandler;
  };
  export type CreateUserContextResult = Browser.UserContextInfo;
  export type GetClientWindows = {
    method: "browser.getClientWindows";
    params: EmptyParams;
  };
  export type GetClientWindowsResult = {
    clientWindows: Browser.ClientWindowInfo[];
  };
  export type GetUserContexts = {
    method: "browser.getUserContexts";
    params: EmptyParams;
  };
  export type GetUserContextsResult = {
    userContexts: [Browser.UserContextInfo, ...Browser.UserContextInfo[]];
  };
  export type RemoveUserContext = {
    method: "browser.removeUserContext";
    params: Browser.RemoveUserContextParameters;
  };
  export type RemoveUserContextParameters = {
    userContext: Browser.UserContext;
  };
  export type RemoveUserContextResult = EmptyResult;
  export type SetClientWindowState = {
    method: "browser.setClientWindowState";
    params: Browser.SetClientWindowStateParameters;
  };
  export type SetClientWindowStateParameters = {
    clientWindow: Browser.ClientWindow;
  } & (Browser.ClientWindowNamedState | Browser.ClientWindowRectState);
  export type ClientWindowNamedState = {
    state: "fullscreen" | "maximized" | "minimized";
  };
  export type ClientWindowRectState = {
    state: "normal";
    width?: JsUint;
    height?: JsUint;
    x?: JsInt;
    y?: JsInt;
  };
  export type SetClientWindowStateResult = Browser.ClientWindowInfo;
  export type SetDownloadBehavior = {
    method: "browser.setDownloadBehavior";
    params: Browser.SetDownloadBehaviorParameters;
  };
  export type SetDownloadBehaviorParameters = {
    downloadBehavior: Browser.DownloadBehavior | null;
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type DownloadBehavior = Browser.DownloadBehaviorAllowed | Browser.DownloadBehaviorDenied;
  export type DownloadBehaviorAllowed = {
    type: "allowed";
    destinationFolder: string;
  };
  export type DownloadBehaviorDenied = {
    type: "denied";
  };
  export type SetDownloadBehaviorResult = EmptyResult;
}

export namespace BrowsingContext {
  export type BrowsingContext = string;
  export type InfoList = BrowsingContext.Info[];
  export type Info = {
    children: BrowsingContext.InfoList | null;
    clientWindow: Browser.ClientWindow;
    context: BrowsingContext.BrowsingContext;
    originalOpener: BrowsingContext.BrowsingContext | null;
    url: string;
    userContext: Browser.UserContext;
    parent?: BrowsingContext.BrowsingContext | null;
  };
  export type Locator = BrowsingContext.AccessibilityLocator | BrowsingContext.CssLocator | BrowsingContext.ContextLocator | BrowsingContext.InnerTextLocator | BrowsingContext.XPathLocator;
  export type AccessibilityLocator = {
    type: "accessibility";
    value: {
      name?: string;
      role?: string;
    };
  };
  export type CssLocator = {
    type: "css";
    value: string;
  };
  export type ContextLocator = {
    type: "context";
    value: {
      context: BrowsingContext.BrowsingContext;
    };
  };
  export type InnerTextLocator = {
    type: "innerText";
    value: string;
    ignoreCase?: boolean;
    matchType?: "full" | "partial";
    maxDepth?: JsUint;
  };
  export type XPathLocator = {
    type: "xpath";
    value: string;
  };
  export type Navigation = string;
  export type Download = string;
  export type BaseNavigationInfo = {
    context: BrowsingContext.BrowsingContext;
    navigation: BrowsingContext.Navigation | null;
    timestamp: JsUint;
    url: string;
    userContext?: Browser.UserContext;
  };
  export type NavigationInfo = BrowsingContext.BaseNavigationInfo;
  export type ReadinessState = "none" | "interactive" | "complete";
  export type UserPromptType = "alert" | "beforeunload" | "confirm" | "prompt";
  export type Activate = {
    method: "browsingContext.activate";
    params: BrowsingContext.ActivateParameters;
  };
  export type ActivateParameters = {
    context: BrowsingContext.BrowsingContext;
  };
  export type ActivateResult = EmptyResult;
  export type CaptureScreenshot = {
    method: "browsingContext.captureScreenshot";
    params: BrowsingContext.CaptureScreenshotParameters;
  };
  export type CaptureScreenshotParameters = {
    context: BrowsingContext.BrowsingContext;
    /** @defaultValue "viewport" */
    origin?: "viewport" | "document";
    format?: BrowsingContext.ImageFormat;
    clip?: BrowsingContext.ClipRectangle;
  };
  export type ImageFormat = {
    type: string;
    quality?: number;
  };
  export type ClipRectangle = BrowsingContext.BoxClipRectangle | BrowsingContext.ElementClipRectangle;
  export type ElementClipRectangle = {
    type: "element";
    element: Script.SharedReference;
  };
  export type BoxClipRectangle = {
    type: "box";
    x: number;
    y: number;
    width: number;
    height: number;
  };
  export type CaptureScreenshotResult = {
    data: string;
  };
  export type Close = {
    method: "browsingContext.close";
    params: BrowsingContext.CloseParameters;
  };
  export type CloseParameters = {
    context: BrowsingContext.BrowsingContext;
    /** @defaultValue false */
    promptUnload?: boolean;
  };
  export type CloseResult = EmptyResult;
  export type Create = {
    method: "browsingContext.create";
    params: BrowsingContext.CreateParameters;
  };
  export type CreateType = "tab" | "window";
  export type CreateParameters = {
    type: BrowsingContext.CreateType;
    referenceContext?: BrowsingContext.BrowsingContext;
    /** @defaultValue false */
    background?: boolean;
    userContext?: Browser.UserContext;
  };
  export type CreateResult = {
    context: BrowsingContext.BrowsingContext;
    userContext?: Browser.UserContext;
  };
  export type GetTree = {
    method: "browsingContext.getTree";
    params: BrowsingContext.GetTreeParameters;
  };
  export type GetTreeParameters = {
    maxDepth?: JsUint;
    root?: BrowsingContext.BrowsingContext;
  };
  export type GetTreeResult = {
    contexts: BrowsingContext.InfoList;
  };
  export type HandleUserPrompt = {
    method: "browsingContext.handleUserPrompt";
    params: BrowsingContext.HandleUserPromptParameters;
  };
  export type HandleUserPromptParameters = {
    context: BrowsingContext.BrowsingContext;
    accept?: boolean;
    userText?: string;
  };
  export type HandleUserPromptResult = EmptyResult;
  export type LocateNodes = {
    method: "browsingContext.locateNodes";
    params: BrowsingContext.LocateNodesParameters;
  };
  export type LocateNodesParameters = {
    context: BrowsingContext.BrowsingContext;
    locator: BrowsingContext.Locator;
    maxNodeCount?: JsUint;
    serializationOptions?: Script.SerializationOptions;
    startNodes?: [Script.SharedReference, ...Script.SharedReference[]];
  };
  export type LocateNodesResult = {
    nodes: Script.NodeRemoteValue[];
  };
  export type Navigate = {
    method: "browsingContext.navigate";
    params: BrowsingContext.NavigateParameters;
  };
  export type NavigateParameters = {
    context: BrowsingContext.BrowsingContext;
    url: string;
    wait?: BrowsingContext.ReadinessState;
  };
  export type NavigateResult = {
    navigation: BrowsingContext.Navigation | null;
    url: string;
  };
  export type Print = {
    method: "browsingContext.print";
    params: BrowsingContext.PrintParameters;
  };
  export type PrintParameters = {
    context: BrowsingContext.BrowsingContext;
    /** @defaultValue false */
    background?: boolean;
    margin?: BrowsingContext.PrintMarginParameters;
    /** @defaultValue "portrait" */
    orientation?: "portrait" | "landscape";
    page?: BrowsingContext.PrintPageParameters;
    pageRanges?: (JsUint | string)[];
    /** @defaultValue 1 */
    scale?: number;
    /** @defaultValue true */
    shrinkToFit?: boolean;
  };
  export type PrintMarginParameters = {
    /** @defaultValue 1 */
    bottom?: number;
    /** @defaultValue 1 */
    left?: number;
    /** @defaultValue 1 */
    right?: number;
    /** @defaultValue 1 */
    top?: number;
  };
  export type PrintPageParameters = {
    /** @defaultValue 27.94 */
    height?: number;
    /** @defaultValue 21.59 */
    width?: number;
  };
  export type PrintResult = {
    data: string;
  };
  export type Reload = {
    method: "browsingContext.reload";
    params: BrowsingContext.ReloadParameters;
  };
  export type ReloadParameters = {
    context: BrowsingContext.BrowsingContext;
    ignoreCache?: boolean;
    wait?: BrowsingContext.ReadinessState;
  };
  export type ReloadResult = BrowsingContext.NavigateResult;
  export type SetBypassCSP = {
    method: "browsingContext.setBypassCSP";
    params: BrowsingContext.SetBypassCSPParameters;
  };
  export type SetBypassCSPParameters = {
    bypass: true | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetBypassCSPResult = EmptyResult;
  export type SetViewport = {
    method: "browsingContext.setViewport";
    params: BrowsingContext.SetViewportParameters;
  };
  export type SetViewportParameters = {
    context?: BrowsingContext.BrowsingContext;
    viewport?: BrowsingContext.Viewport | null;
    devicePixelRatio?: number | null;
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type Viewport = {
    width: JsUint;
    height: JsUint;
  };
  export type SetViewportResult = EmptyResult;
  export type StartScreencast = {
    method: "browsingContext.startScreencast";
    params: BrowsingContext.StartScreencastParameters;
  };
  export type StartScreencastParameters = {
    context: BrowsingContext.BrowsingContext;
    mimeType?: string;
    video?: BrowsingContext.MediaTrackConstraints;
    /** @defaultValue false */
    audio?: boolean;
  };
  export type MediaTrackConstraints = {
    width?: JsUint;
    height?: JsUint;
    frameRate?: JsUint;
  };
  export type StartScreencastResult = {
    screencast: BrowsingContext.Screencast;
    path: string;
  };
  export type Screencast = string;
  export type StopScreencast = {
    method: "browsingContext.stopScreencast";
    params: BrowsingContext.StopScreencastParameters;
  };
  export type StopScreencastParameters = {
    screencast: BrowsingContext.Screencast;
  };
  export type StopScreencastResult = {
    path: string;
    error?: string;
  };
  export type TraverseHistory = {
    method: "browsingContext.traverseHistory";
    params: BrowsingContext.TraverseHistoryParameters;
  };
  export type TraverseHistoryParameters = {
    context: BrowsingContext.BrowsingContext;
    delta: JsInt;
  };
  export type TraverseHistoryResult = EmptyResult;
  export type ContextCreated = {
    method: "browsingContext.contextCreated";
    params: BrowsingContext.Info;
  };
  export type ContextDestroyed = {
    method: "browsingContext.contextDestroyed";
    params: BrowsingContext.Info;
  };
  export type NavigationStarted = {
    method: "browsingContext.navigationStarted";
    params: BrowsingContext.NavigationInfo;
  };
  export type FragmentNavigated = {
    method: "browsingContext.fragmentNavigated";
    params: BrowsingContext.NavigationInfo;
  };
  export type HistoryUpdated = {
    method: "browsingContext.historyUpdated";
    params: BrowsingContext.HistoryUpdatedParameters;
  };
  export type HistoryUpdatedParameters = {
    context: BrowsingContext.BrowsingContext;
    timestamp: JsUint;
    url: string;
    userContext?: Browser.UserContext;
  };
  export type DomContentLoaded = {
    method: "browsingContext.domContentLoaded";
    params: BrowsingContext.NavigationInfo;
  };
  export type Load = {
    method: "browsingContext.load";
    params: BrowsingContext.NavigationInfo;
  };
  export type DownloadWillBegin = {
    method: "browsingContext.downloadWillBegin";
    params: BrowsingContext.DownloadWillBeginParams;
  };
  export type DownloadWillBeginParams = {
    download: BrowsingContext.Download;
    suggestedFilename: string;
  } & BrowsingContext.BaseNavigationInfo;
  export type DownloadEnd = {
    method: "browsingContext.downloadEnd";
    params: BrowsingContext.DownloadEndParams;
  };
  export type DownloadEndParams = BrowsingContext.DownloadCanceledParams | BrowsingContext.DownloadCompleteParams;
  export type DownloadCanceledParams = {
    status: "canceled";
    download: BrowsingContext.Download;
  } & BrowsingContext.BaseNavigationInfo;
  export type DownloadCompleteParams = {
    status: "complete";
    download: BrowsingContext.Download;
    filepath: string | null;
  } & BrowsingContext.BaseNavigationInfo;
  export type NavigationAborted = {
    method: "browsingContext.navigationAborted";
    params: BrowsingContext.NavigationInfo;
  };
  export type NavigationCommitted = {
    method: "browsingContext.navigationCommitted";
    params: BrowsingContext.NavigationInfo;
  };
  export type NavigationFailed = {
    method: "browsingContext.navigationFailed";
    params: BrowsingContext.NavigationInfo;
  };
  export type UserPromptClosed = {
    method: "browsingContext.userPromptClosed";
    params: BrowsingContext.UserPromptClosedParameters;
  };
  export type UserPromptClosedParameters = {
    context: BrowsingContext.BrowsingContext;
    accepted: boolean;
    type: BrowsingContext.UserPromptType;
    userContext?: Browser.UserContext;
    userText?: string;
  };
  export type UserPromptOpened = {
    method: "browsingContext.userPromptOpened";
    params: BrowsingContext.UserPromptOpenedParameters;
  };
  export type UserPromptOpenedParameters = {
    context: BrowsingContext.BrowsingContext;
    handler: Session.UserPromptHandlerType;
    message: string;
    type: BrowsingContext.UserPromptType;
    userContext?: Browser.UserContext;
    defaultValue?: string;
  };
}

export namespace Emulation {
  export type SetForcedColorsModeThemeOverride = {
    method: "emulation.setForcedColorsModeThemeOverride";
    params: Emulation.SetForcedColorsModeThemeOverrideParameters;
  };
  export type SetForcedColorsModeThemeOverrideParameters = {
    theme: Emulation.ForcedColorsModeTheme | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type ForcedColorsModeTheme = "light" | "dark";
  export type SetForcedColorsModeThemeOverrideResult = EmptyResult;
  export type SetGeolocationOverride = {
    method: "emulation.setGeolocationOverride";
    params: Emulation.SetGeolocationOverrideParameters;
  };
  export type SetGeolocationOverrideParameters = {
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  } & ({
    coordinates: Emulation.GeolocationCoordinates | null;
  } | {
    error: Emulation.GeolocationPositionError;
  });
  export type GeolocationCoordinates = {
    latitude: number;
    longitude: number;
    /** @defaultValue 1 */
    accuracy?: number;
    /** @defaultValue null */
    altitude?: number | null;
    /** @defaultValue null */
    altitudeAccuracy?: number | null;
    /** @defaultValue null */
    heading?: number | null;
    /** @defaultValue null */
    speed?: number | null;
  };
  export type GeolocationPositionError = {
    type: "positionUnavailable";
  };
  export type SetGeolocationOverrideResult = EmptyResult;
  export type SetLocaleOverride = {
    method: "emulation.setLocaleOverride";
    params: Emulation.SetLocaleOverrideParameters;
  };
  export type SetLocaleOverrideParameters = {
    locale: string | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetLocaleOverrideResult = EmptyResult;
  export type SetMediaFeaturesOverride = {
    method: "emulation.setMediaFeaturesOverride";
    params: Emulation.SetMediaFeaturesOverrideParameters;
  };
  export type SetMediaFeaturesOverrideParameters = {
    features: Emulation.MediaFeatures | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type MediaFeatures = {
    "any-hover"?: "none" | "hover" | null;
    "any-pointer"?: "none" | "coarse" | "fine" | null;
    color?: JsUint | null;
    "color-gamut"?: "srgb" | "p3" | "rec2020" | null;
    "color-index"?: JsUint | null;
    "display-mode"?: "fullscreen" | "standalone" | "minimal-ui" | "browser" | "picture-in-picture" | null;
    "dynamic-range"?: "standard" | "high" | null;
    "environment-blending"?: "opaque" | "additive" | "subtractive" | null;
    "forced-colors"?: "none" | "active" | null;
    grid?: 0 | 1 | null;
    "horizontal-viewport-segments"?: JsUint | null;
    hover?: "none" | "hover" | null;
    "inverted-colors"?: "none" | "inverted" | null;
    monochrome?: JsUint | null;
    "nav-controls"?: "none" | "back" | null;
    "overflow-block"?: "none" | "scroll" | "optional-paged" | "paged" | null;
    "overflow-inline"?: "none" | "scroll" | null;
    pointer?: "none" | "coarse" | "fine" | null;
    "prefers-color-scheme"?: "light" | "dark" | null;
    "prefers-contrast"?: "no-preference" | "more" | "less" | "custom" | null;
    "prefers-reduced-data"?: "no-preference" | "reduce" | null;
    "prefers-reduced-motion"?: "no-preference" | "reduce" | null;
    "prefers-reduced-transparency"?: "no-preference" | "reduce" | null;
    scan?: "interlace" | "progressive" | null;
    scripting?: "none" | "initial-only" | "enabled" | null;
    update?: "none" | "slow" | "fast" | null;
    "vertical-viewport-segments"?: JsUint | null;
    "video-color-gamut"?: "srgb" | "p3" | "rec2020" | null;
    "video-dynamic-range"?: "standard" | "high" | null;
  };
  export type SetMediaFeaturesOverrideResult = EmptyResult;
  export type SetNetworkConditions = {
    method: "emulation.setNetworkConditions";
    params: Emulation.SetNetworkConditionsParameters;
  };
  export type SetNetworkConditionsParameters = {
    networkConditions: Emulation.NetworkConditions | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type NetworkConditions = Emulation.NetworkConditionsOffline;
  export type NetworkConditionsOffline = {
    type: "offline";
  };
  export type SetNetworkConditionsResult = EmptyResult;
  export type SetScreenSettingsOverride = {
    method: "emulation.setScreenSettingsOverride";
    params: Emulation.SetScreenSettingsOverrideParameters;
  };
  export type ScreenArea = {
    width: JsUint;
    height: JsUint;
  };
  export type SetScreenSettingsOverrideParameters = {
    screenArea: Emulation.ScreenArea | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetScreenSettingsOverrideResult = EmptyResult;
  export type SetScreenOrientationOverride = {
    method: "emulation.setScreenOrientationOverride";
    params: Emulation.SetScreenOrientationOverrideParameters;
  };
  export type ScreenOrientationNatural = "portrait" | "landscape";
  export type ScreenOrientationType = "portrait-primary" | "portrait-secondary" | "landscape-primary" | "landscape-secondary";
  export type ScreenOrientation = {
    natural: Emulation.ScreenOrientationNatural;
    type: Emulation.ScreenOrientationType;
  };
  export type SetScreenOrientationOverrideParameters = {
    screenOrientation: Emulation.ScreenOrientation | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetScreenOrientationOverrideResult = EmptyResult;
  export type SetUserAgentOverride = {
    method: "emulation.setUserAgentOverride";
    params: Emulation.SetUserAgentOverrideParameters;
  };
  export type SetUserAgentOverrideParameters = {
    userAgent: string | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetUserAgentOverrideResult = EmptyResult;
  export type SetViewportMetaOverride = {
    method: "emulation.setViewportMetaOverride";
    params: Emulation.SetViewportMetaOverrideParameters;
  };
  export type SetViewportMetaOverrideParameters = {
    viewportMeta: true | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetViewportMetaOverrideResult = EmptyResult;
  export type SetScriptingEnabled = {
    method: "emulation.setScriptingEnabled";
    params: Emulation.SetScriptingEnabledParameters;
  };
  export type SetScriptingEnabledParameters = {
    enabled: false | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetScriptingEnabledResult = EmptyResult;
  export type SetScrollbarTypeOverride = {
    method: "emulation.setScrollbarTypeOverride";
    params: Emulation.SetScrollbarTypeOverrideParameters;
  };
  export type SetScrollbarTypeOverrideParameters = {
    scrollbarType: "classic" | "overlay" | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetScrollbarTypeOverrideResult = EmptyResult;
  export type SetTimezoneOverride = {
    method: "emulation.setTimezoneOverride";
    params: Emulation.SetTimezoneOverrideParameters;
  };
  export type SetTimezoneOverrideParameters = {
    timezone: string | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetTimezoneOverrideResult = EmptyResult;
  export type SetTouchOverride = {
    method: "emulation.setTouchOverride";
    params: Emulation.SetTouchOverrideParameters;
  };
  export type SetTouchOverrideParameters = {
    maxTouchPoints: JsUint | null;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetTouchOverrideResult = EmptyResult;
}

export namespace Network {
  export type AuthChallenge = {
    scheme: string;
    realm: string;
  };
  export type AuthCredentials = {
    type: "password";
    username: string;
    password: string;
  };
  export type BaseParameters = {
    context: BrowsingContext.BrowsingContext | null;
    isBlocked: boolean;
    navigation: BrowsingContext.Navigation | null;
    redirectCount: JsUint;
    request: Network.RequestData;
    timestamp: JsUint;
    userContext?: Browser.UserContext | null;
    intercepts?: [Network.Intercept, ...Network.Intercept[]];
  };
  export type BytesValue = Network.StringValue | Network.Base64Value;
  export type StringValue = {
    type: "string";
    value: string;
  };
  export type Base64Value = {
    type: "base64";
    value: string;
  };
  export type Collector = string;
  export type CollectorType = "blob";
  export type SameSite = "strict" | "lax" | "none" | "default";
  export type Cookie = {
    name: string;
    value: Network.BytesValue;
    domain: string;
    path: string;
    size: JsUint;
    httpOnly: boolean;
    secure: boolean;
    sameSite: Network.SameSite;
    expiry?: JsUint;
  } & Extensible;
  export type CookieHeader = {
    name: string;
    value: Network.BytesValue;
  };
  export type DataType = "request" | "response";
  export type FetchTimingInfo = {
    timeOrigin: number;
    requestTime: number;
    redirectStart: number;
    redirectEnd: number;
    fetchStart: number;
    dnsStart: number;
    dnsEnd: number;
    connectStart: number;
    connectEnd: number;
    tlsStart: number;
    requestStart: number;
    responseStart: number;
    responseEnd: number;
  };
  export type Header = {
    name: string;
    value: Network.BytesValue;
  };
  export type Initiator = {
    columnNumber?: JsUint;
    lineNumber?: JsUint;
    request?: Network.Request;
    stackTrace?: Script.StackTrace;
    type?: "parser" | "script" | "preflight" | "other";
  };
  export type Intercept = string;
  export type Request = string;
  export type RequestData = {
    request: Network.Request;
    url: string;
    method: string;
    headers: Network.Header[];
    cookies: Network.Cookie[];
    headersSize: JsUint;
    bodySize: JsUint | null;
    destination: string;
    initiatorType: string | null;
    timings: Network.FetchTimingInfo;
  };
  export type ResponseContent = {
    size: JsUint;
  };
  export type ResponseData = {
    url: string;
    protocol: string;
    status: JsUint;
    statusText: string;
    fromCache: boolean;
    headers: Network.Header[];
    mimeType: string;
    bytesReceived: JsUint;
    headersSize: JsUint | null;
    bodySize: JsUint | null;
    content: Network.ResponseContent;
    authChallenges?: Network.AuthChallenge[];
  };
  export type SetCookieHeader = {
    name: string;
    value: Network.BytesValue;
    domain?: string;
    httpOnly?: boolean;
    expiry?: string;
    maxAge?: JsInt;
    path?: string;
    sameSite?: Network.SameSite;
    secure?: boolean;
  };
  export type UrlPattern = Network.UrlPatternPattern | Network.UrlPatternString;
  export type UrlPatternPattern = {
    type: "pattern";
    protocol?: string;
    hostname?: string;
    port?: string;
    pathname?: string;
    search?: string;
  };
  export type UrlPatternString = {
    type: "string";
    pattern: string;
  };
  export type AddDataCollector = {
    method: "network.addDataCollector";
    params: Network.AddDataCollectorParameters;
  };
  export type AddDataCollectorParameters = {
    dataTypes: [Network.DataType, ...Network.DataType[]];
    maxEncodedDataSize: JsUint;
    /** @defaultValue "blob" */
    collectorType?: Network.CollectorType;
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type AddDataCollectorResult = {
    collector: Network.Collector;
  };
  export type AddIntercept = {
    method: "network.addIntercept";
    params: Network.AddInterceptParameters;
  };
  export type AddInterceptParameters = {
    phases: [Network.InterceptPhase, ...Network.InterceptPhase[]];
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    urlPatterns?: Network.UrlPattern[];
  };
  export type InterceptPhase = "beforeRequestSent" | "responseStarted" | "authRequired";
  export type AddInterceptResult = {
    intercept: Network.Intercept;
  };
  export type ContinueRequest = {
    method: "network.continueRequest";
    params: Network.ContinueRequestParameters;
  };
  export type ContinueRequestParameters = {
    request: Network.Request;
    body?: Network.BytesValue;
    cookies?: Network.CookieHeader[];
    headers?: Network.Header[];
    method?: string;
    url?: string;
  };
  export type ContinueRequestResult = EmptyResult;
  export type ContinueResponse = {
    method: "network.continueResponse";
    params: Network.ContinueResponseParameters;
  };
  export type ContinueResponseParameters = {
    request: Network.Request;
    cookies?: Network.SetCookieHeader[];
    credentials?: Network.AuthCredentials;
    headers?: Network.Header[];
    reasonPhrase?: string;
    statusCode?: JsUint;
  };
  export type ContinueResponseResult = EmptyResult;
  export type ContinueWithAuth = {
    method: "network.continueWithAuth";
    params: Network.ContinueWithAuthParameters;
  };
  export type ContinueWithAuthParameters = {
    request: Network.Request;
  } & (Network.ContinueWithAuthCredentials | Network.ContinueWithAuthNoCredentials);
  export type ContinueWithAuthCredentials = {
    action: "provideCredentials";
    credentials: Network.AuthCredentials;
  };
  export type ContinueWithAuthNoCredentials = {
    action: "default" | "cancel";
  };
  export type ContinueWithAuthResult = EmptyResult;
  export type DisownData = {
    method: "network.disownData";
    params: Network.DisownDataParameters;
  };
  export type DisownDataParameters = {
    dataType: Network.DataType;
    collector: Network.Collector;
    request: Network.Request;
  };
  export type DisownDataResult = EmptyResult;
  export type FailRequest = {
    method: "network.failRequest";
    params: Network.FailRequestParameters;
  };
  export type FailRequestParameters = {
    request: Network.Request;
  };
  export type FailRequestResult = EmptyResult;
  export type GetData = {
    method: "network.getData";
    params: Network.GetDataParameters;
  };
  export type GetDataParameters = {
    dataType: Network.DataType;
    collector?: Network.Collector;
    /** @defaultValue false */
    disown?: boolean;
    request: Network.Request;
  };
  export type GetDataResult = {
    bytes: Network.BytesValue;
  };
  export type ProvideResponse = {
    method: "network.provideResponse";
    params: Network.ProvideResponseParameters;
  };
  export type ProvideResponseParameters = {
    request: Network.Request;
    body?: Network.BytesValue;
    cookies?: Network.SetCookieHeader[];
    headers?: Network.Header[];
    reasonPhrase?: string;
    statusCode?: JsUint;
  };
  export type ProvideResponseResult = EmptyResult;
  export type RemoveDataCollector = {
    method: "network.removeDataCollector";
    params: Network.RemoveDataCollectorParameters;
  };
  export type RemoveDataCollectorParameters = {
    collector: Network.Collector;
  };
  export type RemoveDataCollectorResult = EmptyResult;
  export type RemoveIntercept = {
    method: "network.removeIntercept";
    params: Network.RemoveInterceptParameters;
  };
  export type RemoveInterceptParameters = {
    intercept: Network.Intercept;
  };
  export type RemoveInterceptResult = EmptyResult;
  export type SetCacheBehavior = {
    method: "network.setCacheBehavior";
    params: Network.SetCacheBehaviorParameters;
  };
  export type SetCacheBehaviorParameters = {
    cacheBehavior: "default" | "bypass";
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
  };
  export type SetCacheBehaviorResult = EmptyResult;
  export type SetExtraHeaders = {
    method: "network.setExtraHeaders";
    params: Network.SetExtraHeadersParameters;
  };
  export type SetExtraHeadersParameters = {
    headers: Network.Header[];
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
  };
  export type SetExtraHeadersResult = EmptyResult;
  export type AuthRequired = {
    method: "network.authRequired";
    params: Network.AuthRequiredParameters;
  };
  export type AuthRequiredParameters = {
    response: Network.ResponseData;
  } & Network.BaseParameters;
  export type BeforeRequestSent = {
    method: "network.beforeRequestSent";
    params: Network.BeforeRequestSentParameters;
  };
  export type BeforeRequestSentParameters = {
    initiator?: Network.Initiator;
  } & Network.BaseParameters;
  export type FetchError = {
    method: "network.fetchError";
    params: Network.FetchErrorParameters;
  };
  export type FetchErrorParameters = {
    errorText: string;
  } & Network.BaseParameters;
  export type ResponseCompleted = {
    method: "network.responseCompleted";
    params: Network.ResponseCompletedParameters;
  };
  export type ResponseCompletedParameters = {
    response: Network.ResponseData;
  } & Network.BaseParameters;
  export type ResponseStarted = {
    method: "network.responseStarted";
    params: Network.ResponseStartedParameters;
  };
  export type ResponseStartedParameters = {
    response: Network.ResponseData;
  } & Network.BaseParameters;
}

export namespace Script {
  export type Channel = string;
  export type ChannelValue = {
    type: "channel";
    value: Script.ChannelProperties;
  };
  export type ChannelProperties = {
    channel: Script.Channel;
    serializationOptions?: Script.SerializationOptions;
    ownership?: Script.ResultOwnership;
  };
  export type EvaluateResult = Script.EvaluateResultSuccess | Script.EvaluateResultException;
  export type EvaluateResultSuccess = {
    type: "success";
    result: Script.RemoteValue;
    realm: Script.Realm;
  };
  export type EvaluateResultException = {
    type: "exception";
    exceptionDetails: Script.ExceptionDetails;
    realm: Script.Realm;
  };
  export type ExceptionDetails = {
    columnNumber: JsUint;
    exception: Script.RemoteValue;
    lineNumber: JsUint;
    stackTrace: Script.StackTrace;
    text: string;
  };
  export type Handle = string;
  export type InternalId = string;
  export type LocalValue = Script.RemoteReference | Script.PrimitiveProtocolValue | Script.ChannelValue | Script.ArrayLocalValue | Script.DateLocalValue | Script.MapLocalValue | Script.ObjectLocalValue | Script.RegExpLocalValue | Script.SetLocalValue;
  export type ListLocalValue = Script.LocalValue[];
  export type ArrayLocalValue = {
    type: "array";
    value: Script.ListLocalValue;
  };
  export type DateLocalValue = {
    type: "date";
    value: string;
  };
  export type MappingLocalValue = [Script.LocalValue | string, Script.LocalValue][];
  export type MapLocalValue = {
    type: "map";
    value: Script.MappingLocalValue;
  };
  export type ObjectLocalValue = {
    type: "object";
    value: Script.MappingLocalValue;
  };
  export type RegExpValue = {
    pattern: string;
    flags?: string;
  };
  export type RegExpLocalValue = {
    type: "regexp";
    value: Script.RegExpValue;
  };
  export type SetLocalValue = {
    type: "set";
    value: Script.ListLocalValue;
  };
  export type PreloadScript = string;
  export type Realm = string;
  export type PrimitiveProtocolValue = Script.UndefinedValue | Script.NullValue | Script.StringValue | Script.NumberValue | Script.BooleanValue | Script.BigIntValue;
  export type UndefinedValue = {
    type: "undefined";
  };
  export type NullValue = {
    type: "null";
  };
  export type StringValue = {
    type: "string";
    value: string;
  };
  export type SpecialNumber = "NaN" | "-0" | "Infinity" | "-Infinity";
  export type NumberValue = {
    type: "number";
    value: number | Script.SpecialNumber;
  };
  export type BooleanValue = {
    type: "boolean";
    value: boolean;
  };
  export type BigIntValue = {
    type: "bigint";
    value: string;
  };
  export type RealmInfo = Script.WindowRealmInfo | Script.DedicatedWorkerRealmInfo | Script.SharedWorkerRealmInfo | Script.ServiceWorkerRealmInfo | Script.WorkerRealmInfo | Script.PaintWorkletRealmInfo | Script.AudioWorkletRealmInfo | Script.WorkletRealmInfo;
  export type BaseRealmInfo = {
    realm: Script.Realm;
    origin: string;
  };
  export type WindowRealmInfo = {
    type: "window";
    context: BrowsingContext.BrowsingContext;
    userContext?: Browser.UserContext;
    sandbox?: string;
  } & Script.BaseRealmInfo;
  export type DedicatedWorkerRealmInfo = {
    type: "dedicated-worker";
    owners: [Script.Realm];
  } & Script.BaseRealmInfo;
  export type SharedWorkerRealmInfo = {
    type: "shared-worker";
  } & Script.BaseRealmInfo;
  export type ServiceWorkerRealmInfo = {
    type: "service-worker";
  } & Script.BaseRealmInfo;
  export type WorkerRealmInfo = {
    type: "worker";
  } & Script.BaseRealmInfo;
  export type PaintWorkletRealmInfo = {
    type: "paint-worklet";
  } & Script.BaseRealmInfo;
  export type AudioWorkletRealmInfo = {
    type: "audio-worklet";
  } & Script.BaseRealmInfo;
  export type WorkletRealmInfo = {
    type: "worklet";
  } & Script.BaseRealmInfo;
  export type RealmType = "window" | "dedicated-worker" | "shared-worker" | "service-worker" | "worker" | "paint-worklet" | "audio-worklet" | "worklet";
  export type RemoteReference = Script.SharedReference | Script.RemoteObjectReference;
  export type SharedReference = {
    sharedId: Script.SharedId;
    handle?: Script.Handle;
  } & Extensible;
  export type RemoteObjectReference = {
    handle: Script.Handle;
    sharedId?: Script.SharedId;
  } & Extensible;
  export type RemoteValue = Script.PrimitiveProtocolValue | Script.SymbolRemoteValue | Script.ArrayRemoteValue | Script.ObjectRemoteValue | Script.FunctionRemoteValue | Script.RegExpRemoteValue | Script.DateRemoteValue | Script.MapRemoteValue | Script.SetRemoteValue | Script.WeakMapRemoteValue | Script.WeakSetRemoteValue | Script.GeneratorRemoteValue | Script.ErrorRemoteValue | Script.ProxyRemoteValue | Script.PromiseRemoteValue | Script.TypedArrayRemoteValue | Script.ArrayBufferRemoteValue | Script.NodeListRemoteValue | Script.HTMLCollectionRemoteValue | Script.NodeRemoteValue | Script.WindowProxyRemoteValue;
  export type ListRemoteValue = Script.RemoteValue[];
  export type MappingRemoteValue = [Script.RemoteValue | string, Script.RemoteValue][];
  export type SymbolRemoteValue = {
    type: "symbol";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type ArrayRemoteValue = {
    type: "array";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.ListRemoteValue;
  };
  export type ObjectRemoteValue = {
    type: "object";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.MappingRemoteValue;
  };
  export type FunctionRemoteValue = {
    type: "function";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type RegExpRemoteValue = {
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  } & Script.RegExpLocalValue;
  export type DateRemoteValue = {
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  } & Script.DateLocalValue;
  export type MapRemoteValue = {
    type: "map";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.MappingRemoteValue;
  };
  export type SetRemoteValue = {
    type: "set";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.ListRemoteValue;
  };
  export type WeakMapRemoteValue = {
    type: "weakmap";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type WeakSetRemoteValue = {
    type: "weakset";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type GeneratorRemoteValue = {
    type: "generator";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type ErrorRemoteValue = {
    type: "error";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type ProxyRemoteValue = {
    type: "proxy";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type PromiseRemoteValue = {
    type: "promise";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type TypedArrayRemoteValue = {
    type: "typedarray";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type ArrayBufferRemoteValue = {
    type: "arraybuffer";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type NodeListRemoteValue = {
    type: "nodelist";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.ListRemoteValue;
  };
  export type HTMLCollectionRemoteValue = {
    type: "htmlcollection";
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.ListRemoteValue;
  };
  export type NodeRemoteValue = {
    type: "node";
    sharedId?: Script.SharedId;
    handle?: Script.Handle;
    internalId?: Script.InternalId;
    value?: Script.NodeProperties;
  };
  export type NodeProperties = {
    nodeType: JsUint;
    childNodeCount: JsUint;
    attributes?: { [key: string]: string };
    children?: Script.NodeRemoteValue[];
    localName?: string;
    mode?: "open" | "closed";
    namespaceURI?: string;
    nodeValue?: string;
    shadowRoot?: Script.NodeRemoteValue | null;
  };
  export type WindowProxyRemoteValue = {
    type: "window";
    value: Script.WindowProxyProperties;
    handle?: Script.Handle;
    internalId?: Script.InternalId;
  };
  export type WindowProxyProperties = {
    context: BrowsingContext.BrowsingContext;
  };
  export type ResultOwnership = "root" | "none";
  export type SerializationOptions = {
    /** @defaultValue 0 */
    maxDomDepth?: JsUint | null;
    /** @defaultValue null */
    maxObjectDepth?: JsUint | null;
    /** @defaultValue "none" */
    includeShadowTree?: "none" | "open" | "all";
  };
  export type SharedId = string;
  export type StackFrame = {
    columnNumber: JsUint;
    functionName: string;
    lineNumber: JsUint;
    url: string;
  };
  export type StackTrace = {
    callFrames: Script.StackFrame[];
  };
  export type Source = {
    realm: Script.Realm;
    context?: BrowsingContext.BrowsingContext;
    userContext?: Browser.UserContext;
  };
  export type RealmTarget = {
    realm: Script.Realm;
  };
  export type ContextTarget = {
    context: BrowsingContext.BrowsingContext;
    sandbox?: string;
  };
  export type Target = Script.ContextTarget | Script.RealmTarget;
  export type AddPreloadScript = {
    method: "script.addPreloadScript";
    params: Script.AddPreloadScriptParameters;
  };
  export type AddPreloadScriptParameters = {
    functionDeclaration: string;
    arguments?: Script.ChannelValue[];
    contexts?: [BrowsingContext.BrowsingContext, ...BrowsingContext.BrowsingContext[]];
    userContexts?: [Browser.UserContext, ...Browser.UserContext[]];
    sandbox?: string;
  };
  export type AddPreloadScriptResult = {
    script: Script.PreloadScript;
  };
  export type Disown = {
    method: "script.disown";
    params: Script.DisownParameters;
  };
  export type DisownParameters = {
    handles: Script.Handle[];
    target: Script.Target;
  };
  export type DisownResult = EmptyResult;
  export type CallFunction = {
    method: "script.callFunction";
    params: Script.CallFunctionParameters;
  };
  export type CallFunctionParameters = {
    functionDeclaration: string;
    awaitPromise: boolean;
    target: Script.Target;
    arguments?: Script.LocalValue[];
    resultOwnership?: Script.ResultOwnership;
    serializationOptions?: Script.SerializationOptions;
    this?: Script.LocalValue;
    /** @defaultValue false */
    userActivation?: boolean;
  };
  export type CallFunctionResult = Script.EvaluateResult;
  export type Evaluate = {
    method: "script.evaluate";
    params: Script.EvaluateParameters;
  };
  export type EvaluateParameters = {
    expression: string;
    target: Script.Target;
    awaitPromise: boolean;
    resultOwnership?: Script.ResultOwnership;
    serializationOptions?: Script.SerializationOptions;
    /** @defaultValue false */
    userActivation?: boolean;
  };
  export type GetRealms = {
    method: "script.getRealms";
    params: Script.GetRealmsParameters;
  };
  export type GetRealmsParameters = {
    context?: BrowsingContext.BrowsingContext;
    type?: Script.RealmType;
  };
  export type GetRealmsResult = {
    realms: Script.RealmInfo[];
  };
  export type RemovePreloadScript = {
    method: "script.removePreloadScript";
    params: Script.RemovePreloadScriptParameters;
  };
  export type RemovePreloadScriptParameters = {
    script: Script.PreloadScript;
  };
  export type RemovePreloadScriptResult = EmptyResult;
  export type Message = {
    method: "script.message";
    params: Script.MessageParameters;
  };
  export type MessageParameters = {
    channel: Script.Channel;
    data: Script.RemoteValue;
    source: Script.Source;
  };
  export type RealmCreated = {
    method: "script.realmCreated";
    params: Script.RealmInfo;
  };
  export type RealmDestroyed = {
    method: "script.realmDestroyed";
    params: Script.RealmDestroyedParameters;
  };
  export type RealmDestroyedParameters = {
    realm: Script.Realm;
  };
}

export namespace Storage {
  export type PartitionKey = {
    userContext?: string;
    sourceOrigin?: string;
  } & Extensible;
  export type GetCookies = {
    method: "storage.getCookies";
    params: Storage.GetCookiesParameters;
  };
  export type CookieFilter = {
    name?: string;
    value?: Network.BytesValue;
    domain?: string;
    path?: string;
    size?: JsUint;
    httpOnly?: boolean;
    secure?: boolean;
    sameSite?: Network.SameSite;
    expiry?: JsUint;
  } & Extensible;
  export type BrowsingContextPartitionDescriptor = {
    type: "context";
    context: BrowsingContext.BrowsingContext;
  };
  export type StorageKeyPartitionDescriptor = {
    type: "storageKey";
    userContext?: string;
    sourceOrigin?: string;
  } & Extensible;
  export type PartitionDescriptor = Storage.BrowsingContextPartitionDescriptor | Storage.StorageKeyPartitionDescriptor;
  export type GetCookiesParameters = {
    filter?: Storage.CookieFilter;
    partition?: Storage.PartitionDescriptor;
  };
  export type GetCookiesResult = {
    cookies: Network.Cookie[];
    partitionKey: Storage.PartitionKey;
  };
  export type SetCookie = {
    method: "storage.setCookie";
    params: Storage.SetCookieParameters;
  };
  export type PartialCookie = {
    name: string;
    value: Network.BytesValue;
    domain: string;
    path?: string;
    httpOnly?: boolean;
    secure?: boolean;
    sameSite?: Network.SameSite;
    expiry?: JsUint;
  } & Extensible;
  export type SetCookieParameters = {
    cookie: Storage.PartialCookie;
    partition?: Storage.PartitionDescriptor;
  };
  export type SetCookieResult = {
    partitionKey: Storage.PartitionKey;
  };
  export type DeleteCookies = {
    method: "storage.deleteCookies";
    params: Storage.DeleteCookiesParameters;
  };
  export type DeleteCookiesParameters = {
    filter?: Storage.CookieFilter;
    partition?: Storage.PartitionDescriptor;
  };
  export type DeleteCookiesResult = {
    partitionKey: Storage.PartitionKey;
  };
}

export namespace Log {
  export type Level = "debug" | "info" | "warn" | "error";
  export type Entry = Log.GenericLogEntry | Log.ConsoleLogEntry | Log.JavascriptLogEntry;
  export type BaseLogEntry = {
    level: Log.Level;
    source: Script.Source;
    text: string | null;
    timestamp: JsUint;
    stackTrace?: Script.StackTrace;
  };
  export type GenericLogEntry = {
    type: string;
  } & Log.BaseLogEntry;
  export type ConsoleLogEntry = {
    type: "console";
    method: string;
    args: Script.RemoteValue[];
  } & Log.BaseLogEntry;
  export type JavascriptLogEntry = {
    type: "javascript";
  } & Log.BaseLogEntry;
  export type EntryAdded = {
    method: "log.entryAdded";
    params: Log.Entry;
  };
}

export namespace Input {
  export type ElementOrigin = {
    type: "element";
    element: Script.SharedReference;
  };
  export type PerformActions = {
    method: "input.performActions";
    params: Input.PerformActionsParameters;
  };
  export type PerformActionsParameters = {
    context: BrowsingContext.BrowsingContext;
    actions: Input.SourceActions[];
  };
  export type SourceActions = Input.NoneSourceActions | Input.KeySourceActions | Input.PointerSourceActions | Input.WheelSourceActions;
  export type NoneSourceActions = {
    type: "none";
    id: string;
    actions: Input.NoneSourceAction[];
  };
  export type NoneSourceAction = Input.PauseAction;
  export type KeySourceActions = {
    type: "key";
    id: string;
    actions: Input.KeySourceAction[];
  };
  export type KeySourceAction = Input.PauseAction | Input.KeyDownAction | Input.KeyUpAction;
  export type PointerSourceActions = {
    type: "pointer";
    id: string;
    parameters?: Input.PointerParameters;
    actions: Input.PointerSourceAction[];
  };
  export type PointerType = "mouse" | "pen" | "touch";
  export type PointerParameters = {
    /** @defaultValue "mouse" */
    pointerType?: Input.PointerType;
  };
  export type PointerSourceAction = Input.PauseAction | Input.PointerDownAction | Input.PointerUpAction | Input.PointerMoveAction;
  export type WheelSourceActions = {
    type: "wheel";
    id: string;
    actions: Input.WheelSourceAction[];
  };
  export type WheelSourceAction = Input.PauseAction | Input.WheelScrollAction;
  export type PauseAction = {
    type: "pause";
    duration?: JsUint;
  };
  export type KeyDownAction = {
    type: "keyDown";
    value: string;
  };
  export type KeyUpAction = {
    type: "keyUp";
    value: string;
  };
  export type PointerUpAction = {
    type: "pointerUp";
    button: JsUint;
  };
  export type PointerDownAction = {
    type: "pointerDown";
    button: JsUint;
  } & Input.PointerCommonProperties;
  export type PointerMoveAction = {
    type: "pointerMove";
    x: number;
    y: number;
    duration?: JsUint;
    origin?: Input.Origin;
  } & Input.PointerCommonProperties;
  export type WheelScrollAction = {
    type: "scroll";
    x: JsInt;
    y: JsInt;
    deltaX: JsInt;
    deltaY: JsInt;
    duration?: JsUint;
    /** @defaultValue "viewport" */
    origin?: Input.Origin;
  };
  export type PointerCommonProperties = {
    width?: JsUint;
    height?: JsUint;
    pressure?: number;
    tangentialPressure?: number;
    twist?: number;
    altitudeAngle?: number;
    azimuthAngle?: number;
  };
  export type Origin = "viewport" | "pointer" | Input.ElementOrigin;
  export type PerformActionsResult = EmptyResult;
  export type ReleaseActions = {
    method: "input.releaseActions";
    params: Input.ReleaseActionsParameters;
  };
  export type ReleaseActionsParameters = {
    context: BrowsingContext.BrowsingContext;
  };
  export type ReleaseActionsResult = EmptyResult;
  export type SetFiles = {
    method: "input.setFiles";
    params: Input.SetFilesParameters;
  };
  export type SetFilesParameters = {
    context: BrowsingContext.BrowsingContext;
    element: Script.SharedReference;
    files: string[];
  };
  export type SetFilesResult = EmptyResult;
  export type FileDialogOpened = {
    method: "input.fileDialogOpened";
    params: Input.FileDialogInfo;
  };
  export type FileDialogInfo = {
    context: BrowsingContext.BrowsingContext;
    userContext?: Browser.UserContext;
    element?: Script.SharedReference;
    multiple: boolean;
  };
}

export namespace WebExtension {
  export type Extension = string;
  export type Install = {
    method: "webExtension.install";
    params: WebExtension.InstallParameters;
  };
  export type InstallParameters = {
    extensionData: WebExtension.ExtensionData;
  };
  export type ExtensionData = WebExtension.ExtensionArchivePath | WebExtension.ExtensionBase64Encoded | WebExtension.ExtensionPath;
  export type ExtensionPath = {
    type: "path";
    path: string;
  };
  export type ExtensionArchivePath = {
    type: "archivePath";
    path: string;
  };
  export type ExtensionBase64Encoded = {
    type: "base64";
    value: string;
  };
  export type InstallResult = {
    extension: WebExtension.Extension;
  };
  export type Uninstall = {
    method: "webExtension.uninstall";
    params: WebExtension.UninstallParameters;
  };
  export type UninstallParameters = {
    extension: WebExtension.Extension;
  };
  export type UninstallResult = EmptyResult;
}

export namespace Permissions {
  export type SetPermission = {
    method: "permissions.setPermission";
    params: Permissions.SetPermissionParameters;
  };
  export type SetPermissionParameters = {
    descriptor: {
      name: string;
    };
    state: "granted" | "denied" | "prompt";
    origin: string;
    embeddedOrigin?: string;
    userContext?: string;
  };
  export type SetPermissionResult = object;
}
