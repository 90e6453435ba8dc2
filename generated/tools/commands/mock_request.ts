// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class MockRequestCommand extends ToolCommand {
  static override paths = [["mock_request"], ["mock-request"]];
  readonly spec: CommandSpec = {
    tool: "mock_request",
    parameters: {
      urlPattern: { "type": "string" },
      method: { "type": "string" },
      action: { "type": "string" },
      status: { "type": "number" },
      body: { "type": "string" },
      bodyPath: { "type": "string" },
      contentType: { "type": "string" },
      headers: { "type": "json" },
      errorReason: { "type": "string" },
      delayMs: { "type": "number" },
      failRate: { "type": "number" },
      times: { "type": "number" },
      reload: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["urlPattern"],
    help: [
      "Usage: tabwire mock_request <urlPattern> [flags]",
      "",
      "Answer, fail, delay or alter the tab's matching requests.",
      "",
      "A mock lasts across reloads until clear_mocks, or until its caller leaves. It skips the cache and",
      "answers CORS preflights. Of several that match, the newest decides; one with the same pattern and",
      "method replaces the old one.",
      "",
      "Flags:",
      "  --url-pattern <string>      Required. Matches a URL that contains this; * matches anything.",
      "  --method <string>           Only this method.",
      "  --action <fulfill|fail|continue>",
      "                              Default: fail with errorReason; continue with only delayMs or",
      "                              failRate; otherwise fulfill.",
      "  --status <number>           For fulfill. Default: 200.",
      "  --body <string>             For fulfill: the response's text.",
      "  --body-path <string>        Instead of body: a file of up to 16 MiB, read now.",
      "  --content-type <string>     Default: by the file's extension, or by body's content.",
      "  --headers <json>            For fulfill, the response's headers. For continue, headers to set on",
      "                              the request.",
      "  --error-reason <Failed|Aborted|TimedOut|AccessDenied|ConnectionClosed|ConnectionReset|ConnectionRefused|NameNotResolved|InternetDisconnected|AddressUnreachable|BlockedByClient>",
      "                              For fail and failRate. Default: Failed, the only one in Firefox.",
      "  --delay-ms <number>         Hold each request for this long first.",
      "  --fail-rate <number>        The fraction of requests that fail instead, at random.",
      "  --times <number>            Apply to only this many requests.",
      "  --reload                    Reload the page once the mock is in place. Default: false.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire mock_request /api/orders --status 500 --body '{\"error\":\"down\"}'",
      "  tabwire mock_request '*.png' --action fail",
      "  tabwire mock_request /api/ --action continue --delay-ms 2000",
      "",
    ].join("\n"),
  };
  urlPatternFlag = Option.String("--urlPattern,--url-pattern");
  methodFlag = Option.String("--method");
  actionFlag = Option.String("--action");
  statusFlag = Option.String("--status");
  bodyFlag = Option.String("--body");
  bodyPathFlag = Option.String("--bodyPath,--body-path");
  contentTypeFlag = Option.String("--contentType,--content-type");
  headersFlag = Option.String("--headers");
  errorReasonFlag = Option.String("--errorReason,--error-reason");
  delayMsFlag = Option.String("--delayMs,--delay-ms");
  failRateFlag = Option.String("--failRate,--fail-rate");
  timesFlag = Option.String("--times");
  reloadFlag = Option.String("--reload", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      urlPattern: this.urlPatternFlag,
      method: this.methodFlag,
      action: this.actionFlag,
      status: this.statusFlag,
      body: this.bodyFlag,
      bodyPath: this.bodyPathFlag,
      contentType: this.contentTypeFlag,
      headers: this.headersFlag,
      errorReason: this.errorReasonFlag,
      delayMs: this.delayMsFlag,
      failRate: this.failRateFlag,
      times: this.timesFlag,
      reload: this.reloadFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
