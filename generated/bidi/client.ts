// Generated from the WebDriver BiDi CDDL with SHA-256 515378a4ebdbd3a525fb7ce0753364ee3fe6a14afae65ef75725faf41237c4f0. Do not edit: run `npm run codegen -- --cddl <file or URL>`.
import type * as Bidi from "./types.ts";
import type { ProtocolChannel, SendOptions } from "../../src/protocol/channel.ts";
import { createProtocolClient, type DomainEvents, type NoParams } from "../../src/protocol/client.ts";

export function createBidiClient(channel: ProtocolChannel): BidiClient {
  return createProtocolClient(channel, {}) as BidiClient;
}

export interface BidiClient {
  readonly browser: BrowserDomain;
  readonly browsingContext: BrowsingContextDomain;
  readonly emulation: EmulationDomain;
  readonly input: InputDomain;
  readonly log: LogDomain;
  readonly network: NetworkDomain;
  readonly permissions: PermissionsDomain;
  readonly script: ScriptDomain;
  readonly session: SessionDomain;
  readonly storage: StorageDomain;
  readonly webExtension: WebExtensionDomain;
}

export interface BrowserDomain {
  close(params?: Bidi.EmptyParams, options?: SendOptions): Promise<Bidi.Browser.CloseResult>;
  createUserContext(params?: Bidi.Browser.CreateUserContextParameters, options?: SendOptions): Promise<Bidi.Browser.CreateUserContextResult>;
  getClientWindows(params?: Bidi.EmptyParams, options?: SendOptions): Promise<Bidi.Browser.GetClientWindowsResult>;
  getUserContexts(params?: Bidi.EmptyParams, options?: SendOptions): Promise<Bidi.Browser.GetUserContextsResult>;
  removeUserContext(params: Bidi.Browser.RemoveUserContextParameters, options?: SendOptions): Promise<Bidi.Browser.RemoveUserContextResult>;
  setClientWindowState(params: Bidi.Browser.SetClientWindowStateParameters, options?: SendOptions): Promise<Bidi.Browser.SetClientWindowStateResult>;
  setDownloadBehavior(params: Bidi.Browser.SetDownloadBehaviorParameters, options?: SendOptions): Promise<Bidi.Browser.SetDownloadBehaviorResult>;
}

