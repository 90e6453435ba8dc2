// Replaces the MCP SDK's Node shims, whose 300 KB schema validator tabwire never uses.
export { default as process } from "node:process";

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("No JSON Schema validator is bundled. Pass a validator to the server.");
  }
}
