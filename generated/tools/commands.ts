// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import type { CommandClass } from "clipanion";
import type { ToolName } from "./types.ts";
export const commands: Record<ToolName, () => Promise<CommandClass>> = {
  list_pages: async () => (await import("./commands/list_pages.ts")).ListPagesCommand,
  new_page: async () => (await import("./commands/new_page.ts")).NewPageCommand,
  close_page: async () => (await import("./commands/close_page.ts")).ClosePageCommand,
  select_page: async () => (await import("./commands/select_page.ts")).SelectPageCommand,
  navigate_page: async () => (await import("./commands/navigate_page.ts")).NavigatePageCommand,
  take_snapshot: async () => (await import("./commands/take_snapshot.ts")).TakeSnapshotCommand,
  get_text: async () => (await import("./commands/get_text.ts")).GetTextCommand,
  click: async () => (await import("./commands/click.ts")).ClickCommand,
  fill: async () => (await import("./commands/fill.ts")).FillCommand,
  type_text: async () => (await import("./commands/type_text.ts")).TypeTextCommand,
  wait_for: async () => (await import("./commands/wait_for.ts")).WaitForCommand,
  evaluate_script: async () => (await import("./commands/evaluate_script.ts")).EvaluateScriptCommand,
  take_screenshot: async () => (await import("./commands/take_screenshot.ts")).TakeScreenshotCommand,
  hover: async () => (await import("./commands/hover.ts")).HoverCommand,
  drag: async () => (await import("./commands/drag.ts")).DragCommand,
  scroll: async () => (await import("./commands/scroll.ts")).ScrollCommand,
  dispatch_mouse: async () => (await import("./commands/dispatch_mouse.ts")).DispatchMouseCommand,
  press_key: async () => (await import("./commands/press_key.ts")).PressKeyCommand,
  fill_form: async () => (await import("./commands/fill_form.ts")).FillFormCommand,
  select_option: async () => (await import("./commands/select_option.ts")).SelectOptionCommand,
  upload_file: async () => (await import("./commands/upload_file.ts")).UploadFileCommand,
  focus_emulation: async () => (await import("./commands/focus_emulation.ts")).FocusEmulationCommand,
  click_focus_gated: async () => (await import("./commands/click_focus_gated.ts")).ClickFocusGatedCommand,
  handle_dialog: async () => (await import("./commands/handle_dialog.ts")).HandleDialogCommand,
};
