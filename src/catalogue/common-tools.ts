// The most used tools outside the default listing. A model sees them from the start, so it spends no turn on a search.
import type { ToolInputs, ToolName } from "../../generated/tools/types.ts";
import type { CatalogueEntry, InputSchema } from "../tool-api/catalogue-types.ts";
import { formatSignature } from "./signature.ts";
import { findTool, getListedTools, getUnavailableReason, type ToolListingSettings } from "./tools.ts";

const COMMON_PARAMETERS: { [Name in ToolName]?: (keyof ToolInputs[Name])[] } = {
  fill_form: ["fields", "submit"],
  select_option: ["uid", "values"],
  press_key: ["key", "uid"],
  type_text: ["text", "uid"],
  hover: ["uid"],
  scroll: ["uid", "deltaY"],
  upload_file: ["uid", "files"],
  handle_dialog: ["accept", "promptText"],
  wait_for: ["text", "textGone", "selector", "url"],
  run_steps: ["steps"],
  get_text: ["uid", "mainContent"],
  take_screenshot: ["uid", "fullPage", "savePath"],
  list_pages: [],
  new_page: ["url"],
  select_page: ["target"],
  close_page: ["target"],
  list_console_messages: ["text"],
  get_console_message: ["messageId"],
  list_network_requests: ["filterUrl", "status"],
  get_network_request: ["requestId"],
};

/** The tool that runs unlisted tools. Every host shows its description, but not every host shows instructions. */
export function describeCallTool(settings: ToolListingSettings): {
  description: string;
  inputSchema: InputSchema;
  annotations: CatalogueEntry["annotations"];
} {
  const listedNames = new Set(getListedTools(settings).map(({ name }) => name));
  const signatures = Object.entries(COMMON_PARAMETERS).flatMap(([name, parameterNames]) => {
    const tool = findTool(name)!;
    if (listedNames.has(name) || getUnavailableReason(tool, settings)) return [];
    return `\n${name}(${formatSignature(tool.inputSchema, parameterNames)})`;
  });
  return {
    description: `Run any unlisted browser tool.${signatures.length > 0 ? " These need no search:" : ""}${signatures.join("")}`,
    inputSchema: {
      type: "object",
      properties: { name: { type: "string" }, arguments: { type: "object", additionalProperties: true } },
      required: ["name"],
    },
    annotations: { readOnlyHint: false, destructiveHint: true },
  };
}
