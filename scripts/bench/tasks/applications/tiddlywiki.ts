import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { installNpmPackages } from "../dependencies.ts";
import { startServerProcess } from "../servers.ts";
import { type Application, click, fill, fillAndSubmit, type Step } from "../task.ts";

type Tiddlers = Record<string, { text: string; tags?: string }>;

const INITIAL_TIDDLERS: Tiddlers = {
  "$:/DefaultTiddlers": { text: "Handbook" },
  Handbook: { text: "Start with [[Projects]] or [[Office Hours]]." },
  Projects: { text: "Current: [[Project Heron]] and [[Project Otter]]." },
  "Project Heron": { text: "The budget code is BC-4417." },
  "Project Otter": { text: "The budget code is BC-9082." },
  "Office Hours": { text: "The office opens at nine." },
  "Printer Setup": { text: "Use the queue on the second floor." },
  "Old Parking Rules": { text: "Permits are issued monthly." },
};
const WIKI_INFO = {
  plugins: ["tiddlywiki/tiddlyweb", "tiddlywiki/filesystem"],
  themes: ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"],
};
const CONFIRM = click("button", /^(Confirm changes|ok$)/i);
const EDIT_BUTTON = /^Edit( this tiddler)?$/i;
const TITLE_FIELD = /^(title)?$/i;

function createSearchSteps(title: string): Step[] {
  return [{ actions: [fill(/^(Search.*)?$/i, title)] }, { actions: [click("link", title)] }];
}

export const tiddlyWiki: Application<Tiddlers> = {
  name: "tiddlywiki",
  async start(workingDirectory) {
    writeFileSync(join(workingDirectory, "tiddlywiki.info"), JSON.stringify(WIKI_INFO));
    const script = join(installNpmPackages(), "tiddlywiki/tiddlywiki.js");
    const server = await startServerProcess(process.execPath, [script, workingDirectory, "--listen", "port=0"]);

    async function sendRequest(method: string, path: string, body?: object): Promise<Response> {
      const headers = { "X-Requested-With": "TiddlyWiki" };
      const init = { method, headers, body: body && JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${server.port}${path}`, init);
      if (!response.ok) throw new Error(`TiddlyWiki answered ${method} ${path} with status ${response.status}.`);
      return response;
    }

    async function readData(): Promise<Tiddlers> {
      const response = await sendRequest("GET", "/recipes/default/tiddlers.json?exclude=bag");
      const tiddlers = (await response.json()) as { title: string; text: string }[];
      return Object.fromEntries(tiddlers.map((tiddler) => [tiddler.title, tiddler]));
    }

    async function resetData(): Promise<void> {
      for (const title of [...Object.keys(await readData()), "$:/StoryList"]) {
        await sendRequest("DELETE", `/bags/default/tiddlers/${encodeURIComponent(title)}`);
      }
      for (const [title, fields] of Object.entries(INITIAL_TIDDLERS)) {
        await sendRequest("PUT", `/recipes/default/tiddlers/${encodeURIComponent(title)}`, { title, ...fields });
      }
    }

    return { ...server, readData, resetData };
  },
  tasks: [
    {
      id: "wiki-follow-links",
      description: "Follow the links from the handbook to the budget code of Project Otter.",
      startPath: "/",
      minimumTurns: 3,
      steps: [
        { actions: [click("link", "Projects")] },
        { actions: [click("link", "Project Otter")] },
        { observe: /budget code is (?<code>BC-\d+)/ },
      ],
      verify: (tiddlers, { code }) => tiddlers["Project Otter"]!.text.includes(code!),
    },
    {
      id: "wiki-create-tiddler",
      description: "Create a tiddler with the title Fire Drill and one sentence.",
      startPath: "/",
      minimumTurns: 3,
      steps: [
        { actions: [click("button", /new tiddler$/i)] },
        {
          actions: [
            fill(TITLE_FIELD, "Fire Drill", /^(Confirm changes|ok$)/i),
            fill(/^Type the text/, "Meet in the yard."),
            CONFIRM,
          ],
        },
        { observe: /Fire Drill.{0,200}\d{4}.{0,60}Meet in the yard/ },
      ],
      verify: (tiddlers) => tiddlers["Fire Drill"]?.text === "Meet in the yard.",
    },
    {
      id: "wiki-edit-tiddler",
      description: "Search for Printer Setup and replace its text.",
      startPath: "/",
      minimumTurns: 5,
      steps: [
        ...createSearchSteps("Printer Setup"),
        { observe: /second floor/, actions: [click("button", EDIT_BUTTON)] },
        { actions: [fill(/^Type the text/, "Use the queue in the lobby."), CONFIRM] },
        { observe: /\d{4}.{0,60}Use the queue in the lobby/ },
      ],
      verify: (tiddlers) => tiddlers["Printer Setup"]?.text === "Use the queue in the lobby.",
    },
    {
      id: "wiki-tag-tiddler",
      description: "Add the tag policy to the handbook.",
      startPath: "/",
      minimumTurns: 3,
      steps: [
        { actions: [click("button", EDIT_BUTTON)] },
        { actions: [fillAndSubmit(/^tag name/i, "policy"), CONFIRM] },
        { observe: /\d{4}.{0,60}policy/ },
      ],
      verify: (tiddlers) => tiddlers.Handbook?.tags === "policy",
    },
    {
      id: "wiki-rename-tiddler",
      description: "Search for Old Parking Rules and rename it to Parking Archive.",
      heldOut: true,
      startPath: "/",
      minimumTurns: 5,
      steps: [
        ...createSearchSteps("Old Parking Rules"),
        { observe: /issued monthly/, actions: [click("button", EDIT_BUTTON)] },
        { actions: [fill(TITLE_FIELD, "Parking Archive", /^(Confirm changes|ok$)/i), CONFIRM] },
        { observe: /Parking Archive.{0,200}\d{4}.{0,60}Permits are/ },
      ],
      verify: (tiddlers) => "Parking Archive" in tiddlers && !("Old Parking Rules" in tiddlers),
    },
  ],
};
