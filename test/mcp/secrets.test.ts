import assert from "node:assert/strict";
import { it } from "node:test";
import { getListedTools } from "../../src/catalogue/tools.ts";

it("the fill schema lists the names of the user's secrets, but not their values", () => {
  const getFillSchemaJson = (policy: object) =>
    JSON.stringify(getListedTools({ browserOptions: {}, policy }).find(({ name }) => name === "fill")!.inputSchema);
  assert.doesNotMatch(getFillSchemaJson({}), /secret/);
  const schemaJson = getFillSchemaJson({ secrets: { shop: { value: "hunter2", origins: ["https://shop.example"] } } });
  assert.match(schemaJson, /"secret":.*shop \(https:\/\/shop\.example\)/);
  assert.doesNotMatch(schemaJson, /hunter2/);
});
