import assert from "node:assert/strict";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { parse } from "jsonc-parser";
import { CLIENT_IDS, getKnownClients } from "../../src/setup/clients.ts";
import { getConfigFormat } from "../../src/setup/formats.ts";
import { CLI_PATH } from "../support/cli.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();

/** Creates a home directory that contains `files`. Its `app` subdirectory is the project. */
function createUser(files: Record<string, string> = {}) {
  const home = mkdtempSync(join(sandbox.userHome, "u"));
  const env = { HOME: home, TABWIRE_HOME: "", CODEX_HOME: "", COPILOT_HOME: "", CLAUDE_CONFIG_DIR: "" };
  const resolvePath = (name: string) => join(home, name);
  for (const [name, content] of Object.entries({ ...files, "app/.keep": "" })) {
    mkdirSync(dirname(resolvePath(name)), { recursive: true });
    writeFileSync(resolvePath(name), content);
  }
  return {
    path: resolvePath,
    readFile: (name: string) => readFileSync(resolvePath(name), "utf8"),
    listFiles: () => readdirSync(home, { recursive: true, encoding: "utf8" }).sort(),
    runInstall: (...args: string[]) => sandbox.runCli(["install", ...args], { env, cwd: resolvePath("app") }),
  };
}

test("install writes each client's entry format, the entry starts a working server, and a second run changes nothing", async () => {
  const user = createUser();
  assert.equal((await user.runInstall("--client", CLIENT_IDS.join())).code, 0);
  const readConfig = (name: string) => getConfigFormat(name).parse(user.readFile(name), name) as any;
  const { command, args } = readConfig(".gemini/settings.json").mcpServers.tabwire;
  assert.deepEqual(args, [CLI_PATH, "mcp"]);
  const baseEntry = { command, args };
  assert.deepEqual(readConfig(".claude.json").mcpServers.tabwire, { ...baseEntry, type: "stdio" });
  assert.deepEqual(readConfig(".config/Claude/claude_desktop_config.json").mcpServers.tabwire, baseEntry);
  assert.deepEqual(readConfig(".codex/config.toml").mcp_servers.tabwire.args, args);
  assert.deepEqual(readConfig(".copilot/mcp-config.json").mcpServers.tabwire, {
    ...baseEntry,
    type: "local",
    tools: ["*"],
  });
  assert.deepEqual(readConfig(".cursor/mcp.json").mcpServers.tabwire, { ...baseEntry, type: "stdio" });
  assert.deepEqual(readConfig(".config/opencode/opencode.json").mcp.tabwire, {
    command: [command, ...args],
    type: "local",
    enabled: true,
  });
  assert.deepEqual(readConfig(".config/Code/User/mcp.json").servers.tabwire, { ...baseEntry, type: "stdio" });
  assert.deepEqual(readConfig(".codeium/windsurf/mcp_config.json").mcpServers.tabwire, baseEntry);
  for (const directory of [".claude", ".agents"])
    assert.match(user.readFile(`${directory}/skills/tabwire/SKILL.md`), /^---\nname: tabwire/);

  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args, cwd: "/", env: { PATH: "", HOME: user.path("") } }));
  assert.equal((await client.listTools().finally(() => client.close())).tools.length, 7);

  const initialFiles = user.listFiles();
  const { outcomes } = JSON.parse((await user.runInstall("--yes", "--output", "json")).stdout);
  assert.deepEqual([...new Set(outcomes.map(({ result }: any) => result))], ["unchanged"]);
  assert.deepEqual([outcomes.length, user.listFiles()], [CLIENT_IDS.length + 3, initialFiles]);
});

test("install preserves comments, other entries and line endings and writes a backup, and --uninstall restores the file", async () => {
  const files = {
    ".cursor/mcp.json":
      '\uFEFF{\r\n\t// mine\r\n\t"mcpServers": {\r\n\t\t"other": {\r\n\t\t\t"command": "x" /* keep */\r\n\t\t}\r\n\t}\r\n}\r\n',
    ".codex/config.toml": '# mine\r\nmodel = "m"\r\n\r\n[mcp_servers.other] # keep\r\ncommand = "x"\r\n',
  };
  const user = createUser(files);
  await user.runInstall("--yes");
  for (const [name, content] of Object.entries(files)) {
    assert.match(user.readFile(name), /mine.*keep.*tabwire/s);
    assert.doesNotMatch(user.readFile(name), /[^\r]\n/);
    assert.equal(user.readFile(`${name}.tabwire-backup`), content);
  }
  await user.runInstall("--uninstall", "--client", "cursor");
  assert.ok(existsSync(user.path(".agents/skills/tabwire")), "Codex still uses the skill");
  await user.runInstall("--uninstall", "--yes");
  for (const [name, content] of Object.entries(files)) assert.equal(user.readFile(name), content);
  assert.ok(!existsSync(user.path(".agents/skills/tabwire")));
});

