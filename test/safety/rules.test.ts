import assert from "node:assert/strict";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { isCookieDomainAllowed, isUrlAllowed, parseOriginPattern } from "../../src/utils/origin-patterns.ts";
import { removeUrlCredentials } from "../../src/engine/redaction/credential-patterns.ts";
import { checkPath, isSpecialOnWindows, readCheckedFile } from "../../src/engine/policy/file-access.ts";
import { SecretRedactor } from "../../src/engine/redaction/secret-redactor.ts";
import { useSandbox } from "../support/index.ts";

const sandbox = useSandbox();
const PROPERTY_OPTIONS = { seed: 7, numRuns: 80 };

test("an origin pattern matches its own origins and no look-alike", () => {
  const cases: [pattern: string, matchingUrls: string[], nonMatchingUrls: string[]][] = [
    [
      "shop.test",
      ["http://shop.test", "wss://SHOP.test.:8/", "blob:https://shop.test/1"],
      ["https://a.shop.test", "https://shop.test.evil.test", "https://shop.test@evil.test"],
    ],
    [
      "HTTPS://Shop.test/",
      ["https://shop.test:443/a", "wss://shop.test"],
      ["http://shop.test", "https://shop.test:8443"],
    ],
    ["*.shop.test", ["https://a.b.shop.test"], ["https://shop.test", "https://myshop.test"]],
    ["http://localhost:*", ["http://localhost:3000"], ["https://localhost:3000"]],
    ["127.0.0.1:80", ["http://0x7f.1", "http://2130706433"], ["http://127.0.0.1:81"]],
    ["[::1]", ["http://[0:0::1]:5"], ["http://[::2]"]],
    ["bücher.test", ["https://xn--bcher-kva.test"], ["https://bucher.test"]],
    ["file://", ["file:///a"], ["https://file"]],
  ];
  for (const [pattern, matchingUrls, nonMatchingUrls] of cases) {
    for (const url of [...matchingUrls, ...nonMatchingUrls]) {
      assert.equal(
        isUrlAllowed({ allowOrigins: [pattern] }, new URL(url)),
        matchingUrls.includes(url),
        `${pattern} ${url}`,
      );
      assert.equal(
        isUrlAllowed({ allowOrigins: ["*"], blockOrigins: [pattern] }, new URL(url)),
        nonMatchingUrls.includes(url),
      );
    }
  }
  assert.equal(isUrlAllowed({ allowOrigins: [] }, new URL("https://shop.test")), false);
  const policy = { allowOrigins: ["https://www.shop.test"] };
  const domains = [".shop.test", "www.shop.test", "shop.test", ".hop.test"];
  assert.deepEqual(
    domains.map((domain) => isCookieDomainAllowed(policy, domain)),
    [true, true, false, false],
  );
});

test("parseOriginPattern returns undefined for an invalid pattern, and never throws", () => {
  for (const text of [
    "",
    "shop.test/cart",
    "a.test;b.test",
    "shop.*",
    "*shop.test",
    ".shop.test",
    "a:99999",
    "me@a.test",
  ])
    assert.equal(parseOriginPattern(text), undefined, text);
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => void parseOriginPattern(text)),
    PROPERTY_OPTIONS,
  );
});

test("a typed secret is redacted in every encoding", () => {
  const infixes = fc.string({
    unit: fc.oneof(fc.string({ minLength: 1, maxLength: 1 }), fc.constantFrom("é", "😀", "\\")),
  });
  fc.assert(
    fc.property(infixes, (infix) => {
      const value = `Zq7w${infix}Kx9`;
      const secrets = new SecretRedactor();
      secrets.resolveSecret({ secrets: { A: { value, origins: ["https://a.test"] } } }, "A", "https://a.test");
      const html = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      const encodings = [
        value,
        JSON.stringify(value),
        encodeURIComponent(value),
        new URLSearchParams({ value }).toString(),
      ];
      // Fuzzy matching tolerates the few separators that an input mask adds, but not long runs of them.
      if (!/[\s()./-]{4}|\\{3}/.test(value.replace(/(?<=\\)[\s()./-]+/g, "")))
        encodings.push(html, value.toUpperCase(), encodeURIComponent(encodeURI(value)).replaceAll("%2520", "+"));
      for (const encoded of encodings) assert.doesNotMatch(secrets.redactText(encoded), /Zq7w|Kx9/i, encoded);
    }),
    PROPERTY_OPTIONS,
  );
});

test("a 100,000-character secret is redacted", () => {
  const [secrets, value] = [new SecretRedactor(), "aB3/+".repeat(20_000)];
  secrets.resolveSecret({ secrets: { A: { value, origins: ["https://a.test"] } } }, "A", "https://a.test");
  assert.equal(secrets.redactText(`key=${value}.`), "key=<redacted>.");
});

test("token removal strips credentials from a URL and preserves the rest", () => {
  assert.equal(
    removeUrlCredentials("https://me:pw@a.test/x?token=t1&page=2#access_token=t2"),
    "https://me@a.test/x?page=2",
  );
  assert.equal(removeUrlCredentials("https://a.test/x?#"), "https://a.test/x?#");
});

test("Windows device names and alternate data streams are distinguished from regular files", () => {
  for (const path of [
    "C:\\p\\NUL",
    "C:\\p\\con.txt",
    "C:\\p\\COM1 .log",
    "C:\\p\\a.txt:hidden",
    "C:\\p\\a.",
    "\\\\.\\pipe\\x",
  ])
    assert.ok(isSpecialOnWindows(path), path);
  for (const path of ["C:\\p\\console.txt", "C:\\p\\null", "\\\\server\\share\\a.txt"])
    assert.ok(!isSpecialOnWindows(path), path);
});

test("reading fails if the file is replaced by a symbolic link after the path check", async () => {
  const callerInfo = { face: "mcp", name: "test", cwd: sandbox.cwd, env: sandbox.env, policy: {} } as const;
  for (const directory of [sandbox.cwd, sandbox.userHome]) writeFileSync(join(directory, "note"), directory);
  const path = await checkPath("note", "read", callerInfo);
  assert.equal(String(await readCheckedFile(path, callerInfo)), sandbox.cwd);
  rmSync(path);
  symlinkSync(join(sandbox.userHome, "note"), path);
  await assert.rejects(readCheckedFile(path, callerInfo), { code: "denied" });
});

test("checkPath denies the home directory as cwd, and TABWIRE_HOME inside cwd", async () => {
  const callerInfo = { face: "mcp", name: "test", cwd: sandbox.userHome, env: sandbox.env, policy: {} } as const;
  await assert.rejects(checkPath(join(sandbox.userHome, "x"), "write", callerInfo), { code: "denied" });
  const nestedHomeInfo = {
    ...callerInfo,
    cwd: sandbox.cwd,
    env: { ...sandbox.env, TABWIRE_HOME: join(sandbox.cwd, "own") },
  };
  await assert.rejects(checkPath("own/settings.json", "write", nestedHomeInfo), { code: "denied" });
});
