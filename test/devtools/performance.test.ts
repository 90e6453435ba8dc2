import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, it } from "node:test";
import sharp from "sharp";
import { CLI_PATH } from "../support/cli.ts";
import { useSandbox } from "../support/index.ts";
import type { McpClient } from "../support/mcp.ts";
import type { FixtureServer } from "../support/server.ts";

const sandbox = useSandbox();
let client: McpClient;
let site: FixtureServer;
const evaluateExpression = async (expression: string) =>
  JSON.parse(await client.callOk("evaluate_script", { expression }));
const parseNumberAfter = (label: string, text: string) => Number(new RegExp(`${label} ([\\d.]+)`).exec(text)?.[1]);

const SLOW_PAGE = `<!doctype html><meta charset="utf-8"><title>Slow</title><link rel="icon" href="data:,">
<script>
  const seen = { cls: 0, inp: 0 };
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe("largest-contentful-paint", (entry) => (seen.lcp = entry.startTime));
  observe("layout-shift", (entry) => (seen.cls += entry.value));
  observe("event", (entry) => entry.interactionId && (seen.inp = Math.max(seen.inp, entry.duration)));
  function crunch() { for (const end = performance.now() + 300; performance.now() < end; ); }
  observe("paint", () => fetch("/painted"));
</script>
<link rel="stylesheet" href="/blocking.css">
<div><img src="/hero.png"></div>
<p style="height:300px;background:#ccc">Text that the picture pushes down. <button onclick="crunch(); this.append('!')">Crunch</button></p>`;

before(async () => {
  const create = {
    width: 700,
    height: 300,
    channels: 3,
    background: "#000",
    noise: { type: "gaussian", mean: 128, sigma: 30 },
  } as const;
  const heroImage = await sharp({ create }).png().toBuffer();
  let onPainted = () => {};
  site = await sandbox.startServer({
    routes: {
      "/slow": SLOW_PAGE,
      "/blocking.css": (_, response) =>
        setTimeout(() => response.writeHead(200, { "content-type": "text/css" }).end("p { margin: 0 }"), 500),
      // Responds only after the first paint, so that the image causes a layout shift.
      "/hero.png": (_, response) =>
        (onPainted = () => void setTimeout(() => response.writableEnded || response.end(heroImage), 600)),
      "/painted": (_, response) => (response.end(), onPainted()),
      "/account": (request, response) => {
        response.writeHead(request.headers.cookie === "login=yes" ? 200 : 403, { "content-type": "text/html" });
        response.end(`<!doctype html><title>Account</title><main><h1>Account</h1><img id="avatar" src="/missing.png">
          <iframe title="Help" src="${site.otherUrl}/help"></iframe></main>`);
      },
      "/help": "<p>Help",
    },
  });
  client = await sandbox.startMcp({ args: ["--isolated"] });
  await client.callOk("navigate_page", { url: `${site.url}/help` });
  // Opens a background tab, like an agent's tabs.
  await client.callOk("new_page", { url: `${site.url}/help` });
});

