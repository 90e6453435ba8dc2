import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import { parseFlagValues, extractFlags } from "../../src/cli/flags.ts";
import { SETTING_FLAGS } from "../../src/cli/global-flags.ts";
import { createSettingsSchema } from "../../src/settings/file.ts";
import { getFlagName, OPTIONS } from "../../src/settings/options.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { useSandbox } from "../support/index.ts";

const { home, cwd } = useSandbox();
const userFile = join(home, "settings.json");
const projectFile = join(cwd, "tabwire.json");
const writeSettings = (values: object, path = userFile) => writeFileSync(path, JSON.stringify(values));
beforeEach(() => [userFile, projectFile].forEach((path) => rmSync(path, { force: true })));

async function loadSettings(flags = "", variables: NodeJS.ProcessEnv = {}) {
  const { texts, rest } = extractFlags(flags.split(" ").filter(Boolean), SETTING_FLAGS);
  assert.deepEqual(rest, []);
  return resolveSettings(parseFlagValues(texts, SETTING_FLAGS), getFlagName, {
    cwd,
    env: { TABWIRE_HOME: home, ...variables },
  });
}
const loadBrowserOptions = async (flags?: string, variables?: NodeJS.ProcessEnv) =>
  (await loadSettings(flags, variables)).browserOptions;

test("precedence is flag, then environment variable, then project file, then user file", async () => {
  writeSettings({ session: "user" });
  assert.equal((await loadSettings()).session, "user");
  writeSettings({ session: "project" }, projectFile);
  assert.equal((await loadSettings("", { TABWIRE_SESSION: "" })).session, "project");
  assert.equal((await loadSettings("", { TABWIRE_SESSION: "variable" })).session, "variable");
  assert.equal((await loadSettings("--session flag", { TABWIRE_SESSION: "variable" })).session, "flag");
});

test("flags are parsed in kebab-case, camelCase, negated and alias forms", async () => {
  const expected = { browserUrl: "http://127.0.0.1:1", headless: false };
  for (const flags of [
    "--browser-url http://127.0.0.1:1 --no-headless",
    "--browserUrl=http://127.0.0.1:1 --headless=false",
    "--headless false --browserUrl http://127.0.0.1:1",
  ]) {
    assert.deepEqual(await loadBrowserOptions(flags), expected);
  }
  assert.deepEqual(
    await loadBrowserOptions("--chromeArg --a=1,2 --browser-arg=--b --user-data-dir ~/p --load-extension x"),
    {
      browserArgs: ["--a=1,2", "--b"],
      userDataDir: join(homedir(), "p"),
      loadExtension: [join(cwd, "x")],
    },
  );
  assert.deepEqual(
    await loadBrowserOptions("", { TABWIRE_AUTO_CONNECT_CANDIDATES: "[::1]:1, a:2", TABWIRE_ISOLATED: "Yes" }),
    {
      autoConnectCandidates: ["[::1]:1", "a:2"],
      isolated: true,
    },
  );
});

test("browser options from a higher-precedence source replace conflicting lower ones", async () => {
  const remote = { wsEndpoint: "wss://a.example", wsHeaders: { authorization: "x" } };
  const cases: [file: object, flags: string, expected: object][] = [
    [{ autoConnect: true, channel: "beta" }, "--isolated", { isolated: true }],
    [{ autoConnect: true }, "--headless", { headless: true }],
    [{ autoConnect: true }, "--no-headless", { autoConnect: true, headless: false }],
    [{ extension: true }, "--browser firefox", { browser: "firefox" }],
    [remote, "--ws-endpoint wss://b.example", { wsEndpoint: "wss://b.example" }],
    [{ browser: "firefox", userDataDir: "p" }, "--auto-connect", { autoConnect: true }],
    [{ executablePath: "c", userDataDir: "p" }, "--browser firefox", { browser: "firefox" }],
    [{ browser: "firefox", userDataDir: "p" }, "--isolated", { browser: "firefox", isolated: true }],
    [{ executablePath: "c", isolated: true }, "--channel beta", { channel: "beta", isolated: true }],
    [{ executablePath: "c" }, "--browser chrome", { browser: "chrome", executablePath: join(home, "c") }],
  ];
  for (const [file, flags, expected] of cases) {
    writeSettings(file);
    assert.deepEqual(await loadBrowserOptions(flags), expected, `${JSON.stringify(file)} with ${flags}`);
  }
});

