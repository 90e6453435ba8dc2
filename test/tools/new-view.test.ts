import assert from "node:assert/strict";
import { before, test } from "node:test";
import { describeEachBrowser } from "../support/cross-browser.ts";
import { findUid } from "../support/index.ts";

const createPage = (title: string, body: string) =>
  `<!doctype html><title>${title}</title><link rel="icon" href="data:,">${body}`;

describeEachBrowser(
  "snapshots of new views",
  (fixture) => {
    const callOk = (tool: string, input?: object) => fixture.client.callOk(tool, input);
    const getUrl = (path: string) => fixture.site.url + path;
    const openStartPage = () => callOk("navigate_page", { url: getUrl("/start") });
    const getPopupId = (reply: string) => /^New tab: (tab-\d+)/m.exec(reply)![1];

    before(() =>
      Object.assign(fixture.site.routes, {
        "/start": createPage(
          "Start",
          `<a href="/cart">Cart</a> <a href="/slow-cart" target="_blank">Popup</a> <a href="/alert">Warning</a>
        <a href="/report.csv" target="_blank">Report</a>
        <form action="/cart"><input aria-label="Search" name="q"></form>
        <button onclick="if (confirm('Leave?')) location = '/cart'">Leave</button>
        <button onclick="this.after('Added')">Add</button>`,
        ),
        "/cart": createPage(
          "Cart",
          `<button onclick="this.textContent = 'Paid'">Pay</button><a href="/start">Back</a>`,
        ),
        "/slow-cart": (_, response) => setTimeout(() => response.writeHead(302, { location: "/cart" }).end(), 300),
        "/report.csv": (_, response) => response.writeHead(200, { "content-disposition": "attachment" }).end("a,b"),
        "/alert": createPage("Alert", `<script>alert("Welcome")</script><button>Continue</button>`),
        "/long": createPage("Long", Array.from({ length: 2000 }, (_, index) => `<p>Order number ${index}`).join("")),
      } satisfies typeof fixture.site.routes),
    );

    test("a navigation, a link and a submit return a snapshot whose uids work", async () => {
      const cart = await callOk("click", { uid: findUid(await openStartPage(), 'link "Cart"') });
      assert.match(cart, /^Clicked .*\nNavigated to "Cart" .*\n\w+ button "Pay"\n\w+ link "Back"$/);
      assert.match(await callOk("click", { uid: findUid(cart, 'button "Pay"') }), /^Clicked .*\n~ \w+ button "Paid"$/);
      const start = await callOk("navigate_page", { history: "back" });
      assert.match(
        await callOk("fill", { uid: findUid(start, '"Search"'), value: "tea", submit: true }),
        /button "Pay"/,
      );
      assert.match(await callOk("new_page", { url: getUrl("/cart") }), /^tab-\d+ "Cart" .*\n\w+ button "Pay"/);
      await callOk("close_page");
    });

    test("the snapshot is capped, and snapshot: none omits it", async () => {
      const reply = await callOk("navigate_page", { url: getUrl("/long") });
      assert.match(reply, /Order number 0"[^]*\n….*cursor/);
      assert.doesNotMatch(reply, /Order number 1999"\n|more characters/);
      assert.match(await callOk("navigate_page", { url: getUrl("/start"), snapshot: "none" }), /^tab-\d+ "Start" .*$/);
      assert.match(await callOk("click", { selector: "text=Cart", snapshot: "none" }), /^Clicked .*\nNavigated to .*$/);
    });

    test("a route that replaces the view returns a snapshot, in which repeated navigation is one line", async () => {
      fixture.site.routes["/app"] = createPage(
        "App",
        `<nav><a href="#12">Orders</a> <a href="#11">Customers</a> <a href="#1">Help</a> <a href="#60">Log</a></nav>
        <main></main><script>
          (onhashchange = () => {
            const length = location.hash.slice(1);
            const rows = Array.from({ length }, (_, index) => "<button>Row " + index + " of " + length + "</button>");
            document.querySelector("main").innerHTML = rows.join("");
          })();
        </script>`,
      );
      assert.match(await callOk("navigate_page", { url: getUrl("/app#12") }), /link "Customers"[^]*Row 11 of 12/);
      const reply = await callOk("click", { selector: "text=Customers" });
      assert.match(reply, /^ *\w+ button "Row 10 of 11"$/m);
      assert.doesNotMatch(reply, /link "Help"|^[-+~] /m);
      assert.match(await callOk("take_snapshot", { uid: findUid(reply, "navigation") }), /link "Help"/);
      await callOk("click", { selector: "text=Help" });
      assert.match(await callOk("click", { selector: "text=Log" }), /^ *\w+ button "Row 59 of 60"$/m);
    });

    test("a popup's snapshot follows its tab id, and its uids need no target", async () => {
      await openStartPage();
      const reply = await callOk("click", { selector: "text=Popup" });
      assert.equal(reply.match(/^New tab: /gm)?.length, 1);
      assert.match(reply, new RegExp(`\nSnapshot of ${getPopupId(reply)}: page "Cart" url=".*/cart"\n`));
      assert.match(await callOk("click", { uid: findUid(reply, 'button "Pay"') }), /button "Paid"/);
      await callOk("close_page", { target: getPopupId(reply) });
      assert.doesNotMatch(await callOk("click", { selector: "text=Report" }), /napshot of|has not received/);
    });

    test("a popup is shown once it has settled, with its errors", async () => {
      fixture.site.routes["/stock"] = (_, response) => setTimeout(() => response.writeHead(503).end("Sold out"), 700);
      const html = createPage(
        "Product",
        `<p>Loading</p><script>
          fetch("/stock").then((response) => response.text()).then((text) => (document.body.textContent = text));
        </script>`,
      );
      // The first document can send its request before tabwire has attached to the popup. The second cannot.
      for (const [delayMs, expected] of [
        [0, /: page "Product" .*\n(Request failed: .*\n)?.*"Sold out"$/],
        [1000, /: page "Product" .*\nRequest failed: GET ".*\/stock" status=503 .*\n.*"Sold out"$/],
      ] as const) {
        fixture.site.routes["/product"] = (_, response) =>
          setTimeout(() => response.writeHead(200, { "content-type": "text/html" }).end(html), delayMs);
        await fixture.loadHtml(`<button onclick="window.open('/product')">Open</button>`);
        const reply = await callOk("click", { selector: "button" });
        assert.match(reply, expected);
        await callOk("close_page", { target: getPopupId(reply) });
      }
    });

    test("the answer to a dialog returns the page that the dialog delayed", async () => {
      await openStartPage();
      assert.match(await callOk("click", { selector: "text=Leave" }), /\nDialog open: .*$/);
      assert.match(await callOk("handle_dialog", { accept: true }), /\nNavigated to "Cart" .*\n\w+ button "Pay"/);
      assert.match(await callOk("navigate_page", { url: getUrl("/alert") }), /\nDialog open: .*$/);
      assert.match(await callOk("handle_dialog", { accept: true }), /\n\w+ button "Continue"$/);
      await openStartPage();
      assert.match(await callOk("click", { selector: "text=Warning" }), /\nDialog open: /);
      assert.match(await callOk("handle_dialog", { accept: true }), /\n\w+ button "Continue"$/);
    });

    test("run_steps shows only the page that its steps end on, once", async () => {
      const steps = [
        { tool: "navigate_page", arguments: { url: getUrl("/start") } },
        { tool: "click", arguments: { selector: "text=Cart" } },
      ];
      const reply = await callOk("run_steps", {
        steps: [...steps, { tool: "click", arguments: { selector: "text=Pay" } }],
      });
      assert.match(reply, /\nSnapshot of tab-\d+: page "Cart" .*\n\w+ button "Paid"\n\w+ link "Back"$/);
      assert.doesNotMatch(reply, /"Search"/);
      assert.equal(
        (await callOk("run_steps", { steps: [...steps, { tool: "take_snapshot" }] })).split('"Back"').length,
        2,
      );
      assert.doesNotMatch(await callOk("run_steps", { steps, snapshot: "none" }), /"Back"/);
    });

    test("the CLI prints the snapshot as text, and as JSON only on request", async () => {
      const runCli = async (...args: string[]) => (await fixture.sandbox.runCli(args)).stdout;
      assert.match(await runCli("navigate_page", getUrl("/start")), /link "Cart"/);
      assert.equal(JSON.parse(await runCli("click", "text=Cart", "--output", "json")).snapshot, undefined);
      assert.equal(JSON.parse(await runCli("navigate_page", "--reload", "--output", "json")).snapshot, undefined);
      assert.match(
        JSON.parse(await runCli("new_page", getUrl("/cart"), "--snapshot", "full", "--output", "json")).snapshot,
        /"Pay"/,
      );
    });
  },
  { shared: true },
);
