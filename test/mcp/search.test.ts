import assert from "node:assert/strict";
import { test } from "node:test";
import { searchTools } from "../../src/catalogue/search-tools.ts";

/** Maps each query to the tools that count as a correct result. */
const EXPECTED_TOOLS_BY_QUERY: Record<string, string[]> = {
  "block the images": ["mock_request"],
  "why is this slow": ["performance_trace", "performance_start_trace", "performance_analyze_insight"],
  "log in as me": ["load_state", "ask_human", "fill"],
  "show me what the page looks like": ["take_screenshot"],
  "which tabs do I have open": ["list_pages"],
  "attach my CV to the application": ["upload_file"],
  "pick Portugal from the country dropdown": ["select_option"],
  "hit escape": ["press_key"],
  "go further down the feed": ["scroll"],
  "move the card to the Done column": ["drag"],
  "say OK to the popup asking if I'm sure": ["handle_dialog"],
  "hold on until the results have loaded": ["wait_for"],
  "read the article": ["get_text"],
  "are there any JavaScript errors": ["list_console_messages"],
  "what did the API return": ["get_network_request", "list_network_requests"],
  "see it as on an iPhone": ["emulate"],
  "print this page": ["save_pdf"],
  "why is this button red": ["get_css_styles"],
  "there is a captcha": ["ask_human"],
  "remember these steps so I can repeat them tomorrow": ["save_flow"],
};

const runSearch = (input: Record<string, unknown>) => searchTools(input, { browserOptions: {}, policy: {} });

test("search_tools ranks an expected tool in the top three for a natural-language query", async () => {
  for (const [query, expectedTools] of Object.entries(EXPECTED_TOOLS_BY_QUERY)) {
    const actualTools = (await runSearch({ query, limit: 3 })).match(/^\w+(?=\()/gm) ?? [];
    assert.ok(
      actualTools.some((name) => expectedTools.includes(name)),
      `"${query}" found ${actualTools.join(", ")}`,
    );
  }
});

test("search_tools includes a match's parameter signature", async () => {
  assert.match(await runSearch({ query: "drag and drop", limit: 1 }), /^drag\(from: \{uid\?, selector\?, x\?: number/);
});

test("search_tools lists every tool if none matches, and names the valid arguments on invalid input", async () => {
  assert.match(await runSearch({ query: "qqqq" }), /^No tool matches.*\nclick: /s);
  await assert.rejects(runSearch({ q: "click" }), { code: "invalid_input", message: /takes query/ });
});
