import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { redactSecretValues } from "../../src/utils/redact-text.ts";
import { maskUrls, removeUrlCredentials } from "../../src/engine/redaction/credential-patterns.ts";
import { maskBody, maskTraffic, maskTrafficPasswords } from "../../src/engine/redaction/network-redaction.ts";
import { SecretRedactor } from "../../src/engine/redaction/secret-redactor.ts";
import { SECRET_WORDS } from "../../src/isomorphic/secret-patterns.ts";
import { PasswordLog } from "../../src/page/logs/password-log.ts";
import { ORDINARY_PARAMETERS } from "./ordinary-data.ts";

const SEEDED = { seed: 15, numRuns: 200 };

function createPasswordLog(values: string[], isDraft = false) {
  const log = new PasswordLog();
  for (const value of values) log.addReport(JSON.stringify({ value, name: "pw", host: "a.test", isDraft }));
  return log;
}

function createSecrets(value: string) {
  const secrets = new SecretRedactor();
  secrets.resolveSecret({ secrets: { A: { value, origins: ["https://a.test"] } } }, "A", "https://a.test");
  return secrets;
}

test("ordinary identifiers are exact in URLs, stored URLs and bodies", () => {
  for (const [name, value] of ORDINARY_PARAMETERS) {
    const url = `https://a.test/x?${name}=${value}&page=2`;
    for (const maskText of [maskUrls, removeUrlCredentials, maskBody]) assert.equal(maskText(url), url);
    // A JSON field named `pin` is a credential.
    const json = JSON.stringify({ [name]: value });
    if (name !== "pin") assert.equal(maskBody(json), json);
  }
});

test("credentials with similar names are still masked", () => {
  const names = ["token", "csrfmiddlewaretoken", "client_secret", "password2", "password_confirmation", "user_pass"];
  for (const name of [...names, "secret_key", "PHPSESSID", "token_value", "pin", "new_pin"])
    assert.equal(maskUrls(`?${name}=4821`), `?${name}=<redacted>`);
  for (const name of ["key", "code", "ticket", "sig", "sid", "auth_code", "license_key", "_wpnonce"])
    assert.equal(maskUrls(`?${name}=9fK2mQ7xL4pR`), `?${name}=<redacted>`);
  const labels = ["Confirm password", "Password (8 or more characters)", "Enter your PIN to continue", "Token *"];
  for (const label of [...labels, "Secret access key", "Token for deployments", "CVV2", "Security code on the back"])
    assert.match(label, SECRET_WORDS);
});

test("a short secret is not cut out of other numbers or words", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1000, max: 99_999_999 }), (number) => {
      const secret = String(number);
      const ordinary = `${secret}7 9${secret} ${secret}.50 0.${secret} ${secret},500 2031-${secret} A${secret} ${secret.slice(0, 2)}.${secret.slice(2)}`;
      for (const maskText of [
        (text: string) => createSecrets(secret).redactText(text),
        (text: string) => redactSecretValues(text, [secret]),
      ]) {
        assert.equal(maskText(ordinary), ordinary);
        assert.equal(maskText(`PIN ${secret}. ?p=${secret}&`), "PIN <redacted>. ?p=<redacted>&");
      }
    }),
    SEEDED,
  );
  const ordinary = "https://admin.a.test/admin/login?role=admin admin@a.test admin-panel administrator";
  assert.equal(redactSecretValues(ordinary, ["admin"]), ordinary);
});

test("an entered password of any length leaves every request body, with or without reveal", () => {
  const passwords = fc.string({ unit: fc.constantFrom(...'QZ79é &"\\+%'.split("")), minLength: 1, maxLength: 14 });
  fc.assert(
    fc.property(passwords, (password) => {
      fc.pre(/[QZ79]/.test(password));
      const fields = { names: new Set<string>(), values: new Set<string>(), passwords: createPasswordLog([password]) };
      const json = JSON.stringify({ user: "ann", x: password });
      const form = new URLSearchParams({ user: "ann", x: password }).toString();
      for (const text of [json, form, JSON.stringify({ json }), `ann:${password}`, password])
        for (const mask of [maskTraffic, maskTrafficPasswords]) {
          const masked = mask({ postData: { text }, url: `https://a.test/?${form}` }, fields);
          assert.doesNotMatch(JSON.stringify(masked), /[QZ79]/);
          if (text === json) assert.deepEqual(JSON.parse(masked.postData.text), { user: "ann", x: "<redacted>" });
        }
    }),
    SEEDED,
  );
});

test("a common password is masked in a URL only as a parameter that may carry it", () => {
  const secrets = new SecretRedactor();
  secrets.watchPasswords(createPasswordLog(["admin", "Xy7-long", "abc123"]));
  const ordinary = "admin https://a.test/admin/login?role=admin https://b.test/?q=admin https://a.test/c/9fabc1234e";
  assert.equal(secrets.redactResponseText(ordinary, true), ordinary);
  assert.equal(
    secrets.redactResponseText("https://a.test/?x=admin https://b.test/?pw=admin https://b.test/Xy7-long/", true),
    "https://a.test/?x=<redacted> https://b.test/?pw=<redacted> https://b.test/<redacted>/",
  );
});

test("typing keeps each whole password and none of its prefixes", () => {
  const log = createPasswordLog(["a", "ab", "abc", "ab", "a", "x", "xy"], true);
  assert.deepEqual(
    log.list().map(({ value }) => value),
    ["abc", "xy"],
  );
});