test("a conflict error names both settings", async () => {
  await assert.rejects(loadBrowserOptions("--extension --browser-url x"), /--extension and --browser-url conflict/);
  await assert.rejects(loadBrowserOptions("--isolated --ws-endpoint x"), /--ws-endpoint and --isolated conflict/);
  await assert.rejects(loadBrowserOptions("--browser firefox --auto-connect"), /reached with --ws-endpoint/);
  const variables = { TABWIRE_ISOLATED: "1", TABWIRE_USER_DATA_DIR: "p" };
  await assert.rejects(loadBrowserOptions("", variables), /TABWIRE_ISOLATED and TABWIRE_USER_DATA_DIR conflict/);
});

test("an invalid value's error names its source", async () => {
  await assert.rejects(loadBrowserOptions("--browser safari"), /--browser must be chrome or firefox/);
  await assert.rejects(loadBrowserOptions("", { TABWIRE_HEADLESS: "maybe" }), /TABWIRE_HEADLESS must be true or false/);
  await assert.rejects(loadBrowserOptions("--browser-url"), /--browser-url needs a value/);
  const files: [string | Buffer, RegExp][] = [
    ['{"headles": true}', /"headles" in .*settings\.json is not a setting\. Did you mean headless\?/],
    ['{"version": 2}', /has version 2/],
    ['{\r\n"headless": true\r\n"isolated": true}', /comma expected at line 3, column 1/],
    ["[]", /must contain a JSON object/],
    [Buffer.from("\uFEFF{}", "utf16le"), /Save it as UTF-8/],
  ];
  for (const [content, message] of files) {
    writeFileSync(userFile, content);
    await assert.rejects(loadBrowserOptions(), message);
  }
});

test("the settings file may have a byte order mark, comments and trailing commas, or be empty", async () => {
  writeFileSync(userFile, '\uFEFF// mine\r\n{ "$schema": "x", "version": 1, /* yes */ "browser": "Firefox", }\r\n');
  assert.deepEqual(await loadBrowserOptions(), { browser: "firefox" });
  writeFileSync(userFile, "");
  assert.deepEqual(await loadBrowserOptions(), {});
});

test("a project file can set only profile and session", async () => {
  assert.deepEqual(
    Object.keys(OPTIONS).filter((name) => OPTIONS[name]?.allowedInProjectFile),
    ["profile", "session"],
  );
  for (const values of [
    { executablePath: "x" },
    { browserUrl: "x" },
    { loadExtension: ["x"] },
    { secrets: {} },
    { unattended: false },
  ]) {
    writeSettings(values, projectFile);
    await assert.rejects(loadBrowserOptions(), { code: "denied", message: /may set only profile and session/ });
  }
});

test("secrets are read from the file or an environment variable, and errors never include their values", async () => {
  const origins = ["HTTPS://Shop.example/"];
  writeSettings({ secrets: { a: { value: "one", origins }, b: { env: "B", origins }, unset: { env: "C", origins } } });
  assert.deepEqual((await loadSettings("", { B: "two" })).policy.secrets, {
    a: { value: "one", origins: ["https://shop.example"] },
    b: { value: "two", origins: ["https://shop.example"] },
  });
  for (const secret of ["hunter2", { value: "hunter2" }, { value: "hunter2", origins: ["https://*.example"] }]) {
    writeSettings({ secrets: { a: secret } });
    await assert.rejects(
      loadSettings(),
      ({ message }) => message.includes('secret "a"') && !message.includes("hunter2"),
    );
  }
});

test("the JSON Schema accepts and rejects the same values as resolveSettings", async () => {
  const validate = new AjvJsonSchemaValidator().getValidator(createSettingsSchema());
  const secret = { value: "v", origins: ["https://a.example"] };
  const values = [true, 3, "", "firefox", ["a"], [1], { a: "b" }, { a: secret }, { a: { ...secret, env: "E" } }, null];
  for (const name of ["headless", "browser", "userDataDir", "browserArgs", "wsHeaders", "secrets", "unknown"]) {
    for (const value of values) {
      writeSettings({ [name]: value });
      const isAccepted = await loadSettings().then(Boolean, () => false);
      assert.equal(validate({ [name]: value }).valid, isAccepted, `${name}: ${JSON.stringify(value)}`);
    }
  }
});
