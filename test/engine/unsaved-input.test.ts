import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { before, it } from "node:test";
import { waitUntil } from "../support/index.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { launch } from "../support/sdk.ts";

type Step = [tool: string, input: object];
const createFill = (selector: string, value = "An hour of work"): Step => ["fill", { selector, value }];
const FILL = createFill("#field");
const CLICK: Step = ["click", { selector: "button" }];
const FIELD = `<input id=field name=field aria-label=Field>`;
const createForm = (action: string, field = FIELD) =>
  `<form method=post action=${action}>${field}<button>Send</button></form>`;
const createShadowRoot = (mode: string, html: string) =>
  `<x-host id=host></x-host><script>host.attachShadow({ mode: "${mode}" }).innerHTML = "${html}"</script>`;
const UPLOAD: Step = ["upload_file", { selector: "label=File", files: ["report.txt"] }];

const UNSAVED: Record<string, [html: string, ...steps: Step[]]> = {
  "a controlled input": [`<input id=field oninput="this.defaultValue = this.value">`, FILL],
  "a cleared value": [`<input id=field value=Old>`, createFill("#field", "")],
  "a failed script submit": [`<form onsubmit="return false">${FIELD}<button>Send</button></form>`, FILL, CLICK],
  "a submit with status 500": [createForm("/error"), FILL, CLICK],
  "a form that the server returned twice": [createForm("/returned"), FILL, CLICK, CLICK],
  "an earlier step of a form": [`${FIELD}<button onclick="field.remove()">Next</button>`, FILL, CLICK],
  "a value moved into a list": [
    `${FIELD}<button onclick="this.after(field.value); field.value = ''">Add</button>`,
    FILL,
    CLICK,
  ],
  "a beforeunload guard": [`<button onclick="onbeforeunload = (e) => e.preventDefault()">Draw</button>`, CLICK],
  "an editor that cancels beforeinput": [
    `<div id=field contenteditable onbeforeinput="event.preventDefault(); this.append(event.data ?? '')"></div>`,
    FILL,
  ],
  "a frame": [`<iframe srcdoc="${FIELD}"></iframe>`, FILL],
  "a closed shadow root": [createShadowRoot("closed", FIELD), createFill("label=Field")],
  "a select": [`<select id=field><option>One<option>Two</select>`, createFill("#field", "Two")],
  "an unchecked checkbox": [`<input id=field type=checkbox checked>`, ["click", { selector: "#field" }]],
  "an ARIA switch": [`<button role=switch onclick="this.ariaChecked = true">Notify</button>`, CLICK],
  "a file input that the page clears": [`<input aria-label=File type=file onchange="this.value = ''">`, UPLOAD],
  "a file input in a shadow root": [createShadowRoot("open", "<input aria-label=File type=file>"), UPLOAD],
};

const SAVED: typeof UNSAVED = {
  "only a click": [`${FIELD}<button>Open</button>`, CLICK],
  "a reverted edit": [`<input id=field value=Old>`, FILL, createFill("#field", "Old")],
  "a successful submit": [createForm("/saved"), FILL, CLICK],
  "a form reset after a submit": [
    `<form onsubmit="fetch('/saved').then((r) => r.text()).then(() => { this.reset(); this.append('Sent') }); return false">${FIELD}<button>Send</button></form>`,
    FILL,
    CLICK,
    ["wait_for", { text: "Sent" }],
  ],
  "a search": [`<input id=field type=search>`, FILL],
  "a completed login": [
    `<div id=login>${FIELD}<input id=secret type=password></div><button onclick="login.remove()">Log in</button>`,
    FILL,
    createFill("#secret", "correct horse"),
    CLICK,
  ],
};

