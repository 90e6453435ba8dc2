// Replies describe the page after it has finished what the call set off.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { findUid, useSandbox, type FixtureServer } from "../support/index.ts";

const HELPERS = `<p id="out"></p><script>
  const load = (text, ms = 80) => fetch("/echo?ms=" + ms + "&text=" + text).then((response) => response.text());
  const show = (text) => (out.textContent = text);
</script>`;
const SEARCH_HTML = `${HELPERS}<input aria-label="Search"
  oninput="clearTimeout(this.timer); this.timer = setTimeout(() => load('Found ' + this.value).then(show), 400)">`;

function addRoutes({ routes }: FixtureServer) {
  routes["/echo"] = (request, response) => {
    const query = new URL(request.url!, "http://fixture").searchParams;
    setTimeout(() => response.end(query.get("text")), Number(query.get("ms")));
  };
  routes["/uncached"] = (_, response) => response.writeHead(200, { "cache-control": "no-store" }).end("{}");
  routes["/never"] = routes["/analytics"] = () => {};
  routes["/stream"] = (_, response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).write("data: open\n\n");
}

describeEachBrowser("settling", (fixture) => {
  const callOk = (tool: string, input: object = {}) => fixture.client.callOk(tool, input);
  const navigateTo = (path: string, html: string) => {
    fixture.site.routes[path] = `<!doctype html><link rel="icon" href="data:,">${html}`;
    return callOk("navigate_page", { url: fixture.site.url + path, snapshot: "full" });
  };
  const clickButton = async (handler: string, html = "") => {
    await fixture.loadHtml(`${HELPERS}<button onclick="${handler}">Go</button>${html}`);
    return callOk("click", { selector: "button" });
  };
  before(() => addRoutes(fixture.site));

  for (const [name, handler] of Object.entries({
    "a request": "load('Done').then(show)",
    "a response whose body is never read": "fetch('/uncached', { method: 'POST' }).then(() => show('Done'))",
    "a request that a timer starts after a route change":
      "location.hash = 'next'; setTimeout(() => load('Done').then(show), 100)",
    "a chain of requests and timers": "load('Do').then((t) => setTimeout(() => load(t + 'ne').then(show), 40))",
    "a timer that is set a task later":
      "const { port1, port2 } = new MessageChannel(); port1.onmessage = () => setTimeout(show, 150, 'Done'); port2.postMessage(0)",
    "a second timer after the first has had its effect": "setTimeout(show, 20, 'Wait'); setTimeout(show, 200, 'Done')",
    "an animation frame": "requestAnimationFrame(() => requestAnimationFrame(() => show('Done')))",
    "a slow timer behind a loading indicator": "out.innerHTML = '<progress></progress>'; setTimeout(show, 800, 'Done')",
    "an animation that ends in a change":
      "show('Old'); out.animate({ opacity: [1, 0] }, 250).onfinish = () => show('Done')",
    "a script-driven animation":
      "let step = 0; const id = setInterval(() => { out.style.height = ++step + 'px'; if (step === 30) clearInterval(id), show('Done') }, 13)",
  })) {
    it(`click waits for ${name}`, async () => {
      const reply = await clickButton(handler);
      assert.match(reply, /"Done"/);
      assert.doesNotMatch(reply, /not settled/);
    });
  }

  it("fill and type_text wait for a debounced search, beside a clock", async () => {
    await fixture.loadHtml(
      `${SEARCH_HTML}<p id="clock"></p><script>setInterval(() => (clock.textContent = Date.now()), 100)</script>`,
    );
    assert.match(await callOk("fill", { selector: "input", value: "tea" }), /"Found tea"/);
    assert.match(await callOk("type_text", { selector: "input", text: "pot" }), /"Found teapot"/);
  });

  it("a navigation waits for the data that the new page loads, and follows its redirect", async () => {
    const agendaHtml = `${HELPERS}<a href="/redirect">Again</a>
      <script>setTimeout(() => load("Dentist").then((text) => (document.title = show(text))), 50)</script>`;
    assert.match(await navigateTo("/agenda", agendaHtml), /text "Dentist"/);
    fixture.site.routes["/redirect"] = `${HELPERS}<script>load("/agenda").then((url) => location.assign(url))</script>`;
    assert.match(await callOk("click", { selector: "a" }), /Navigated to "Dentist"/);
  });

  it("a click in a cross-site frame waits for that frame", async () => {
    fixture.site.routes["/inner"] =
      `${HELPERS}<button onclick="setTimeout(() => load('Done').then(show), 100)">Go</button>`;
    await fixture.loadHtml(`<iframe src="${fixture.site.otherUrl}/inner"></iframe>`);
    assert.match(await callOk("click", { selector: "button" }), /"Done"/);
  });

  it("polling, streams, analytics and endless animations do not keep a page unsettled", async () => {
    const reply = await navigateTo(
      "/live",
      `${HELPERS}<button onclick="fetch('/analytics', { method: 'POST' }); fetch('/stream'); load('Done').then(show)">Go</button>
      <p id="ticker">News</p><script>
        new EventSource("/stream");
        (function poll() { fetch("/echo?ms=60&text=poll").then((response) => response.text()).then(poll) })();
        (function slide() { ticker.style.marginLeft = (Date.now() % 100) + "px"; setTimeout(slide, 16) })();
        ticker.animate({ opacity: [0, 1] }, { duration: 500, iterations: Infinity });
      </script>`,
    );
    assert.doesNotMatch(reply, /not settled/);
    const clickReply = await callOk("click", { selector: "button" });
    assert.match(clickReply, /"Done"/);
    assert.doesNotMatch(clickReply, /not settled/);
  });

  it("a reply names the script that is still loading, and a missing element is awaited meanwhile", async () => {
    let sendScript!: () => void;
    fixture.site.routes["/app.js"] = (_, response) => {
      sendScript = () =>
        response.writeHead(200, { "content-type": "text/javascript" }).end("out.innerHTML = '<button>Save</button>'");
    };
    const reply = await navigateTo("/hydrate", `${HELPERS}<script>onload = () => import("/app.js")</script>`);
    assert.match(reply, /not settled: it is still waiting for script ".*\/app\.js"/);
    assert.match(
      await fixture.client.callExpectingError("wait_for", { networkIdle: true, timeoutMs: 300 }),
      /still waiting for script ".*\/app\.js"/,
    );
    // Later than a settled page would fail.
    setTimeout(sendScript, 1600);
    assert.match(await callOk("click", { selector: "text=Save" }), /^Clicked/);
  });

  it("a click returns at the settle timeout while a script that it scheduled blocks the page", async () => {
    let releaseScript!: () => void;
    const released = new Promise<void>((resolve) => (releaseScript = resolve));
    fixture.site.routes["/blocking"] = (_, response) => released.then(() => response.end());
    const blockingScript = "const xhr = new XMLHttpRequest(); xhr.open('GET', '/blocking', false); xhr.send()";
    const reply = await clickButton(`setTimeout(() => { ${blockingScript} }, 200)`).finally(releaseScript);
    assert.match(reply, /^Clicked.*\nThe page has not settled/);
  });

  it("a drag fails if the page reverts it after a slow response", async () => {
    await fixture.loadHtml(`${HELPERS}<div id="todo"><p id="card" draggable="true">Card</p></div>
      <div id="done" style="height: 80px" ondragover="event.preventDefault()"
        ondrop="this.append(card); load('No', 800).then(() => todo.append(card))">Finished</div>`);
    assert.match(
      await fixture.client.callExpectingError("drag", { from: { selector: "#card" }, to: { selector: "#done" } }),
      /value_rejected.*moved it back/,
    );
  });

  it("a missing, hidden or disabled element fails with candidates, unless timeoutMs is given", async () => {
    await fixture.loadHtml(`<a href="#">Help</a><button id="more" aria-controls="panel">More</button><a href="#">Terms</a>
      <button>Save changes</button><div id="panel" hidden><button id="export">Export</button></div>
      <form><input aria-label="City" required><a href="#">Privacy</a><button id="pay" disabled>Pay</button></form>`);
    const getError = (selector: string) => fixture.client.callExpectingError("click", { selector });
    const missingError = await getError("text=Save chnages");
    assert.match(missingError, /not_found.*Nearest candidates:\n\w+ button "Save changes"/);
    await callOk("click", { uid: findUid(missingError, 'button "Save changes"') });
    assert.match(await getError("#export"), /not_visible.*Nearest candidates:\n\w+ button "More"/);
    assert.match(await getError("#pay"), /disabled.*Nearest candidates:\n\w+ textbox "City"/);
    await fixture.evaluate("void setTimeout(() => (panel.hidden = false), 1600)");
    await callOk("click", { selector: "#export", timeoutMs: 20_000 });
  });
});

describe("settling in a background tab of a user-started Firefox", () => {
  const sandbox = useSandbox({ browser: "firefox" });

  it("waits for throttled timers, and names the open request at --settle-timeout-ms", async () => {
    const site = await sandbox.startServer({
      routes: {
        "/": `${HELPERS}<button id="go" onclick="setTimeout(() => load('Done').then(show), 50)">Go</button>
          <button id="hang" onclick="setTimeout(() => fetch('/never?token=1'))">Hang</button>`,
      },
    });
    addRoutes(site);
    const profileFiles = { "user.js": 'user_pref("dom.min_background_timeout_value", 1000);' };
    const { port } = await sandbox.startBrowser({ profileFiles });
    const client = await sandbox.startMcp({
      args: ["--browser", "firefox", "--ws-endpoint", String(port), "--settle-timeout-ms", "1800"],
    });
    await client.callOk("new_page", { url: site.url });
    assert.equal(await client.callOk("evaluate_script", { expression: "document.hidden" }), "true");
    assert.match(await client.callOk("click", { selector: "#go" }), /"Done"/);
    assert.match(await client.callOk("click", { selector: "#hang" }), /still waiting for GET "[^"]*\/never"/);
  });
});
