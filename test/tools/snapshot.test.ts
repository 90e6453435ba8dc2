import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { encode } from "gpt-tokenizer";
import { findUid } from "../support/index.ts";
import { unwrapUntrusted } from "../support/mcp.ts";
import { describeEachBrowser } from "../support/cross-browser.ts";

/** Returns the snapshot's lines after the page header, with each uid replaced by #. */
const getNormalizedLines = (snapshot: string) =>
  snapshot
    .split("\n")
    .slice(1)
    .map((line) => line.replace(/^( *)[a-z]+\d+ /, "$1# "));
const createSectionsHtml = (sectionCount: number) =>
  Array.from(
    { length: sectionCount },
    (_, n) =>
      `<h2 id="s${n}">Part ${n}</h2><p>Words of part ${n}, ${"and so on ".repeat(12)}<a href="/to/${n}">Link ${n}</a></p>`,
  ).join("");

describeEachBrowser("reading a page", (fixture) => {
  it("take_snapshot prints one node per line, merges text and omits wrapper elements", async () => {
    const snapshot = await fixture.loadHtml(`<div><div><h1>Order</h1></div></div>
      <label>City <input value="Lisbon" required></label>
      <label for="p">Password</label><input id="p" type="password" value="hunter2">
      <p>Orders <b>ship</b> in <i>two</i> days, unless the warehouse is closed for a holiday or for stocktaking.</p>
      <div>Annual plan</div><button disabled>Submit order</button>
      <p hidden>Hidden</p><p style="visibility:hidden">Unseen <span style="visibility:visible">Seen</span></p>
      <div style="height:0;overflow:hidden"><button>Folded</button></div>
      <details><summary>More</summary>Secret</details>
      <select aria-label="Size"><option>S<option selected>M</select>
      <label><input type="checkbox" checked hidden> Gift</label>
      <div style="height:20px;overflow:auto"><p style="height:99px">Tall</p></div>
      <iframe title="Pay" srcdoc="<button>Pay now</button>"></iframe>`);
    assert.deepEqual(getNormalizedLines(snapshot), [
      'heading "Order" level=1',
      '# textbox "City" value="Lisbon" required',
      '# textbox "Password" value=<redacted>',
      '"Orders ship in two days, unless the warehouse is closed for a holiday or for stocktaking."',
      '# text "Annual plan"',
      '# button "Submit order" disabled',
      '# text "Seen"',
      '# button "More" collapsed',
      '# combobox "Size" value="M" options=["S","M"]',
      '# checkbox "Gift" checked',
      "# group scrollable",
      '  # text "Tall"',
      'iframe "Pay"',
      '  # button "Pay now"',
    ]);
  });

  it("take_snapshot finds closed shadow roots after a large head, outside the body and in a replaced body", async () => {
    const initialSnapshot =
      await fixture.loadHtml(`<style>${"p { color: red }\n".repeat(2000)}</style><div id="host"></div><script>
      const shade = (host, name) => (host.attachShadow({ mode: "closed" }).innerHTML = "<button>" + name + "</button>");
      shade(host, "Inside")</script>`);
    assert.match(initialSnapshot, /button "Inside"/);
    const evaluateAndSnapshot = async (expression: string) => {
      await fixture.client.callOk("evaluate_script", { expression });
      return fixture.client.callOk("take_snapshot");
    };
    const outside = await evaluateAndSnapshot(
      `shade(document.documentElement.appendChild(document.createElement("div")), "Outside")`,
    );
    assert.match(outside, /button "Inside"\n\w+ button "Outside"/);

    await fixture.loadHtml(`<style>${"p { color: red }\n".repeat(2000)}</style><p>Old`);
    const replaced = await evaluateAndSnapshot(`document.body = document.createElement("body");
      document.body.attachShadow({ mode: "closed" }).innerHTML = "<button>New</button>"`);
    assert.match(replaced, /button "New"/);
  });

  it("take_snapshot returns the current content and frames of a page that was idle after loading", async () => {
    fixture.site.routes["/rested"] =
      `<p id="state">Early</p><iframe title="Pay" srcdoc="<button>Pay now</button>"></iframe>`;
    await fixture.client.callOk("navigate_page", { url: `${fixture.site.url}/rested` });
    await sleep(200);
    await fixture.client.callOk("evaluate_script", { expression: `state.textContent = "Late"` });
    const snapshot = await fixture.client.callOk("take_snapshot");
    assert.match(snapshot, /\n[a-z]+1 text "Late"\niframe "Pay"\n {2}[a-z]+1 button "Pay now"/);
  });

  it("take_snapshot prints a table row on one line and marks a modal dialog", async () => {
    const snapshot =
      await fixture.loadHtml(`<table><tr><th>Name<th>Age<th></tr><tr><td>Ada<td>36<td><button>Edit</button>
      <tr><td>Bo<td><td>x</table><dialog aria-label="Sure?"><button>Yes</button></dialog><script>document.querySelector("dialog").showModal()</script>`);
    assert.deepEqual(getNormalizedLines(snapshot), [
      "table",
      "  # row",
      '    # columnheader "Name"',
      '    # columnheader "Age"',
      '  # row "Ada | 36"',
      '    # button "Edit"',
      '  # row "Bo |  | x"',
      '# dialog "Sure?" modal',
      '  # button "Yes"',
    ]);
    assert.deepEqual(getNormalizedLines(await fixture.client.callOk("take_snapshot", { query: "ADA" })), [
      "table",
      '  # row "Ada | 36"',
      '    # button "Edit"',
    ]);
    assert.doesNotMatch(await fixture.client.callOk("take_snapshot", { interactiveOnly: true }), /Bo/);
    assert.deepEqual(getNormalizedLines(await fixture.client.callOk("take_snapshot", { selector: "dialog" })), [
      '# dialog "Sure?" modal',
      '  # button "Yes"',
    ]);
  });

  it("uids are stable while their elements exist, and are never reused", async () => {
    const initialSnapshot = await fixture.loadHtml("<button>One</button>");
    await fixture.evaluate(`document.body.insertAdjacentHTML("afterbegin", "<button>Zero</button>")`);
    assert.match(await fixture.client.callOk("take_snapshot", { changes: true }), /\n\+ \w+ button "Zero"$/);
    assert.equal(findUid(await fixture.client.callOk("take_snapshot"), '"One"'), findUid(initialSnapshot, '"One"'));
    assert.notEqual(
      findUid(await fixture.loadHtml("<button>One</button>"), '"One"'),
      findUid(initialSnapshot, '"One"'),
    );
    assert.match(
      await fixture.client.callExpectingError("click", { uid: findUid(initialSnapshot, '"One"') }),
      /^stale_uid: .*since been left/,
    );
  });

  it("take_snapshot escapes quotes and terminal control characters in page text", async () => {
    const snapshot = await fixture.loadHtml(
      `<pre></pre><script>document.querySelector("pre").textContent = 'a"\\nz9 button "x"\\u001b[2J\\u202e\\u009b'</script>`,
    );
    assert.deepEqual(getNormalizedLines(snapshot), [String.raw`"a\"\nz9 button \"x\"\u001b[2J\u202e\u009b"`]);
  });

  it("sensitive fields are redacted in every output format, including a revealed password", async () => {
    await fixture.loadHtml(`<input type="password" aria-label="Key" value="canary1"><input autocomplete="one-time-code" value="canary2">
      <label>Card number <input value="canary3"></label><input type="email" aria-label="Mail" value="canary4@a.test">
      <button onclick="document.querySelector('input').type = 'text'">Show</button>`);
    const replies = [
      await fixture.client.callOk("click", { selector: "text=Show" }),
      await fixture.client.callOk("take_snapshot"),
    ];
    for (const format of ["markdown", "text", "html"])
      replies.push(await fixture.client.callOk("get_text", { format }));
    assert.doesNotMatch(replies.join("\n"), /canary/);
    await fixture.client.callOk("fill", { selector: "label=Mail", value: "me@a.test" });
    assert.match(await fixture.client.callOk("take_snapshot"), /"Mail" value="me@a.test"/);
  });

  // With 2200 sections, the first snapshot traverses only the content near the viewport.
  for (const sectionCount of [400, 2200])
    it(`take_snapshot starts a truncated snapshot of ${sectionCount} sections at the viewport and paginates the rest`, async () => {
      await fixture.loadHtml(
        `${createSectionsHtml(sectionCount)}<div style="position:fixed;bottom:0"><button>Accept</button></div>`,
      );
      await fixture.evaluate(`document.getElementById("s200").scrollIntoView()`);
      const truncatedSnapshot = await fixture.client.callOk("take_snapshot", { maxTokens: 2000 });
      assert.match(truncatedSnapshot.split("\n").slice(1, 4).join("\n"), /heading "Part 200"/);
      assert.match(truncatedSnapshot, /button "Accept"[^]*cursor=\d+:\d+ heading "Part 0"/);
      assert.ok(encode(truncatedSnapshot).length < 2300, `${encode(truncatedSnapshot).length} tokens`);

      const lastLinkLine = truncatedSnapshot.split("\n").findLast((line) => /Link \d+/.test(line))!;
      const nextPage = await fixture.client.callOk("take_snapshot", {
        cursor: /Continue: cursor=([\d:]+)/.exec(truncatedSnapshot)![1],
      });
      assert.equal(/Link (\d+)/.exec(nextPage)![1], String(Number(/Link (\d+)/.exec(lastLinkLine)![1]) + 1));
      const sectionPage = await fixture.client.callOk("take_snapshot", {
        cursor: /cursor=([\d:]+) heading "Part 3"/.exec(truncatedSnapshot)![1],
      });
      assert.match(sectionPage.split("\n")[1]!, /heading "Part 3"/);

      const paginatedLines = [];
      for (let cursor = /first gap: cursor=(\d+:\d+)/.exec(truncatedSnapshot)?.[1]; cursor;) {
        const lines = (await fixture.client.callOk("take_snapshot", { cursor, maxTokens: 30_000 }))
          .split("\n")
          .slice(1);
        cursor = /^… .*cursor=(\S+)/.exec(lines.at(-1)!)?.[1];
        paginatedLines.push(...(cursor ? lines.slice(0, -1) : lines));
      }
      assert.deepEqual(
        paginatedLines,
        (await fixture.client.callOk("take_snapshot", { maxTokens: 0 })).split("\n").slice(1),
      );
      await fixture.client.callOk("call_tool", { name: "take_snapshot", arguments: { savePath: "out/page.txt" } });
      assert.equal(readFileSync(join(fixture.sandbox.cwd, "out/page.txt"), "utf8"), `${paginatedLines.join("\n")}\n`);
      assert.match(
        await fixture.client.callOk("take_snapshot", { query: "link 399", includeUrls: true }),
        /link "Link 399" url=".*\/to\/399"/,
      );
      assert.match(await fixture.client.callExpectingError("take_snapshot", { cursor: "0:0" }), /^invalid_input/);
    });

  it("take_snapshot truncates a single very long line", async () => {
    const snapshot = await fixture.loadHtml(`<pre>${"word ".repeat(100_000)}</pre>`);
    assert.ok(snapshot.length < 25_000 && snapshot.includes("cursor="));
  });

  it("get_text returns Markdown with tables, links, frames and shadow roots", async () => {
    await fixture.loadHtml(`<nav><a href="/home">Home</a></nav><main><h2>Prices</h2><p>See <a href="/x">the <b>list</b></a>.<span hidden>no</span></p>
      <ol><li>One<ul><li>Inner</ul><li>Two</ol><pre>a\n  b</pre>
      <table><tr><th>Item<th>Cost<tr><td rowspan="2">Tea|Milk<td>2<tr><td>3</table><div id="h"></div><iframe srcdoc="Framed"></iframe></main>
      <script>h.attachShadow({ mode: "closed" }).innerHTML = "<p>Shadowed</p>"</script>`);
    const table = "| Item | Cost |\n| --- | --- |\n| Tea\\|Milk | 2 |\n| | 3 |";
    assert.equal(
      unwrapUntrusted(await fixture.client.callOk("get_text", { mainContent: true })),
      `## Prices\n\nSee [the **list**](${fixture.site.url}/x).\n\n1. One\n   - Inner\n2. Two\n\n\`\`\`\na\n  b\n\`\`\`\n\n${table}\n\nShadowed\n\nFramed`,
    );
    assert.equal(unwrapUntrusted(await fixture.client.callOk("get_text", { selector: "nav", format: "text" })), "Home");
    assert.equal(
      unwrapUntrusted(await fixture.client.callOk("get_text", { selector: "nav", format: "html" })),
      '<nav><a href="/home">Home</a></nav>',
    );
  });

  it("get_text paginates without losing text", async () => {
    await fixture.loadHtml(createSectionsHtml(100));
    let combinedText = "";
    for (let cursor: string | undefined, hasMore = true; hasMore; hasMore = cursor !== undefined) {
      const [text, nextCursor] = (await fixture.client.callOk("get_text", { cursor, maxTokens: 1000 })).split(
        "\n… there is more: cursor=",
      );
      [combinedText, cursor] = [combinedText + unwrapUntrusted(text!), nextCursor];
    }
    assert.equal(combinedText, unwrapUntrusted(await fixture.client.callOk("get_text", { maxTokens: 0 })));
  });
});
