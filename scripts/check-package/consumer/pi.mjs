// Loads the installed package with Pi's own loader, and runs its tools with no model.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { createAgentSession, DefaultResourceLoader, SessionManager } from "@earendil-works/pi-coding-agent";

const directories = { cwd: process.cwd(), agentDir: resolve("pi-home") };
const resourceLoader = new DefaultResourceLoader({
  ...directories,
  additionalExtensionPaths: [resolve("node_modules/tabwire")],
});
await resourceLoader.reload();
const { errors, extensions } = resourceLoader.getExtensions();
assert.deepEqual(errors, []);
assert.ok(extensions.some(({ commands }) => commands.has("tabwire")));
assert.ok(resourceLoader.getSkills().skills.some(({ name }) => name === "tabwire"));

const { session } = await createAgentSession({
  ...directories,
  resourceLoader,
  sessionManager: SessionManager.inMemory(),
});
const findActiveTool = (name) => session.agent.state.tools.find((tool) => tool.name === `tabwire_${name}`);
assert.equal(findActiveTool("get_text"), undefined);
await findActiveTool("load_tools").execute("1", { query: "read the article" });
await findActiveTool("navigate_page").execute("2", { url: "data:text/html,<p>Hello" });
assert.match((await findActiveTool("get_text").execute("3", {})).content[0].text, /Hello/);
await session.extensionRunner.emit({ type: "session_shutdown", reason: "quit" });
session.dispose();