export interface BrowsingContextDomain extends DomainEvents<BrowsingContextEvents> {
  activate(params: Bidi.BrowsingContext.ActivateParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.ActivateResult>;
  captureScreenshot(params: Bidi.BrowsingContext.CaptureScreenshotParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.CaptureScreenshotResult>;
  close(params: Bidi.BrowsingContext.CloseParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.CloseResult>;
  create(params: Bidi.BrowsingContext.CreateParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.CreateResult>;
  getTree(params?: Bidi.BrowsingContext.GetTreeParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.GetTreeResult>;
  handleUserPrompt(params: Bidi.BrowsingContext.HandleUserPromptParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.HandleUserPromptResult>;
  locateNodes(params: Bidi.BrowsingContext.LocateNodesParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.LocateNodesResult>;
  navigate(params: Bidi.BrowsingContext.NavigateParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.NavigateResult>;
  print(params: Bidi.BrowsingContext.PrintParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.PrintResult>;
  reload(params: Bidi.BrowsingContext.ReloadParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.ReloadResult>;
  setBypassCSP(params: Bidi.BrowsingContext.SetBypassCSPParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.SetBypassCSPResult>;
  setViewport(params?: Bidi.BrowsingContext.SetViewportParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.SetViewportResult>;
  startScreencast(params: Bidi.BrowsingContext.StartScreencastParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.StartScreencastResult>;
  stopScreencast(params: Bidi.BrowsingContext.StopScreencastParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.StopScreencastResult>;
  traverseHistory(params: Bidi.BrowsingContext.TraverseHistoryParameters, options?: SendOptions): Promise<Bidi.BrowsingContext.TraverseHistoryResult>;
}

export interface BrowsingContextEvents {
  contextCreated: Bidi.BrowsingContext.Info;
  contextDestroyed: Bidi.BrowsingContext.Info;
  domContentLoaded: Bidi.BrowsingContext.NavigationInfo;
  downloadEnd: Bidi.BrowsingContext.DownloadEndParams;
  downloadWillBegin: Bidi.BrowsingContext.DownloadWillBeginParams;
  fragmentNavigated: Bidi.BrowsingContext.NavigationInfo;
  historyUpdated: Bidi.BrowsingContext.HistoryUpdatedParameters;
  load: Bidi.BrowsingContext.NavigationInfo;
  navigationAborted: Bidi.BrowsingContext.NavigationInfo;
  navigationCommitted: Bidi.BrowsingContext.NavigationInfo;
  navigationFailed: Bidi.BrowsingContext.NavigationInfo;
  navigationStarted: Bidi.BrowsingContext.NavigationInfo;
  userPromptClosed: Bidi.BrowsingContext.UserPromptClosedParameters;
  userPromptOpened: Bidi.BrowsingContext.UserPromptOpenedParameters;
}

export interface EmulationDomain {
  setForcedColorsModeThemeOverride(params: Bidi.Emulation.SetForcedColorsModeThemeOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetForcedColorsModeThemeOverrideResult>;
  setGeolocationOverride(params: Bidi.Emulation.SetGeolocationOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetGeolocationOverrideResult>;
  setLocaleOverride(params: Bidi.Emulation.SetLocaleOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetLocaleOverrideResult>;
  setMediaFeaturesOverride(params: Bidi.Emulation.SetMediaFeaturesOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetMediaFeaturesOverrideResult>;
  setNetworkConditions(params: Bidi.Emulation.SetNetworkConditionsParameters, options?: SendOptions): Promise<Bidi.Emulation.SetNetworkConditionsResult>;
  setScreenOrientationOverride(params: Bidi.Emulation.SetScreenOrientationOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetScreenOrientationOverrideResult>;
  setScreenSettingsOverride(params: Bidi.Emulation.SetScreenSettingsOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetScreenSettingsOverrideResult>;
  setScriptingEnabled(params: Bidi.Emulation.SetScriptingEnabledParameters, options?: SendOptions): Promise<Bidi.Emulation.SetScriptingEnabledResult>;
  setScrollbarTypeOverride(params: Bidi.Emulation.SetScrollbarTypeOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetScrollbarTypeOverrideResult>;
  setTimezoneOverride(params: Bidi.Emulation.SetTimezoneOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetTimezoneOverrideResult>;
  setTouchOverride(params: Bidi.Emulation.SetTouchOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetTouchOverrideResult>;
  setUserAgentOverride(params: Bidi.Emulation.SetUserAgentOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetUserAgentOverrideResult>;
  setViewportMetaOverride(params: Bidi.Emulation.SetViewportMetaOverrideParameters, options?: SendOptions): Promise<Bidi.Emulation.SetViewportMetaOverrideResult>;
}

export interface InputDomain extends DomainEvents<InputEvents> {
  performActions(params: Bidi.Input.PerformActionsParameters, options?: SendOptions): Promise<Bidi.Input.PerformActionsResult>;
  releaseActions(params: Bidi.Input.ReleaseActionsParameters, options?: SendOptions): Promise<Bidi.Input.ReleaseActionsResult>;
  setFiles(params: Bidi.Input.SetFilesParameters, options?: SendOptions): Promise<Bidi.Input.SetFilesResult>;
}

export interface InputEvents {
  fileDialogOpened: Bidi.Input.FileDialogInfo;
}

export interface LogDomain extends DomainEvents<LogEvents> {
}

export interface LogEvents {
  entryAdded: Bidi.Log.Entry;
}

export interface NetworkDomain extends DomainEvents<NetworkEvents> {
  addDataCollector(params: Bidi.Network.AddDataCollectorParameters, options?: SendOptions): Promise<Bidi.Network.AddDataCollectorResult>;
  addIntercept(params: Bidi.Network.AddInterceptParameters, options?: SendOptions): Promise<Bidi.Network.AddInterceptResult>;
  continueRequest(params: Bidi.Network.ContinueRequestParameters, options?: SendOptions): Promise<Bidi.Network.ContinueRequestResult>;
  continueResponse(params: Bidi.Network.ContinueResponseParameters, options?: SendOptions): Promise<Bidi.Network.ContinueResponseResult>;
  continueWithAuth(params: Bidi.Network.ContinueWithAuthParameters, options?: SendOptions): Promise<Bidi.Network.ContinueWithAuthResult>;
  disownData(params: Bidi.Network.DisownDataParameters, options?: SendOptions): Promise<Bidi.Network.DisownDataResult>;
  failRequest(params: Bidi.Network.FailRequestParameters, options?: SendOptions): Promise<Bidi.Network.FailRequestResult>;
  getData(params: Bidi.Network.GetDataParameters, options?: SendOptions): Promise<Bidi.Network.GetDataResult>;
  provideResponse(params: Bidi.Network.ProvideResponseParameters, options?: SendOptions): Promise<Bidi.Network.ProvideResponseResult>;
  removeDataCollector(params: Bidi.Network.RemoveDataCollectorParameters, options?: SendOptions): Promise<Bidi.Network.RemoveDataCollectorResult>;
  removeIntercept(params: Bidi.Network.RemoveInterceptParameters, options?: SendOptions): Promise<Bidi.Network.RemoveInterceptResult>;
  setCacheBehavior(params: Bidi.Network.SetCacheBehaviorParameters, options?: SendOptions): Promise<Bidi.Network.SetCacheBehaviorResult>;
  setExtraHeaders(params: Bidi.Network.SetExtraHeadersParameters, options?: SendOptions): Promise<Bidi.Network.SetExtraHeadersResult>;
}

export interface NetworkEvents {
  authRequired: Bidi.Network.AuthRequiredParameters;
  beforeRequestSent: Bidi.Network.BeforeRequestSentParameters;
  fetchError: Bidi.Network.FetchErrorParameters;
  responseCompleted: Bidi.Network.ResponseCompletedParameters;
  responseStarted: Bidi.Network.ResponseStartedParameters;
}

export interface PermissionsDomain {
  setPermission(params: Bidi.Permissions.SetPermissionParameters, options?: SendOptions): Promise<Bidi.Permissions.SetPermissionResult>;
}

export interface ScriptDomain extends DomainEvents<ScriptEvents> {
  addPreloadScript(params: Bidi.Script.AddPreloadScriptParameters, options?: SendOptions): Promise<Bidi.Script.AddPreloadScriptResult>;
  callFunction(params: Bidi.Script.CallFunctionParameters, options?: SendOptions): Promise<Bidi.Script.CallFunctionResult>;
  disown(params: Bidi.Script.DisownParameters, options?: SendOptions): Promise<Bidi.Script.DisownResult>;
  evaluate(params: Bidi.Script.EvaluateParameters, options?: SendOptions): Promise<Bidi.Script.EvaluateResult>;
  getRealms(params?: Bidi.Script.GetRealmsParameters, options?: SendOptions): Promise<Bidi.Script.GetRealmsResult>;
  removePreloadScript(params: Bidi.Script.RemovePreloadScriptParameters, options?: SendOptions): Promise<Bidi.Script.RemovePreloadScriptResult>;
}

export interface ScriptEvents {
  message: Bidi.Script.MessageParameters;
  realmCreated: Bidi.Script.RealmInfo;
  realmDestroyed: Bidi.Script.RealmDestroyedParameters;
}

export interface SessionDomain {
  end(params?: Bidi.EmptyParams, options?: SendOptions): Promise<Bidi.Session.EndResult>;
  "new"(params: Bidi.Session.NewParameters, options?: SendOptions): Promise<Bidi.Session.NewResult>;
  status(params?: Bidi.EmptyParams, options?: SendOptions): Promise<Bidi.Session.StatusResult>;
  subscribe(params: Bidi.Session.SubscribeParameters, options?: SendOptions): Promise<Bidi.Session.SubscribeResult>;
  unsubscribe(params: Bidi.Session.UnsubscribeParameters, options?: SendOptions): Promise<Bidi.Session.UnsubscribeResult>;
}

export interface StorageDomain {
  deleteCookies(params?: Bidi.Storage.DeleteCookiesParameters, options?: SendOptions): Promise<Bidi.Storage.DeleteCookiesResult>;
  getCookies(params?: Bidi.Storage.GetCookiesParameters, options?: SendOptions): Promise<Bidi.Storage.GetCookiesResult>;
  setCookie(params: Bidi.Storage.SetCookieParameters, options?: SendOptions): Promise<Bidi.Storage.SetCookieResult>;
}

export interface WebExtensionDomain {
  install(params: Bidi.WebExtension.InstallParameters, options?: SendOptions): Promise<Bidi.WebExtension.InstallResult>;
  uninstall(params: Bidi.WebExtension.UninstallParameters, options?: SendOptions): Promise<Bidi.WebExtension.UninstallResult>;
}