describeEachBrowser(
  "unsaved input",
  (fixture) => {
    const { sandbox } = fixture;
    before(() => {
      writeFileSync(join(sandbox.cwd, "report.txt"), "Report");
      const headers = { "content-type": "text/html" };
      Object.assign(fixture.site.routes, { "/draft": FIELD, "/saved": `Saved ${createForm("/saved")}` });
      fixture.site.routes["/error"] = (_, response) => response.writeHead(500, headers).end("Try again");
      fixture.site.routes["/returned"] = async (request, response) => {
        const value = new URLSearchParams(await readText(request)).get("field");
        response.writeHead(200, headers).end(createForm("/returned", `<input name=field value="${value}">`));
      };
    });

    for (const [cases, expected] of [
      [UNSAVED, "Left open"],
      [SAVED, "Closed"],
    ] as const) {
      for (const [name, [html, ...steps]] of Object.entries(cases)) {
        it(`${expected}: a tab with ${name}`, async () => {
          const { client, site } = fixture;
          site.routes["/case"] = `<!doctype html>${html}`;
          const [pageId] = /tab-\d+/.exec(await client.callOk("new_page", { url: `${site.url}/case` }))!;
          for (const [tool, input] of steps) await client.callOk(tool, input);
          const reply = await client.callOk("release_browser");
          const isOpen = (await client.callOk("list_pages")).includes(`${pageId} `);
          if (isOpen) await client.callOk("close_page", { target: pageId, force: true });
          assert.match(reply, new RegExp(`${expected}: [^.]*${pageId}\\b`));
          assert.equal(isOpen, expected === "Left open");
        });
      }
    }

    it("keeps a launched browser running for a draft, and exits once the draft is gone", async () => {
      const url = `${fixture.site.url}/draft`;
      await fixture.client.callOk("navigate_page", { url, label: "clean" });
      assert.match(await fixture.client.callOk("release_browser"), /Closed: none\. Will close.*: tab-\d+\.$/m);
      await fixture.client.callOk("navigate_page", { url: `${url}?unsaved` });
      await fixture.client.callOk(...FILL);
      const hubPids = sandbox.getHubPids();
      await fixture.client.close();
      await waitUntil("the tab to be retained", async () =>
        /Kept running for tab-/.test((await sandbox.runCli(["status"])).stdout),
      );

      const next = await sandbox.startMcp();
      assert.match(JSON.stringify(await next.call("list_pages")), /An earlier caller left tab-\d+ open/);
      const target = "url:?unsaved";
      assert.equal(await next.callOk("evaluate_script", { target, expression: "field.value" }), '"An hour of work"');
      assert.deepEqual(sandbox.getHubPids(), hubPids);
      await next.callOk("fill", { target, selector: "#field", value: "" });
      await next.close();
      await waitUntil("the hub to exit", () => sandbox.getHubPids().length === 0);
    });

    it("keeps a draft in an isolated context of an attached browser, until tabwire stop", async () => {
      const { flags } = await sandbox.startBrowser();
      const runCli = async (...args: string[]) => (await sandbox.runCli([...args, ...flags])).stdout;
      await runCli("new_page", `${fixture.site.url}/draft`, "--isolated-context", "account");
      await runCli("fill", "#field", "Draft");
      assert.match(await runCli("release_browser"), /Left open/);
      assert.equal(await runCli("evaluate_script", "field.value", "--target", "url:/draft"), '"Draft"\n');
      await runCli("stop");
      await waitUntil("the hub to exit", () => sandbox.getHubPids().length === 0);
    });

    it("reports that a draft in a private browser will close", async () => {
      const url = `${fixture.site.url}/draft`;
      const client = await sandbox.startMcp({ args: ["--isolated"] });
      await client.callOk("navigate_page", { url });
      await client.callOk(...FILL);
      assert.match(await client.callOk("release_browser"), /Closed: none\. Will close/);
      await client.close();
      await waitUntil("the hub to exit", () => sandbox.getHubPids().length === 0);

      const browser = await sandbox.closeOnTeardown(
        launch({ env: sandbox.env, userDataDir: join(sandbox.cwd, "profile") }),
      );
      const page = await browser.newPage({ url });
      await page.fill({ selector: "#field", value: "Draft" });
      assert.deepEqual(await browser.releaseBrowser(), { closed: [], kept: [], closing: [page.id] });
    });
  },
  { shared: true },
);