test("install updates an existing entry's path, and preserves its flags and a symbolic link", async () => {
  const user = createUser({
    "dotfiles/codex.toml":
      '[mcp_servers."tabwire"]\ncommand = "npx" # old\nargs = ["tabwire", "mcp", "--isolated"]\n[mcp_servers.tabwire.env]\nA = "1"\n',
    ".codex/.keep": "",
  });
  symlinkSync(user.path("dotfiles/codex.toml"), user.path(".codex/config.toml"));
  await user.runInstall("--yes");
  assert.ok(
    user
      .readFile("dotfiles/codex.toml")
      .endsWith(`# old\nargs = ["${CLI_PATH}", "mcp", "--isolated"]\n[mcp_servers.tabwire.env]\nA = "1"\n`),
  );
  assert.ok(lstatSync(user.path(".codex/config.toml")).isSymbolicLink());
});

test("install skips a file that is invalid or cannot be edited safely, and updates the others", async () => {
  const files = {
    ".cursor/mcp.json": '{\n "mcpServers": { "a": }\n}',
    ".gemini/settings.json": '{ "mcpServers": [] }',
    ".codex/config.toml": 'mcp_servers = { a = { command = "x" } }\n',
  };
  const user = createUser({ ...files, ".claude.json": "" });
  const { code, stdout } = await user.runInstall("--yes");
  assert.equal(code, 1);
  assert.match(stdout, /^Claude Code: updated/m);
  assert.match(stdout, /^Cursor: failed\. .*mcp\.json is not valid JSON: value expected at line 2/m);
  assert.match(stdout, /^Gemini CLI: failed\. "mcpServers" in .* must be an object/m);
  assert.match(stdout, /^Codex: failed\. .*Edit it by hand/m);
  for (const [name, content] of Object.entries(files)) assert.equal(user.readFile(name), content);
});

test("install does not prompt without a terminal, and --dry-run writes nothing", async () => {
  const user = createUser({ ".cursor/.keep": "" });
  const initialFiles = user.listFiles();
  const nonInteractiveResult = await user.runInstall();
  assert.equal(nonInteractiveResult.code, 2);
  assert.match(nonInteractiveResult.stderr, /Add --yes .*\(cursor\)/);
  assert.match(
    (await user.runInstall("--dry-run", "--auto-connect")).stdout,
    /Settings: created.*Cursor: created.*nothing has changed/s,
  );
  assert.match((await user.runInstall("--client", "cursr")).stderr, /Did you mean cursor\?/);
  assert.deepEqual(user.listFiles(), initialFiles);
});

test("install --project writes only inside the project", async () => {
  const user = createUser();
  const { stdout } = await user.runInstall("--project", "--client", "claude-code,vscode,claude-desktop");
  assert.match(stdout, /Claude Desktop: failed\. .*Use --global/);
  assert.ok(
    parse(user.readFile("app/.mcp.json")).mcpServers.tabwire &&
      parse(user.readFile("app/.vscode/mcp.json")).servers.tabwire,
  );
  assert.ok(user.listFiles().every((name) => name.startsWith("app")));
});

test("install saves the browser options, replacing the previous ones", async () => {
  const user = createUser();
  const readSavedSettings = () => ({ ...parse(user.readFile(".tabwire/settings.json")), $schema: undefined });
  assert.match(
    (await user.runInstall("--client", "cursor", "--auto-connect", "--unattended")).stdout,
    /chrome:\/\/inspect/,
  );
  assert.deepEqual(readSavedSettings(), { $schema: undefined, version: 1, autoConnect: true, unattended: true });
  assert.equal(statSync(user.path(".tabwire/settings.json")).mode & 0o777, 0o600);
  assert.ok(existsSync(new URL(parse(user.readFile(".tabwire/settings.json")).$schema)));
  await user.runInstall("--client", "cursor", "--browser", "firefox");
  assert.deepEqual(readSavedSettings(), { $schema: undefined, version: 1, unattended: true, browser: "firefox" });
});

test("VS Code's config path follows the macOS and Windows conventions", () => {
  const env = { HOME: "/h", USERPROFILE: "/h", APPDATA: "/roaming" };
  const getVscodeConfigPath = (platform: NodeJS.Platform) =>
    getKnownClients("/p", env, platform).find(({ id }) => id === "vscode")?.config.global;
  assert.equal(getVscodeConfigPath("darwin"), "/h/Library/Application Support/Code/User/mcp.json");
  assert.equal(getVscodeConfigPath("win32"), "/roaming/Code/User/mcp.json");
});
