import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { waitUntil, useSandbox } from "../support/index.ts";
import { createResponseHandler } from "./support.ts";

const sandbox = useSandbox();

it("the debugging tools work in an attached browser across CLI commands, keep the user's downloads and save no other site's cookies", async () => {
  const site = await sandbox.startServer({
    routes: {
      "/": `<a href="/file">Get</a><script>console.error("before attaching"); document.title = "Theirs"</script>`,
      "/file": createResponseHandler(200, { "content-disposition": "attachment; filename=theirs.txt" }, "their bytes"),
    },
  });
  const { flags, browserUrl } = await sandbox.startBrowser();
  await fetch(`${browserUrl}/json/new?${site.url}/`, { method: "PUT" });
  const runCliOk = async (...args: string[]) => {
    const { code, stdout, stderr } = await sandbox.runCli([...args, ...flags]);
    assert.equal(code, 0, stderr);
    return stdout;
  };
  await waitUntil("the user's page", async () => (await runCliOk("list_pages")).includes("Theirs"));
  await runCliOk("select_page", "--target", "title:Theirs");
  await waitUntil("the replayed console messages", async () =>
    (await runCliOk("list_console_messages")).includes("before attaching"),
  );
  assert.match(await runCliOk("list_network_requests"), /Recording began after this page had loaded/);

  const fetchApiStatus = () => runCliOk("evaluate_script", `fetch("/api").then((r) => r.status)`);
  await runCliOk("mock_request", "/api", "--status", "418");
  assert.equal(await fetchApiStatus(), "418\n");

  await runCliOk("click", "--selector", "a");
  await runCliOk("wait_for_download", "copy.txt");
  assert.equal(await readFile(join(sandbox.cwd, "copy.txt"), "utf8"), "their bytes");
  assert.equal(await readFile(join(sandbox.userHome, "Downloads", "theirs.txt"), "utf8"), "their bytes");

  await runCliOk("set_cookie", "here", "1", "--url", site.url);
  await runCliOk("set_cookie", "bank", "1", "--domain", "bank.test");
  await runCliOk("save_state", "state.json");
  const { cookies } = JSON.parse(await readFile(join(sandbox.cwd, "state.json"), "utf8"));
  assert.deepEqual(
    cookies.map(({ name }: { name: string }) => name),
    ["here"],
  );

  await runCliOk("release_browser");
  await runCliOk("select_page", "--target", "title:Theirs");
  assert.equal(await fetchApiStatus(), "404\n");
});
