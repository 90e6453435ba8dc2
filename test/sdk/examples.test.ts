import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CLI_PATH } from "../support/cli.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const getExamplePath = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

test("read-page.mjs prints the page's title and snapshot", async () => {
  const site = await sandbox.startServer({ root: getExamplePath("") });
  const { stdout, stderr } = await sandbox.runNode([getExamplePath("read-page.mjs"), `${site.url}/order.html`]);
  assert.match(stdout + stderr, /^Order\n.*textbox "City"/s);
});

test("fill-form.mjs submits the form through the SDK", async () => {
  const { stdout, stderr } = await sandbox.runNode([getExamplePath("fill-form.mjs")]);
  assert.equal(stdout + stderr, "Sent to Lisbon, by courier\nNothing was clicked: ambiguous\nForms on the page: 1\n");
});

test("fill-form.sh submits the form through the CLI", async () => {
  symlinkSync(CLI_PATH, join(sandbox.cwd, "tabwire"));
  const env = { ...sandbox.env, PATH: sandbox.cwd + delimiter + sandbox.env.PATH };
  const { stdout } = await promisify(execFile)("sh", [getExamplePath("fill-form.sh")], { env, cwd: sandbox.cwd });
  assert.match(stdout, /Sent to Lisbon, by courier.*Stopped hub/s);
});
