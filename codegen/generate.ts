import { emitBidiTypes } from "./emitters/bidi-types.ts";
import { emitOptionReference } from "./emitters/option-reference.ts";
import { emitProtocolClient } from "./emitters/protocol-client.ts";
import { emitToolCatalogue } from "./emitters/tool-catalogue.ts";
import { emitToolCommands } from "./emitters/tool-commands.ts";
import { emitToolReference } from "./emitters/tool-reference.ts";
import { emitToolRegistry } from "./emitters/tool-registry.ts";
import { emitToolSdk } from "./emitters/tool-sdk.ts";
import { emitToolTypes } from "./emitters/tool-types.ts";
import { type Files, formatGeneratedHeader } from "./emitters/typescript.ts";
import { fixUpBidi } from "./fixups/bidi.ts";
import { fixUpCdp } from "./fixups/cdp.ts";
import { fixUpTools } from "./fixups/tools.ts";
import type { Output } from "./output.ts";
import { readCddl } from "./readers/cddl.ts";
import { readCdp } from "./readers/cdp.ts";
import { readTools } from "./readers/tools.ts";

/** Generates all output in memory. If `cddl` is undefined, the existing BiDi client is preserved. */
export async function generateAll(root: string, cddl: string | undefined): Promise<Output> {
  const files = {
    ...(cddl === undefined ? {} : await generateBidi(cddl)),
    ...(await generateTools(root)),
    ...generateCdp(),
    ...emitOptionReference(formatGeneratedHeader("src/settings/options.ts")),
  };
  return { files, preservedDirectories: cddl === undefined ? ["generated/bidi"] : [] };
}

export async function generateTools(root: string): Promise<Files> {
  const tools = fixUpTools(await readTools(root));
  const header = formatGeneratedHeader("the definitions in tools/");
  return {
    ...emitToolRegistry(tools, header),
    ...emitToolCatalogue(tools, header),
    ...(await emitToolTypes(tools, header)),
    ...emitToolSdk(tools, header),
    ...emitToolCommands(tools, header),
    ...emitToolReference(tools, header),
  };
}

function generateCdp(): Files {
  const protocol = fixUpCdp(readCdp());
  return emitProtocolClient(protocol, formatGeneratedHeader(protocol.source));
}

export async function generateBidi(cddl: string): Promise<Files> {
  const { protocol, rules } = fixUpBidi(await readCddl(cddl));
  const header = formatGeneratedHeader(protocol.source, "npm run codegen -- --cddl <file or URL>");
  return { ...emitBidiTypes(rules, header), ...emitProtocolClient(protocol, header) };
}
