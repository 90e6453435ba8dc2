// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class ExtractPageCommand extends ToolCommand {
  static override paths = [["extract_page"], ["extract-page"]];
  readonly spec: CommandSpec = {
    tool: "extract_page",
    parameters: {
      schema: { "type": "json" },
      uid: { "type": "string" },
      selector: { "type": "string" },
      clean: { "type": "boolean" },
      maxChars: { "type": "number" },
      prompt: { "type": "string" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: [],
    help: [
      "Usage: tabwire extract_page [flags]",
      "",
      "Turn a page into JSON that fits your schema, by the model that the user has set up.",
      "",
      "The HTML goes to the endpoint in the user's settings, not into your context. Every property of the",
      "schema needs a description: that is all the model is told.",
      "",
      "Flags:",
      "  --schema <json>             Required. A JSON Schema for an object.",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --[no-]clean                Leave out scripts, styles, graphics and most attributes. Default:",
      "                              true.",
      "  --max-chars <number>        Refuse HTML that is longer. Default: 300000.",
      "  --prompt <html|schematron>  Both put the schema in the message; html also sends it as",
      "                              response_format. Default: html.",
      "  --save-path <string>        Write the result to this file, and return only its path and size.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 120000.",
      "",
      "Examples:",
      "  tabwire extract_page --schema '{\"type\":\"object\",\"properties\":{\"price\":{\"type\":\"number\",\"description\":\"The price in euros, with tax.\"}},\"required\":[\"price\"]}'",
      "",
    ].join("\n"),
  };
  schemaFlag = Option.String("--schema");
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  cleanFlag = Option.String("--clean", { tolerateBoolean: true });
  maxCharsFlag = Option.String("--maxChars,--max-chars");
  promptFlag = Option.String("--prompt");
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      schema: this.schemaFlag,
      uid: this.uidFlag,
      selector: this.selectorFlag,
      clean: this.cleanFlag,
      maxChars: this.maxCharsFlag,
      prompt: this.promptFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
