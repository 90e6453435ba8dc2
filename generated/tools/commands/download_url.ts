// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class DownloadUrlCommand extends ToolCommand {
  static override paths = [["download_url"], ["download-url"]];
  readonly spec: CommandSpec = {
    tool: "download_url",
    parameters: {
      url: { "type": "string" },
      maxBytes: { "type": "number" },
      savePath: { "type": "string" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["url", "savePath"],
    help: [
      "Usage: tabwire download_url <url> [savePath] [flags]",
      "",
      "Save a URL to a file, with the tab's cookies.",
      "",
      "Streams to disk. The request comes from tabwire and not from the browser, so the tab's mocks and the",
      "browser's proxy do not apply.",
      "",
      "Flags:",
      "  --url <string>              Required. An http, https, data or blob URL, or a path on the page's",
      "                              site (/a or ./a).",
      "  --max-bytes <number>        Reject a file larger than this. Default: 2147483648.",
      "  --save-path <string>        The file to write. Default: the download's name in the artifact",
      "                              directory, numbered if it exists.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 300000.",
      "",
      "Examples:",
      "  tabwire download_url /invoices/42.pdf",
      "",
    ].join("\n"),
  };
  urlFlag = Option.String("--url");
  maxBytesFlag = Option.String("--maxBytes,--max-bytes");
  savePathFlag = Option.String("--savePath,--save-path");
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      url: this.urlFlag,
      maxBytes: this.maxBytesFlag,
      savePath: this.savePathFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
