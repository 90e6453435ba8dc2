import {
  createIntegerKind,
  createCommaListKind,
  createEnumKind,
  createStringKind,
  booleanKind,
} from "../../settings/kinds.ts";
import { defineCommand } from "../command.ts";
import { createUsageError } from "../flags.ts";
import { printNote } from "../terminal.ts";

const DEFAULT_PORT = 8790;

export const command = defineCommand({
  flags: {
    transport: { kind: createEnumKind("stdio", "http"), help: "Default: stdio." },
    port: {
      kind: createIntegerKind("port", 0, 65_535),
      help: `The HTTP port; 0 picks a free one. Default: ${DEFAULT_PORT}.`,
    },
    host: { kind: createStringKind("address"), help: "The address that HTTP listens on. Default: 127.0.0.1." },
    allowedHosts: {
      kind: createCommaListKind("name"),
      help: "Names besides the loopback ones that Host and Origin may have.",
    },
    usageStatistics: {
      kind: booleanKind,
      aliases: ["performanceCrux"],
      help: "Has no effect, since tabwire sends no data. Configurations for chrome-devtools-mcp often turn it off.",
    },
  },
  details: "--profile chooses which tools are listed. Over HTTP, --http-tokens gives each caller its own token.",
  async run({ settings, flags: { transport, port, host, allowedHosts } }) {
    const resolved = await settings();
    if (transport === "http") {
      const { serveOverHttp } = await import("../../mcp/http.ts");
      const address = { port: port ?? DEFAULT_PORT, host: host ?? "127.0.0.1", allowedHosts: allowedHosts ?? [] };
      return serveOverHttp(resolved, address, printNote);
    }
    if ((port ?? host ?? allowedHosts) !== undefined) {
      throw createUsageError("--port, --host and --allowed-hosts need --transport http.");
    }
    (await import("../../mcp/stdio.ts")).serveOverStdio(resolved);
  },
});
