import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../generated/tools/catalogue.ts";
import { commands } from "../../generated/tools/commands.ts";
import type { ToolName } from "../../generated/tools/types.ts";
import type { Invocation } from "../../src/cli/command.ts";
import { runTool, getCommandSpec, type ToolCommand } from "../../src/cli/tool-command.ts";
import { buildInput, readJsonFlag } from "../../src/cli/tool-input.ts";

function splitShellWords(line: string) {
  const words = line.match(/(?:'[^']*'|\\'|[^\s'])+/g) ?? [];
  return words.map((word) => word.replaceAll(/'([^']*)'|\\(')/g, "$1$2"));
}

test("every example in --help parses to the example input in the tool's definition", async () => {
  for (const [name, { examples }] of Object.entries(catalogue)) {
    const parsedInputs: unknown[] = [];
    class RecordingCommand extends ((await commands[name as ToolName]()) as new () => ToolCommand) {
      override async execute() {
        parsedInputs.push(buildInput(this.spec, await readJsonFlag(this.json), this.operands, this.flags()));
      }
    }
    for (const line of getCommandSpec(RecordingCommand).help.match(/^ {2}tabwire .*/gm) ?? []) {
      await runTool(RecordingCommand, splitShellWords(line).slice(2), {} as Invocation);
    }
    assert.deepEqual(parsedInputs, examples, name);
  }
});
