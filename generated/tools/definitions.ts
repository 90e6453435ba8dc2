// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type * as coreTools from "../../tools/core/definitions.ts";
import type * as inputTools from "../../tools/input/definitions.ts";
import type * as browserTools from "../../tools/browser/definitions.ts";
import type * as flowsTools from "../../tools/flows/definitions.ts";
import type * as leasesTools from "../../tools/leases/definitions.ts";

export interface ToolDefinitions {
  list_pages: typeof coreTools.listPages;
  new_page: typeof coreTools.newPage;
  close_page: typeof coreTools.closePage;
  select_page: typeof coreTools.selectPage;
  navigate_page: typeof coreTools.navigatePage;
  take_snapshot: typeof coreTools.takeSnapshot;
  get_text: typeof coreTools.getText;
  click: typeof coreTools.click;
  fill: typeof coreTools.fill;
  type_text: typeof coreTools.typeText;
  wait_for: typeof coreTools.waitFor;
  evaluate_script: typeof coreTools.evaluateScript;
  take_screenshot: typeof coreTools.takeScreenshot;
  hover: typeof inputTools.hover;
  drag: typeof inputTools.drag;
  scroll: typeof inputTools.scroll;
  dispatch_mouse: typeof inputTools.dispatchMouse;
  press_key: typeof inputTools.pressKey;
  fill_form: typeof inputTools.fillForm;
  select_option: typeof inputTools.selectOption;
  upload_file: typeof inputTools.uploadFile;
  focus_emulation: typeof inputTools.focusEmulation;
  click_focus_gated: typeof inputTools.clickFocusGated;
  handle_dialog: typeof inputTools.handleDialog;
  browser_status: typeof browserTools.browserStatus;
  release_browser: typeof browserTools.releaseBrowser;
  run_steps: typeof flowsTools.runSteps;
  save_flow: typeof flowsTools.saveFlow;
  task: typeof flowsTools.task;
  run_script: typeof flowsTools.runScript;
  ask_human: typeof flowsTools.askHuman;
  claim_page: typeof leasesTools.claimPage;
  release_page: typeof leasesTools.releasePage;
  list_leases: typeof leasesTools.listLeases;
}
