import { basename } from "node:path";
import { Cli, Command, type CommandClass, Option } from "clipanion";
import type { CommandSpec, FlagValues } from "../tool-api/catalogue-types.ts";
import { RemoteEngineConnection } from "../hub/client/remote-connection.ts";
import { createCallerInfo, getCliSessionName } from "../settings/caller.ts";
import { getFlagName } from "../settings/options.ts";
import type { Invocation } from "./command.ts";
import { type FlagShapes, parseOperands, extractFlags } from "./flags.ts";
import { GLOBAL_FLAGS } from "./global-flags.ts";
import { canPrompt, promptForConfirmation, printLine, printNote } from "./terminal.ts";
import { buildInput, readJsonFlag } from "./tool-input.ts";

/** The base of the generated commands, which declare a tool's flags. */
export abstract class ToolCommand extends Command {
  abstract readonly spec: CommandSpec;
  abstract flags(): FlagValues;
  /** Set between parsing and executing. */
  invocation!: Invocation;
  json: string | undefined = Option.String("--json");
  operands: string[] = Option.Rest();

  async execute(): Promise<void> {
    const input = buildInput(this.spec, await readJsonFlag(this.json), this.operands, this.flags());
    const settings = await this.invocation.settings();
    const name = `CLI (${settings.session ?? basename(settings.cwd)})`;
    const connection = new RemoteEngineConnection(
      settings.browserOptions,
      createCallerInfo("cli", name, settings, getCliSessionName(settings)),
    );
    const isJsonOutput = this.invocation.output === "json";
    try {
      const { value, text, notes } = await connection.call(this.spec.tool, input, {
        form: isJsonOutput ? "value" : "text",
        onProgress: printNote,
        confirm: canPrompt() ? promptForConfirmation : undefined,
      });
      notes?.forEach(printNote);
      printLine(isJsonOutput ? JSON.stringify(value ?? null) : (text ?? ""));
    } finally {
      connection.disconnect();
    }
  }
}

export function getCommandSpec(commandClass: CommandClass): CommandSpec {
  return (new commandClass() as ToolCommand).spec;
}

/** Only this one command is registered, since registering them all takes longer than running one. */
export function runTool(commandClass: CommandClass, args: string[], invocation: Invocation): Promise<void> {
  const { tool, parameters } = getCommandSpec(commandClass);
  const shapes: FlagShapes = { json: { kind: { placeholder: "object" } } };
  for (const [name, { type }] of Object.entries(parameters)) {
    shapes[name] = { kind: type === "boolean" ? {} : { placeholder: type } };
  }
  const { texts, rest } = extractFlags(args, shapes);
  const operands = parseOperands(rest, Object.keys({ ...shapes, ...GLOBAL_FLAGS }), `tabwire ${tool}`);
  // clipanion reads `--delta-y=-600` and `--accept=false`, but not with a space, nor with `=` in camelCase.
  const flagArguments = [...texts].flatMap(([name, values]) => values.map((value) => `${getFlagName(name)}=${value}`));

  const cli = new Cli({ enableColors: false });
  cli.register(
    omitFlags(
      commandClass,
      Object.keys(parameters).filter((name) => !texts.has(name)),
    ),
  );
  const command = cli.process([tool, ...flagArguments, "--", ...operands]) as ToolCommand;
  command.invocation = invocation;
  return command.execute();
}

/** clipanion's parser takes longer to build for each flag, so the `unused` ones are removed. */
function omitFlags(commandClass: CommandClass, unused: string[]): CommandClass {
  return class extends (commandClass as new () => ToolCommand & { spec: CommandSpec; flags: () => FlagValues }) {
    constructor() {
      super();
      for (const name of unused) Reflect.deleteProperty(this, `${name}Flag`);
    }
  };
}
