import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Finding } from "../../src/setup/finding.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();

async function runDoctor(...flags: string[]) {
  const { code, stdout } = await sandbox.runCli(["doctor", "--output", "json", ...flags]);
  const findings: Finding[] = JSON.parse(stdout).findings;
  const problems = findings.filter(({ level }) => level === "problem");
  assert.equal(code, problems.length > 0 ? 1 : 0);
  const formatFindings = (selectedFindings: Finding[]) =>
    selectedFindings.map(({ subject, text, fix }) => `${subject}: ${text} ${fix ?? ""}`).join("\n");
  return { all: formatFindings(findings), problems: formatFindings(problems) };
}

test("doctor launches the browser and reports no problem for a working setup", async () => {
  const { all, problems } = await runDoctor();
  assert.equal(problems, "");
  assert.match(all, /^Chosen browser: .*Chrome\/\d+.* launches/m);
  assert.deepEqual(sandbox.getHubPids(), []);
});

test("doctor suggests a fix for a missing browser, an unreachable endpoint and a missing display", async () => {
  const { problems } = await runDoctor("--executable-path", "nowhere", "--no-headless");
  assert.match(
    problems,
    /^Display: .*set DISPLAY.*\nChosen browser: .*nowhere is not an executable file\. Set --executable-path/,
  );
  const closedServer = await sandbox.startServer();
  await closedServer.close();
  assert.match(
    (await runDoctor("--browser-url", closedServer.url)).problems,
    /Nothing answers at .*--remote-debugging-port/,
  );
});

test("doctor sends no data to a running browser, so it cannot trigger an approval prompt", async () => {
  const stubServer = await sandbox.startServer();
  let receivedByteCount = 0;
  stubServer.server.on("connection", (socket) => socket.on("data", (chunk) => (receivedByteCount += chunk.length)));
  const profile = join(sandbox.userHome, "chrome");
  mkdirSync(profile);
  const flags = ["--auto-connect", "--user-data-dir", profile];
  assert.match((await runDoctor(...flags)).problems, /^Approval mode: .*chrome:\/\/inspect/);
  writeFileSync(join(profile, "Local State"), '{"devtools":{"remote_debugging":{"user-enabled":true}}}');
  writeFileSync(join(profile, "DevToolsActivePort"), `${stubServer.port}\n/devtools/browser/x`);
  assert.match((await runDoctor(...flags)).problems, /that browser is not running/);
  symlinkSync(`${hostname()}-${process.pid}`, join(profile, "SingletonLock"));
  assert.equal((await runDoctor(...flags)).problems, "");
  assert.equal(
    (await runDoctor("--auto-connect", "--auto-connect-candidates", `127.0.0.1:${stubServer.port}`)).problems,
    "",
  );
  assert.equal((await runDoctor("--ws-endpoint", `ws://127.0.0.1:${stubServer.port}/devtools/browser/x`)).problems, "");
  assert.equal(receivedByteCount, 0);
});

test("doctor reports invalid settings, and a client configured with a missing executable", async () => {
  writeFileSync(join(sandbox.home, "settings.json"), "{ headless: true }");
  assert.match((await runDoctor()).problems, /^Settings: .*line 1, column 3/);
  rmSync(join(sandbox.home, "settings.json"));
  writeFileSync(
    join(sandbox.cwd, ".mcp.json"),
    JSON.stringify({ mcpServers: { tabwire: { command: join(sandbox.cwd, "old-node") } } }),
  );
  assert.match(
    (await runDoctor("--extension")).problems,
    /Claude Code starts .*old-node, which is gone.* --client claude-code --project/,
  );
});
