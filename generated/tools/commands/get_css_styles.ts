// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
import { Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../../../src/tool-api/catalogue-types.ts";
import { ToolCommand } from "../../../src/cli/tool-command.ts";

export class GetCssStylesCommand extends ToolCommand {
  static override paths = [["get_css_styles"], ["get-css-styles"]];
  readonly spec: CommandSpec = {
    tool: "get_css_styles",
    parameters: {
      uid: { "type": "string" },
      selector: { "type": "string" },
      properties: { "type": "string", "list": true },
      pseudo: { "type": "string" },
      allComputed: { "type": "boolean" },
      target: { "type": "string" },
      lease: { "type": "string" },
      timeoutMs: { "type": "number" },
    },
    positional: ["element"],
    help: [
      "Usage: tabwire get_css_styles [uid or selector] [flags]",
      "",
      "Show an element's computed styles, and the CSS rules that match it with their sources.",
      "",
      "Rules come strongest first, then those it inherits from, and declarations that lose are marked.",
      "Firefox reports no line numbers or browser defaults, and cannot read another origin's stylesheet.",
      "",
      "Flags:",
      "  --uid <string>              An element's uid from a snapshot.",
      "  --selector <string>         Instead of uid: CSS, text=…, label=… or role=button[name=\"Save\"].",
      "  --properties <string>       Only these, with their longhands and shorthands. Default: what the",
      "                              page's rules set. Repeat the flag for each item.",
      "  --pseudo <before|after|marker|placeholder>",
      "                              Its pseudo-element instead.",
      "  --all-computed              Give every computed value.",
      "  --target <string>           A page id, active, index:N, url:<part>, title:<part>, label:<name>,",
      "                              frame:<part> or worker:<part>. Default: your current tab.",
      "  --lease <string>            The token from claim_page, for a claimed tab.",
      "  --timeout-ms <number>       The deadline in ms. Default: 15000.",
      "",
      "Examples:",
      "  tabwire get_css_styles b5",
      "  tabwire get_css_styles --selector h1 --properties color --properties margin",
      "",
    ].join("\n"),
  };
  uidFlag = Option.String("--uid");
  selectorFlag = Option.String("--selector");
  propertiesFlag = Option.Array("--properties");
  pseudoFlag = Option.String("--pseudo");
  allComputedFlag = Option.String("--allComputed,--all-computed", { tolerateBoolean: true });
  targetFlag = Option.String("--target");
  leaseFlag = Option.String("--lease");
  timeoutMsFlag = Option.String("--timeoutMs,--timeout-ms");

  flags(): FlagValues {
    return {
      uid: this.uidFlag,
      selector: this.selectorFlag,
      properties: this.propertiesFlag,
      pseudo: this.pseudoFlag,
      allComputed: this.allComputedFlag,
      target: this.targetFlag,
      lease: this.leaseFlag,
      timeoutMs: this.timeoutMsFlag,
    };
  }
}
