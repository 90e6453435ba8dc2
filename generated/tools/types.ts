// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type * as coreTypes from "./types/core.ts";
import type * as inputTypes from "./types/input.ts";
import type * as browserTypes from "./types/browser.ts";
import type * as leasesTypes from "./types/leases.ts";
export type * from "./types/core.ts";
export type * from "./types/input.ts";
export type * from "./types/browser.ts";
export type * from "./types/leases.ts";
export type ToolName = keyof ToolInputs;

export interface ToolInputs {
  list_pages: coreTypes.ListPagesInput;
  new_page: coreTypes.NewPageInput;
  close_page: coreTypes.ClosePageInput;
  select_page: coreTypes.SelectPageInput;
  navigate_page: coreTypes.NavigatePageInput;
  take_snapshot: coreTypes.TakeSnapshotInput;
  get_text: coreTypes.GetTextInput;
  click: coreTypes.ClickInput;
  fill: coreTypes.FillInput;
  type_text: coreTypes.TypeTextInput;
  wait_for: coreTypes.WaitForInput;
  evaluate_script: coreTypes.EvaluateScriptInput;
  take_screenshot: coreTypes.TakeScreenshotInput;
  hover: inputTypes.HoverInput;
  drag: inputTypes.DragInput;
  scroll: inputTypes.ScrollInput;
  dispatch_mouse: inputTypes.DispatchMouseInput;
  press_key: inputTypes.PressKeyInput;
  fill_form: inputTypes.FillFormInput;
  select_option: inputTypes.SelectOptionInput;
  upload_file: inputTypes.UploadFileInput;
  focus_emulation: inputTypes.FocusEmulationInput;
  click_focus_gated: inputTypes.ClickFocusGatedInput;
  handle_dialog: inputTypes.HandleDialogInput;
  browser_status: browserTypes.BrowserStatusInput;
  release_browser: browserTypes.ReleaseBrowserInput;
  claim_page: leasesTypes.ClaimPageInput;
  release_page: leasesTypes.ReleasePageInput;
  list_leases: leasesTypes.ListLeasesInput;
}

export interface ToolResults {
  list_pages: coreTypes.ListPagesResult;
  new_page: coreTypes.NewPageResult;
  close_page: coreTypes.ClosePageResult;
  select_page: coreTypes.SelectPageResult;
  navigate_page: coreTypes.NavigatePageResult;
  take_snapshot: coreTypes.TakeSnapshotResult;
  get_text: coreTypes.GetTextResult;
  click: coreTypes.ClickResult;
  fill: coreTypes.FillResult;
  type_text: coreTypes.TypeTextResult;
  wait_for: coreTypes.WaitForResult;
  evaluate_script: coreTypes.EvaluateScriptResult;
  take_screenshot: coreTypes.TakeScreenshotResult;
  hover: inputTypes.HoverResult;
  drag: inputTypes.DragResult;
  scroll: inputTypes.ScrollResult;
  dispatch_mouse: inputTypes.DispatchMouseResult;
  press_key: inputTypes.PressKeyResult;
  fill_form: inputTypes.FillFormResult;
  select_option: inputTypes.SelectOptionResult;
  upload_file: inputTypes.UploadFileResult;
  focus_emulation: inputTypes.FocusEmulationResult;
  click_focus_gated: inputTypes.ClickFocusGatedResult;
  handle_dialog: inputTypes.HandleDialogResult;
  browser_status: browserTypes.BrowserStatusResult;
  release_browser: browserTypes.ReleaseBrowserResult;
  claim_page: leasesTypes.ClaimPageResult;
  release_page: leasesTypes.ReleasePageResult;
  list_leases: leasesTypes.ListLeasesResult;
}
