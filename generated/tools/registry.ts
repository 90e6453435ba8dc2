// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { Formatter, Handler, LoadedTool } from "../../src/engine/dispatch/tool-handler.ts";
import type { ToolName } from "./types.ts";
export const registry: Record<ToolName, () => Promise<LoadedTool>> = {
  list_pages: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).listPages,
    handler: (await import("../../tools/core/pages.ts")).listPages satisfies Handler<"list_pages">,
    text: (await import("../../tools/core/pages.ts")).listPagesText satisfies Formatter<"list_pages">,
  }),
  new_page: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).newPage,
    handler: (await import("../../tools/core/navigate.ts")).newPage satisfies Handler<"new_page">,
    text: (await import("../../tools/core/navigate.ts")).newPageText satisfies Formatter<"new_page">,
  }),
  close_page: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).closePage,
    handler: (await import("../../tools/core/pages.ts")).closePage satisfies Handler<"close_page">,
    text: (await import("../../tools/core/pages.ts")).closePageText satisfies Formatter<"close_page">,
  }),
  select_page: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).selectPage,
    handler: (await import("../../tools/core/pages.ts")).selectPage satisfies Handler<"select_page">,
    text: (await import("../../tools/core/pages.ts")).selectPageText satisfies Formatter<"select_page">,
  }),
  navigate_page: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).navigatePage,
    handler: (await import("../../tools/core/navigate.ts")).navigatePage satisfies Handler<"navigate_page">,
    text: (await import("../../tools/core/navigate.ts")).navigatePageText satisfies Formatter<"navigate_page">,
  }),
  take_snapshot: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).takeSnapshot,
    handler: (await import("../../tools/core/snapshot.ts")).takeSnapshot satisfies Handler<"take_snapshot">,
    text: (await import("../../tools/core/snapshot.ts")).takeSnapshotText satisfies Formatter<"take_snapshot">,
  }),
  get_text: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).getText,
    handler: (await import("../../tools/core/text.ts")).getText satisfies Handler<"get_text">,
    text: (await import("../../tools/core/text.ts")).getTextText satisfies Formatter<"get_text">,
  }),
  click: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).click,
    handler: (await import("../../tools/core/click.ts")).click satisfies Handler<"click">,
    text: (await import("../../tools/core/click.ts")).clickText satisfies Formatter<"click">,
  }),
  fill: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).fill,
    handler: (await import("../../tools/core/fill.ts")).fill satisfies Handler<"fill">,
    text: (await import("../../tools/core/fill.ts")).fillText satisfies Formatter<"fill">,
  }),
  type_text: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).typeText,
    handler: (await import("../../tools/core/type-text.ts")).typeText satisfies Handler<"type_text">,
    text: (await import("../../tools/core/type-text.ts")).typeTextText satisfies Formatter<"type_text">,
  }),
  wait_for: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).waitFor,
    handler: (await import("../../tools/core/wait.ts")).waitFor satisfies Handler<"wait_for">,
    text: (await import("../../tools/core/wait.ts")).waitForText satisfies Formatter<"wait_for">,
  }),
  evaluate_script: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).evaluateScript,
    handler: (await import("../../tools/core/evaluate.ts")).evaluateScript satisfies Handler<"evaluate_script">,
    text: (await import("../../tools/core/evaluate.ts")).evaluateScriptText satisfies Formatter<"evaluate_script">,
  }),
  take_screenshot: async () => ({
    definition: (await import("../../tools/core/definitions.ts")).takeScreenshot,
    handler: (await import("../../tools/core/screenshot.ts")).takeScreenshot satisfies Handler<"take_screenshot">,
    text: (await import("../../tools/core/screenshot.ts")).takeScreenshotText satisfies Formatter<"take_screenshot">,
  }),
  hover: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).hover,
    handler: (await import("../../tools/input/pointer.ts")).hover satisfies Handler<"hover">,
    text: (await import("../../tools/input/pointer.ts")).hoverText satisfies Formatter<"hover">,
  }),
  drag: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).drag,
    handler: (await import("../../tools/input/pointer.ts")).drag satisfies Handler<"drag">,
    text: (await import("../../tools/input/pointer.ts")).dragText satisfies Formatter<"drag">,
  }),
  scroll: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).scroll,
    handler: (await import("../../tools/input/scroll.ts")).scroll satisfies Handler<"scroll">,
    text: (await import("../../tools/input/scroll.ts")).scrollText satisfies Formatter<"scroll">,
  }),
  dispatch_mouse: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).dispatchMouse,
    handler: (await import("../../tools/input/pointer.ts")).dispatchMouse satisfies Handler<"dispatch_mouse">,
    text: (await import("../../tools/input/pointer.ts")).dispatchMouseText satisfies Formatter<"dispatch_mouse">,
  }),
  press_key: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).pressKey,
    handler: (await import("../../tools/input/keys.ts")).pressKey satisfies Handler<"press_key">,
    text: (await import("../../tools/input/keys.ts")).pressKeyText satisfies Formatter<"press_key">,
  }),
  fill_form: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).fillForm,
    handler: (await import("../../tools/input/forms.ts")).fillForm satisfies Handler<"fill_form">,
    text: (await import("../../tools/input/forms.ts")).fillFormText satisfies Formatter<"fill_form">,
  }),
  select_option: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).selectOption,
    handler: (await import("../../tools/input/forms.ts")).selectOption satisfies Handler<"select_option">,
    text: (await import("../../tools/input/forms.ts")).selectOptionText satisfies Formatter<"select_option">,
  }),
  upload_file: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).uploadFile,
    handler: (await import("../../tools/input/forms.ts")).uploadFile satisfies Handler<"upload_file">,
    text: (await import("../../tools/input/forms.ts")).uploadFileText satisfies Formatter<"upload_file">,
  }),
  focus_emulation: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).focusEmulation,
    handler: (await import("../../tools/input/focus.ts")).focusEmulation satisfies Handler<"focus_emulation">,
    text: (await import("../../tools/input/focus.ts")).focusEmulationText satisfies Formatter<"focus_emulation">,
  }),
  click_focus_gated: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).clickFocusGated,
    handler: (await import("../../tools/input/focus.ts")).clickFocusGated satisfies Handler<"click_focus_gated">,
    text: (await import("../../tools/input/focus.ts")).clickFocusGatedText satisfies Formatter<"click_focus_gated">,
  }),
  handle_dialog: async () => ({
    definition: (await import("../../tools/input/definitions.ts")).handleDialog,
    handler: (await import("../../tools/input/dialog.ts")).handleDialog satisfies Handler<"handle_dialog">,
    text: (await import("../../tools/input/dialog.ts")).handleDialogText satisfies Formatter<"handle_dialog">,
  }),
  browser_status: async () => ({
    definition: (await import("../../tools/browser/definitions.ts")).browserStatus,
    handler: (await import("../../tools/browser/handlers.ts")).browserStatus satisfies Handler<"browser_status">,
    text: (await import("../../tools/browser/handlers.ts")).browserStatusText satisfies Formatter<"browser_status">,
  }),
  release_browser: async () => ({
    definition: (await import("../../tools/browser/definitions.ts")).releaseBrowser,
    handler: (await import("../../tools/browser/handlers.ts")).releaseBrowser satisfies Handler<"release_browser">,
    text: (await import("../../tools/browser/handlers.ts")).releaseBrowserText satisfies Formatter<"release_browser">,
  }),
  list_console_messages: async () => ({
    definition: (await import("../../tools/console/definitions.ts")).listConsoleMessages,
    handler: (await import("../../tools/console/messages.ts")).listConsoleMessages satisfies Handler<"list_console_messages">,
    text: (await import("../../tools/console/messages.ts")).listConsoleMessagesText satisfies Formatter<"list_console_messages">,
  }),
  get_console_message: async () => ({
    definition: (await import("../../tools/console/definitions.ts")).getConsoleMessage,
    handler: (await import("../../tools/console/messages.ts")).getConsoleMessage satisfies Handler<"get_console_message">,
    text: (await import("../../tools/console/messages.ts")).getConsoleMessageText satisfies Formatter<"get_console_message">,
  }),
  list_cookies: async () => ({
    definition: (await import("../../tools/cookies/definitions.ts")).listCookies,
    handler: (await import("../../tools/cookies/cookies.ts")).listCookies satisfies Handler<"list_cookies">,
    text: (await import("../../tools/cookies/cookies.ts")).listCookiesText satisfies Formatter<"list_cookies">,
  }),
  set_cookie: async () => ({
    definition: (await import("../../tools/cookies/definitions.ts")).setCookie,
    handler: (await import("../../tools/cookies/cookies.ts")).setCookie satisfies Handler<"set_cookie">,
    text: (await import("../../tools/cookies/cookies.ts")).setCookieText satisfies Formatter<"set_cookie">,
  }),
  delete_cookies: async () => ({
    definition: (await import("../../tools/cookies/definitions.ts")).deleteCookies,
    handler: (await import("../../tools/cookies/cookies.ts")).deleteCookies satisfies Handler<"delete_cookies">,
    text: (await import("../../tools/cookies/cookies.ts")).deleteCookiesText satisfies Formatter<"delete_cookies">,
  }),
  save_state: async () => ({
    definition: (await import("../../tools/cookies/definitions.ts")).saveState,
    handler: (await import("../../tools/cookies/state.ts")).saveState satisfies Handler<"save_state">,
    text: (await import("../../tools/cookies/state.ts")).saveStateText satisfies Formatter<"save_state">,
  }),
  load_state: async () => ({
    definition: (await import("../../tools/cookies/definitions.ts")).loadState,
    handler: (await import("../../tools/cookies/state.ts")).loadState satisfies Handler<"load_state">,
    text: (await import("../../tools/cookies/state.ts")).loadStateText satisfies Formatter<"load_state">,
  }),
  emulate: async () => ({
    definition: (await import("../../tools/emulation/definitions.ts")).emulate,
    handler: (await import("../../tools/emulation/handlers.ts")).emulate satisfies Handler<"emulate">,
    text: (await import("../../tools/emulation/handlers.ts")).emulateText satisfies Formatter<"emulate">,
  }),
  resize_page: async () => ({
    definition: (await import("../../tools/emulation/definitions.ts")).resizePage,
    handler: (await import("../../tools/emulation/handlers.ts")).resizePage satisfies Handler<"resize_page">,
    text: (await import("../../tools/emulation/handlers.ts")).resizePageText satisfies Formatter<"resize_page">,
  }),
  install_extension: async () => ({
    definition: (await import("../../tools/extensions/definitions.ts")).installExtension,
    handler: (await import("../../tools/extensions/handlers.ts")).installExtension satisfies Handler<"install_extension">,
    text: (await import("../../tools/extensions/handlers.ts")).installExtensionText satisfies Formatter<"install_extension">,
  }),
  list_extensions: async () => ({
    definition: (await import("../../tools/extensions/definitions.ts")).listExtensions,
    handler: (await import("../../tools/extensions/handlers.ts")).listExtensions satisfies Handler<"list_extensions">,
    text: (await import("../../tools/extensions/handlers.ts")).listExtensionsText satisfies Formatter<"list_extensions">,
  }),
  reload_extension: async () => ({
    definition: (await import("../../tools/extensions/definitions.ts")).reloadExtension,
    handler: (await import("../../tools/extensions/handlers.ts")).reloadExtension satisfies Handler<"reload_extension">,
    text: (await import("../../tools/extensions/handlers.ts")).reloadExtensionText satisfies Formatter<"reload_extension">,
  }),
  uninstall_extension: async () => ({
    definition: (await import("../../tools/extensions/definitions.ts")).uninstallExtension,
    handler: (await import("../../tools/extensions/handlers.ts")).uninstallExtension satisfies Handler<"uninstall_extension">,
    text: (await import("../../tools/extensions/handlers.ts")).uninstallExtensionText satisfies Formatter<"uninstall_extension">,
  }),
  extract_page: async () => ({
    definition: (await import("../../tools/extraction/definitions.ts")).extractPage,
    handler: (await import("../../tools/extraction/handlers.ts")).extractPage satisfies Handler<"extract_page">,
    text: (await import("../../tools/extraction/handlers.ts")).extractPageText satisfies Formatter<"extract_page">,
  }),
  wait_for_download: async () => ({
    definition: (await import("../../tools/files/definitions.ts")).waitForDownload,
    handler: (await import("../../tools/files/downloads.ts")).waitForDownload satisfies Handler<"wait_for_download">,
    text: (await import("../../tools/files/downloads.ts")).waitForDownloadText satisfies Formatter<"wait_for_download">,
  }),
  download_url: async () => ({
    definition: (await import("../../tools/files/definitions.ts")).downloadUrl,
    handler: (await import("../../tools/files/downloads.ts")).downloadUrl satisfies Handler<"download_url">,
    text: (await import("../../tools/files/downloads.ts")).downloadUrlText satisfies Formatter<"download_url">,
  }),
  save_pdf: async () => ({
    definition: (await import("../../tools/files/definitions.ts")).savePdf,
    handler: (await import("../../tools/files/pdf.ts")).savePdf satisfies Handler<"save_pdf">,
    text: (await import("../../tools/files/pdf.ts")).savePdfText satisfies Formatter<"save_pdf">,
  }),
  run_steps: async () => ({
    definition: (await import("../../tools/flows/definitions.ts")).runSteps,
    handler: (await import("../../tools/flows/steps.ts")).runSteps satisfies Handler<"run_steps">,
    text: (await import("../../tools/flows/steps.ts")).runStepsText satisfies Formatter<"run_steps">,
  }),
  save_flow: async () => ({
    definition: (await import("../../tools/flows/definitions.ts")).saveFlow,
    handler: (await import("../../tools/flows/save.ts")).saveFlow satisfies Handler<"save_flow">,
    text: (await import("../../tools/flows/save.ts")).saveFlowText satisfies Formatter<"save_flow">,
  }),
  task: async () => ({
    definition: (await import("../../tools/flows/definitions.ts")).task,
    handler: (await import("../../tools/flows/task.ts")).task satisfies Handler<"task">,
    text: (await import("../../tools/flows/task.ts")).taskText satisfies Formatter<"task">,
  }),
  run_script: async () => ({
    definition: (await import("../../tools/flows/definitions.ts")).runScript,
    handler: (await import("../../tools/flows/script.ts")).runScript satisfies Handler<"run_script">,
    text: (await import("../../tools/flows/script.ts")).runScriptText satisfies Formatter<"run_script">,
  }),
  ask_human: async () => ({
    definition: (await import("../../tools/flows/definitions.ts")).askHuman,
    handler: (await import("../../tools/flows/ask-human.ts")).askHuman satisfies Handler<"ask_human">,
    text: (await import("../../tools/flows/ask-human.ts")).askHumanText satisfies Formatter<"ask_human">,
  }),
  claim_page: async () => ({
    definition: (await import("../../tools/leases/definitions.ts")).claimPage,
    handler: (await import("../../tools/leases/handlers.ts")).claimPage satisfies Handler<"claim_page">,
    text: (await import("../../tools/leases/handlers.ts")).claimPageText satisfies Formatter<"claim_page">,
  }),
  release_page: async () => ({
    definition: (await import("../../tools/leases/definitions.ts")).releasePage,
    handler: (await import("../../tools/leases/handlers.ts")).releasePage satisfies Handler<"release_page">,
    text: (await import("../../tools/leases/handlers.ts")).releasePageText satisfies Formatter<"release_page">,
  }),
  list_leases: async () => ({
    definition: (await import("../../tools/leases/definitions.ts")).listLeases,
    handler: (await import("../../tools/leases/handlers.ts")).listLeases satisfies Handler<"list_leases">,
    text: (await import("../../tools/leases/handlers.ts")).listLeasesText satisfies Formatter<"list_leases">,
  }),
  mock_request: async () => ({
    definition: (await import("../../tools/mocking/definitions.ts")).mockRequest,
    handler: (await import("../../tools/mocking/handlers.ts")).mockRequest satisfies Handler<"mock_request">,
    text: (await import("../../tools/mocking/handlers.ts")).mockRequestText satisfies Formatter<"mock_request">,
  }),
  list_mocks: async () => ({
    definition: (await import("../../tools/mocking/definitions.ts")).listMocks,
    handler: (await import("../../tools/mocking/handlers.ts")).listMocks satisfies Handler<"list_mocks">,
    text: (await import("../../tools/mocking/handlers.ts")).listMocksText satisfies Formatter<"list_mocks">,
  }),
  clear_mocks: async () => ({
    definition: (await import("../../tools/mocking/definitions.ts")).clearMocks,
    handler: (await import("../../tools/mocking/handlers.ts")).clearMocks satisfies Handler<"clear_mocks">,
    text: (await import("../../tools/mocking/handlers.ts")).clearMocksText satisfies Formatter<"clear_mocks">,
  }),
  list_network_requests: async () => ({
    definition: (await import("../../tools/network/definitions.ts")).listNetworkRequests,
    handler: (await import("../../tools/network/requests.ts")).listNetworkRequests satisfies Handler<"list_network_requests">,
    text: (await import("../../tools/network/text.ts")).listNetworkRequestsText satisfies Formatter<"list_network_requests">,
  }),
  get_network_request: async () => ({
    definition: (await import("../../tools/network/definitions.ts")).getNetworkRequest,
    handler: (await import("../../tools/network/requests.ts")).getNetworkRequest satisfies Handler<"get_network_request">,
    text: (await import("../../tools/network/text.ts")).getNetworkRequestText satisfies Formatter<"get_network_request">,
  }),
  export_har: async () => ({
    definition: (await import("../../tools/network/definitions.ts")).exportHar,
    handler: (await import("../../tools/network/har.ts")).exportHar satisfies Handler<"export_har">,
    text: (await import("../../tools/network/text.ts")).exportHarText satisfies Formatter<"export_har">,
  }),
  performance_start_trace: async () => ({
    definition: (await import("../../tools/performance/definitions.ts")).performanceStartTrace,
    handler: (await import("../../tools/performance/trace.ts")).performanceStartTrace satisfies Handler<"performance_start_trace">,
    text: (await import("../../tools/performance/text.ts")).performanceStartTraceText satisfies Formatter<"performance_start_trace">,
  }),
  performance_stop_trace: async () => ({
    definition: (await import("../../tools/performance/definitions.ts")).performanceStopTrace,
    handler: (await import("../../tools/performance/trace.ts")).performanceStopTrace satisfies Handler<"performance_stop_trace">,
    text: (await import("../../tools/performance/text.ts")).performanceStopTraceText satisfies Formatter<"performance_stop_trace">,
  }),
  performance_trace: async () => ({
    definition: (await import("../../tools/performance/definitions.ts")).performanceTrace,
    handler: (await import("../../tools/performance/trace.ts")).performanceTrace satisfies Handler<"performance_trace">,
    text: (await import("../../tools/performance/text.ts")).performanceTraceText satisfies Formatter<"performance_trace">,
  }),
  performance_analyze_insight: async () => ({
    definition: (await import("../../tools/performance/definitions.ts")).performanceAnalyzeInsight,
    handler: (await import("../../tools/performance/trace.ts")).performanceAnalyzeInsight satisfies Handler<"performance_analyze_insight">,
    text: (await import("../../tools/performance/text.ts")).performanceAnalyzeInsightText satisfies Formatter<"performance_analyze_insight">,
  }),
  take_heapsnapshot: async () => ({
    definition: (await import("../../tools/performance/definitions.ts")).takeHeapsnapshot,
    handler: (await import("../../tools/performance/heap.ts")).takeHeapsnapshot satisfies Handler<"take_heapsnapshot">,
    text: (await import("../../tools/performance/text.ts")).takeHeapsnapshotText satisfies Formatter<"take_heapsnapshot">,
  }),
  lighthouse_audit: async () => ({
    definition: (await import("../../tools/performance/definitions.ts")).lighthouseAudit,
    handler: (await import("../../tools/performance/lighthouse.ts")).lighthouseAudit satisfies Handler<"lighthouse_audit">,
    text: (await import("../../tools/performance/text.ts")).lighthouseAuditText satisfies Formatter<"lighthouse_audit">,
  }),
  grant_permissions: async () => ({
    definition: (await import("../../tools/permissions/definitions.ts")).grantPermissions,
    handler: (await import("../../tools/permissions/handlers.ts")).grantPermissions satisfies Handler<"grant_permissions">,
    text: (await import("../../tools/permissions/handlers.ts")).grantPermissionsText satisfies Formatter<"grant_permissions">,
  }),
  send_command: async () => ({
    definition: (await import("../../tools/raw/definitions.ts")).sendCommand,
    handler: (await import("../../tools/raw/handlers.ts")).sendCommand satisfies Handler<"send_command">,
    text: (await import("../../tools/raw/handlers.ts")).sendCommandText satisfies Formatter<"send_command">,
  }),
  start_screen_recording: async () => ({
    definition: (await import("../../tools/recording/definitions.ts")).startScreenRecording,
    handler: (await import("../../tools/recording/handlers.ts")).startScreenRecording satisfies Handler<"start_screen_recording">,
    text: (await import("../../tools/recording/handlers.ts")).startScreenRecordingText satisfies Formatter<"start_screen_recording">,
  }),
  stop_screen_recording: async () => ({
    definition: (await import("../../tools/recording/definitions.ts")).stopScreenRecording,
    handler: (await import("../../tools/recording/handlers.ts")).stopScreenRecording satisfies Handler<"stop_screen_recording">,
    text: (await import("../../tools/recording/handlers.ts")).stopScreenRecordingText satisfies Formatter<"stop_screen_recording">,
  }),
  get_css_styles: async () => ({
    definition: (await import("../../tools/styles/definitions.ts")).getCssStyles,
    handler: (await import("../../tools/styles/handlers.ts")).getCssStyles satisfies Handler<"get_css_styles">,
    text: (await import("../../tools/styles/handlers.ts")).getCssStylesText satisfies Formatter<"get_css_styles">,
  }),
  list_webmcp_tools: async () => ({
    definition: (await import("../../tools/webmcp/definitions.ts")).listWebmcpTools,
    handler: (await import("../../tools/webmcp/handlers.ts")).listWebmcpTools satisfies Handler<"list_webmcp_tools">,
    text: (await import("../../tools/webmcp/handlers.ts")).listWebmcpToolsText satisfies Formatter<"list_webmcp_tools">,
  }),
  call_webmcp_tool: async () => ({
    definition: (await import("../../tools/webmcp/definitions.ts")).callWebmcpTool,
    handler: (await import("../../tools/webmcp/handlers.ts")).callWebmcpTool satisfies Handler<"call_webmcp_tool">,
    text: (await import("../../tools/webmcp/handlers.ts")).callWebmcpToolText satisfies Formatter<"call_webmcp_tool">,
  }),
};