it("performance_trace matches the page's own LCP and CLS measurements and reports their causes", async (t) => {
  const progress: string[] = [];
  const input = { url: `${site.url}/slow`, durationMs: 300, savePath: "load.json" };
  const text = await client.callOk("performance_trace", input, { onProgress: (message) => progress.push(message) });
  const pageMetrics = await evaluateExpression("seen");
  const loadSection = text.slice(text.indexOf("load of"));
  const [lcp, cls] = [parseNumberAfter("LCP", loadSection), parseNumberAfter("CLS", loadSection)];
  t.diagnostic(`LCP ${lcp} against ${pageMetrics.lcp}; CLS ${cls} against ${pageMetrics.cls}`);
  assert.ok(pageMetrics.lcp > 1000 && Math.abs(lcp / pageMetrics.lcp - 1) < 0.05, text);
  assert.ok(pageMetrics.cls > 0.05 && Math.abs(cls / pageMetrics.cls - 1) < 0.05, text);
  assert.match(text, /RenderBlocking \(fail.*\n {2}".*\/blocking\.css" took \d+ ms/);
  assert.match(text, /LCPBreakdown .*\n {2}element "IMG.*" from ".*\/hero\.png"/);
  assert.doesNotMatch(text, /could not compute/);
  assert.match(progress.join("\n"), /Analysing \d+ trace events/);
  assert.match(
    await client.callOk("performance_analyze_insight", { insightName: "CLSCulprits" }),
    /moved "P.*image without a size ".*\/hero\.png"/,
  );

  assert.ok(JSON.parse(readFileSync(join(sandbox.cwd, "load.json"), "utf8")).traceEvents.length > 100);
  const { stdout } = await sandbox.runCli([
    "performance_analyze_insight",
    "lcp-breakdown",
    "--trace-path",
    "load.json",
  ]);
  assert.match(stdout, /hero\.png[^]*Resource load duration: \d+ ms/);
  assert.match(
    await client.callExpectingError("performance_analyze_insight", { insightName: "RenderBlock" }),
    /Did you mean RenderBlocking/,
  );
  writeFileSync(join(sandbox.cwd, "not-a-trace.json"), "<html>");
  const invalidInput = { insightName: "Cache", tracePath: "not-a-trace.json" };
  assert.match(
    await client.callExpectingError("performance_analyze_insight", invalidInput),
    /^invalid_input: .*not JSON/,
  );
});

it("performance_start_trace and performance_stop_trace measure INP and report the slow function", async () => {
  assert.match(await client.callExpectingError("performance_stop_trace"), /not being traced/);
  await client.callOk("performance_start_trace");
  assert.match(await client.callExpectingError("performance_start_trace"), /already being traced/);
  await client.callOk("click", { selector: "button" });
  await client.callOk("wait_for", { expression: "seen.inp > 250" });
  const text = await client.callOk("performance_stop_trace");
  // The page's measurement is rounded to 8 ms.
  assert.ok(Math.abs(parseNumberAfter("INP", text) - (await evaluateExpression("seen.inp"))) <= 8, text);
  assert.match(text, /mostly "crunch http.*\/slow:8"/);
  assert.match(text, /INPBreakdown.*\n {2}\w+ took \d+ ms: input delay/);
});

it("performance_trace stops the browser-wide trace when the call times out", async () => {
  assert.match(
    await client.callExpectingError("performance_trace", { reload: false, durationMs: 60_000, timeoutMs: 300 }),
    /^timeout/,
  );
  await client.callOk("performance_start_trace");
  await client.callOk("performance_stop_trace");
});

it("take_heapsnapshot streams to a file that only the owner can access", async () => {
  await evaluateExpression("(window.kept = new (class LeakedThing {})()), 1");
  const text = await client.callOk("take_heapsnapshot", { savePath: "heaps/one.heapsnapshot" });
  const path = join(sandbox.cwd, "heaps", "one.heapsnapshot");
  const { snapshot, strings } = JSON.parse(readFileSync(path, "utf8"));
  assert.ok(strings.includes("LeakedThing"));
  assert.equal(text, `Saved ${statSync(path).size} bytes to ${path} (${snapshot.node_count} objects)`);
  assert.equal(statSync(path).mode & 0o077, 0);
  assert.deepEqual(readdirSync(dirname(path)), ["one.heapsnapshot"]);
});

it("lighthouse_audit audits an authenticated page and preserves the tab's state", async () => {
  await evaluateExpression(`(document.cookie = "login=yes"), (localStorage.kept = "yes")`);
  await client.callOk("navigate_page", { url: `${site.url}/account` });
  await client.callOk("emulate", { width: 700, height: 500, userAgent: "Probe/1" });
  const progress: string[] = [];
  const input = { device: "mobile", savePath: "report.json" };
  const text = await client.callOk("lighthouse_audit", input, { onProgress: (message) => progress.push(message) });
  const report = JSON.parse(readFileSync(join(sandbox.cwd, "report.json"), "utf8"));
  assert.equal(parseNumberAfter("accessibility", text), Math.round(report.categories.accessibility.score * 100));
  assert.ok(parseNumberAfter("largest-contentful-paint", text) > 0, text);
  assert.match(text, /accessibility\/image-alt: .*\n {2}".*img#avatar"/);
  assert.deepEqual(
    Object.values<any>(report.audits).filter((audit) => audit.errorMessage),
    [],
  );
  assert.match(progress.join("\n"), /Navigating/);
  const stateExpression = "[innerWidth, navigator.userAgent, document.cookie, localStorage.kept]";
  assert.deepEqual(await evaluateExpression(stateExpression), [700, "Probe/1", "login=yes", "yes"]);
});

it("lighthouse_audit restores the tab when it is cancelled", async () => {
  const controller = new AbortController();
  const onProgress = (message: string) => message.includes("browser version") && controller.abort();
  await assert.rejects(client.call("lighthouse_audit", {}, { signal: controller.signal, onProgress }));
  await client.callOk("wait_for", { expression: "document.title === 'Account' && innerWidth === 700" });
});

it("lighthouse_audit in snapshot mode audits the current DOM without reloading", async () => {
  await evaluateExpression(`document.body.appendChild(document.createElement("button")).id = "added"`);
  const text = await client.callOk("lighthouse_audit", { mode: "snapshot", categories: ["accessibility"] });
  assert.match(text, /button-name: .*\n {2}".*button#added"[^]*\.html$/);
});

it("lighthouse_audit reports the install command when Lighthouse is missing", async () => {
  const distCopy = join(sandbox.userHome, "dist");
  cpSync(dirname(CLI_PATH), distCopy, { recursive: true });
  const clientWithoutLighthouse = await sandbox.startMcp({
    args: ["--isolated"],
    cliPath: join(distCopy, "cli.cjs"),
    env: { NODE_PATH: "" },
  });
  await clientWithoutLighthouse.callOk("navigate_page", { url: `${site.url}/help` });
  assert.match(
    await clientWithoutLighthouse.callExpectingError("lighthouse_audit"),
    /^unsupported: .*npm install --prefix ".*" lighthouse@12$/,
  );
});
