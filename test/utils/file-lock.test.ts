import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test, type TestContext } from "node:test";
import { writeFileAtomically } from "../../src/utils/atomic-write.ts";
import { lockFile, releaseLock, tryAcquireLock } from "../../src/utils/file-lock.ts";

function createPath(t: TestContext) {
  const directory = mkdtempSync(join(tmpdir(), "tabwire-lock-"));
  t.after(() => rmSync(directory, { recursive: true }));
  return join(directory, "file");
}

test("exactly one of many owners replaces a stale lock and its stale guard", async (t) => {
  const path = createPath(t);
  for (const file of [path, `${path}.guard`]) writeFileSync(file, "exited");
  const isAlive = async (content: string) => content !== "exited";
  const results = await Promise.all(
    Array.from({ length: 8 }, (_, index) => tryAcquireLock(path, { content: `${index}`, isAlive })),
  );
  assert.equal(results.filter(Boolean).length, 1);
  releaseLock(path, "exited");
  assert.equal(readFileSync(path, "utf8"), `${results.indexOf(true)}`);
  assert.deepEqual(readdirSync(dirname(path)), ["file"]);
});

test("lockFile names the process that holds the lock, and succeeds after its release", async (t) => {
  const path = createPath(t);
  const release = await lockFile(path, 0);
  await assert.rejects(lockFile(path, 0), new RegExp(`Process ${process.pid} is writing`));
  const pendingLock = lockFile(path, 60_000);
  release();
  (await pendingLock)();
  assert.deepEqual(readdirSync(dirname(path)), []);
});

test("a failed atomic write keeps the old content and leaves no temporary file", async (t) => {
  const path = createPath(t);
  assert.equal(await writeFileAtomically(path, "é"), 2);
  async function* generateChunks() {
    yield "partial";
    throw new Error("source failed");
  }
  await assert.rejects(writeFileAtomically(path, generateChunks()), /source failed/);
  assert.equal(readFileSync(path, "utf8"), "é");
  assert.deepEqual(readdirSync(dirname(path)), ["file"]);
});
