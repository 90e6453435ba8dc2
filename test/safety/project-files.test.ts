import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { catalogue } from "../../generated/tools/catalogue.ts";
import { registry } from "../../generated/tools/registry.ts";
import { isProtectedName } from "../../src/engine/policy/protected-paths.ts";
import { MAX_WRITE_RECORDS, requireReplaceable } from "../../src/engine/policy/written-files.ts";
import { type McpClient, useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const resolvePath = (name: string) => join(sandbox.cwd, name);
const readText = (name: string) => fs.readFileSync(resolvePath(name), "utf8");
const listProject = () => fs.readdirSync(sandbox.cwd, { recursive: true, encoding: "utf8" }).toSorted();
const definitions = await Promise.all(Object.values(registry).map(async (load) => (await load()).definition));
const getWriteParameters = ({ paths = {} }: (typeof definitions)[number]) =>
  Object.keys(paths).filter((name) => paths[name] === "write");
/** Each parameter that names an output file, with an otherwise valid input for its tool. */
const writers = definitions.flatMap((definition) =>
  getWriteParameters(definition).map((parameter) => ({
    name: definition.name,
    parameter,
    example: definition.examples?.[0],
  })),
);
let client: McpClient;
let siteUrl: string;
const saveText = (text: string, savePath: string) =>
  client.call("evaluate_script", { expression: JSON.stringify(text), savePath });

async function startClient(options: Parameters<typeof sandbox.startMcp>[0] = {}) {
  const started = await sandbox.startMcp(options);
  await started.callOk("navigate_page", { url: siteUrl });
  return started;
}

before(async () => {
  const routes = {
    "/": `<meta charset="utf-8"><h1>a\u009b2J\u202eb\u{e0041}😀</h1><input type="file">`,
    "/create": (_: unknown, response: { end(): void }) => (
      fs.writeFileSync(resolvePath("raced.txt"), "user"),
      response.end()
    ),
  };
  siteUrl = (await sandbox.startServer({ routes })).url;
  client = await startClient({ args: ["--profile", "full"] });
});

test("no tool replaces a user's file or creates a protected one", async () => {
  fs.writeFileSync(resolvePath("mine.json"), "user");
  fs.symlinkSync(resolvePath("mine.json"), resolvePath("link.json"));
  const expectedFiles = listProject();
  assert.ok(writers.length > 20);
  for (const { name, parameter, example } of writers) {
    for (const path of ["mine.json", "link.json"])
      assert.match(
        await client.callExpectingError(name, { ...example, [parameter]: path }),
        /^denied: .*no record of writing/,
        name,
      );
    for (const path of [".git/hooks/pre-commit", "new/.Env", "tls.key"])
      assert.match(
        await client.callExpectingError(name, { ...example, [parameter]: path }),
        /^denied: .*--allow-paths/,
        name,
      );
  }
  assert.equal(readText("mine.json"), "user");
  assert.deepEqual(listProject(), expectedFiles);
});

test("a file that appears during the call is not replaced", async () => {
  const input = { expression: `fetch("/create").then(() => "agent")`, savePath: "raced.txt" };
  assert.match(await client.callExpectingError("evaluate_script", input), /^denied: .*not replaced/);
  assert.equal(readText("raced.txt"), "user");
  assert.deepEqual(
    listProject().filter((name) => name.startsWith(".tabwire")),
    [],
  );
});

test("--read-only writes only to the artifact directory", async () => {
  const reader = await startClient({ args: ["--read-only"] });
  const expectedFiles = listProject();
  for (const { name, parameter, example } of writers) {
    const input = { name, arguments: { ...example, [parameter]: "new.json" } };
    assert.match(await reader.callExpectingError("call_tool", input), /^denied: .*--read-only/, name);
  }
  await client.callOk("task", { name: "kept", goal: "Stay" });
  assert.match(await reader.callExpectingError("task", { name: "kept", action: "delete" }), /^denied: .*--read-only/);
  const refusal = await reader.callExpectingError("get_text", { savePath: "new.txt" });
  const savePath = join(JSON.parse(/inside (".*")/.exec(refusal)![1]!), "page.txt");
  await reader.callOk("get_text", { savePath });
  assert.match(fs.readFileSync(savePath, "utf8"), /2J/);
  assert.deepEqual(listProject(), expectedFiles);
});

test("annotations hold for every parameter of every definition", async () => {
  const listed = new Map((await client.listTools()).map(({ name, annotations }) => [name, annotations]));
  assert.deepEqual(listed.get("call_tool"), { readOnlyHint: false, destructiveHint: true });
  assert.deepEqual(listed.get("take_snapshot"), { readOnlyHint: true });
  for (const definition of definitions) {
    const { name, effect, input } = definition;
    const { readOnlyHint, destructiveHint } = catalogue[name as keyof typeof catalogue].annotations;
    const isDestructive = (parameter: string) =>
      /^(reload|history|dialog|expression|code|action|force|steps)$/.test(parameter) ||
      (/savePath$/i.test(parameter) && name !== "take_snapshot");
    if (readOnlyHint) assert.equal(effect, "read", name);
    if (readOnlyHint || !destructiveHint) assert.deepEqual(Object.keys(input.shape).filter(isDestructive), [], name);
  }
});

test("take_snapshot only adds to the artifact directory, unless call_tool runs it", async () => {
  const expectedFiles = listProject();
  const saveSnapshot = async (savePath: string) =>
    /\S*artifacts\S*\.txt/.exec(await client.callOk("take_snapshot", { savePath }))![0].replace(/^"/, "");
  const firstPath = await saveSnapshot("out/page.txt");
  const paths = [firstPath, await saveSnapshot(resolvePath("page.txt")), await saveSnapshot(firstPath)];
  assert.equal(new Set(paths).size, 3);
  for (const path of paths) assert.match(fs.readFileSync(path, "utf8"), /heading/);
  assert.deepEqual(listProject(), expectedFiles);
  await client.callOk("call_tool", { name: "take_snapshot", arguments: { savePath: "out/page.txt" } });
  assert.match(readText("out/page.txt"), /heading/);
});

test("a project may lie under a dot directory, and --allow-paths exempts only what it names", async () => {
  const cwd = join(sandbox.userHome, ".worktrees", "app");
  const sharedDirectory = join(sandbox.userHome, "shared");
  for (const directory of [cwd, sharedDirectory]) fs.mkdirSync(directory, { recursive: true });
  for (const name of ["dev.pem", "other.pem"]) fs.writeFileSync(join(cwd, name), "key");
  const args = [".auth", "dev.pem", sharedDirectory].flatMap((path) => ["--allow-paths", path]);
  const nested = await startClient({ cwd, args });
  for (const savePath of ["page.txt", ".auth/page.txt", join(sharedDirectory, "page.txt")])
    await nested.callOk("get_text", { savePath });
  assert.ok(fs.existsSync(join(cwd, "page.txt")));
  await nested.callOk("upload_file", { selector: "input", files: ["dev.pem"] });
  assert.match(
    await nested.callExpectingError("upload_file", { selector: "input", files: ["other.pem"] }),
    /^denied: /,
  );
  for (const savePath of ["dev.pem", ".auth/.env", join(sharedDirectory, ".env")])
    assert.match(await nested.callExpectingError("get_text", { savePath }), /^denied: /, savePath);
});

test("the CLI replaces any file, and escapes terminal controls in JSON", async () => {
  fs.writeFileSync(resolvePath(".notes"), "user");
  await sandbox.runCli(["navigate_page", siteUrl]);
  await sandbox.runCli(["get_text", "--save-path", ".notes"]);
  assert.match(readText(".notes"), /2J/);
  const { stdout } = await sandbox.runCli(["evaluate_script", "document.body.innerText", "--output", "json"]);
  assert.doesNotMatch(stdout, /[\u009b\u202e\u{e0041}]/u);
  assert.match(JSON.parse(stdout).value, /a\u009b2J\u202eb\u{e0041}😀/u);
  const { stderr } = await sandbox.runCli(["no\u202etool", "--output", "json"]);
  assert.match(stderr, /no\\u202etool/);
});

test("tabwire's own file is replaceable after a hub restart, until the user changes it", async () => {
  await saveText("first", "own.txt");
  await sandbox.stopHubs();
  client = await startClient();
  await saveText("second", "own.txt");
  assert.equal(readText("own.txt"), "second");
  const { atime, mtime } = fs.statSync(resolvePath("own.txt"));
  fs.writeFileSync(resolvePath("own.txt"), "edited");
  fs.utimesSync(resolvePath("own.txt"), atime, mtime);
  assert.match((await saveText("third", "own.txt")).text, /^denied: .*has changed since/);
  assert.equal(readText("own.txt"), "edited");
});

test("the write record is bounded, and keeps the newest entries", async () => {
  const directory = join(sandbox.home, "written");
  for (let index = 0; index < MAX_WRITE_RECORDS; index++) {
    fs.writeFileSync(join(directory, `old-${index}`), "");
    fs.utimesSync(join(directory, `old-${index}`), 1, 1);
  }
  await saveText("newest", "newest.txt");
  assert.ok(fs.readdirSync(directory).length < MAX_WRITE_RECORDS);
  await requireReplaceable(resolvePath("newest.txt"), sandbox.env);
});

test("protected names are recognized in any letter case, and ordinary names are not", () => {
  const protectedNames =
    ".env .npmrc prod.env id_rsa id_ed25519_work tls.key cert.p12 credentials secrets.yaml client_secret_1.json key.pem.bak \u200c.git";
  const ordinaryNames =
    "auth.json id_rsa.pub keys.ts keyboard.png environment.md secrets-policy.pdf credentials.html cert.crt";
  for (const transformCase of [(name: string) => name, (name: string) => name.toUpperCase()]) {
    assert.deepEqual(
      protectedNames.split(" ").filter((name) => !isProtectedName(transformCase(name))),
      [],
    );
    assert.deepEqual(ordinaryNames.split(" ").map(transformCase).filter(isProtectedName), []);
  }
});
