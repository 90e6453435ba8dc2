import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installDebianPackages } from "../dependencies.ts";
import { startJsonServer } from "../servers.ts";
import { type Application, click, fillAndSubmit } from "../task.ts";

/** Returns a page's reStructuredText source, against which answers are verified. */
type SourceReader = (page: string) => string;

export const pythonDocs: Application<SourceReader> = {
  name: "python-docs",
  async start() {
    const htmlDirectory = join(installDebianPackages(), "usr/share/doc/python3.11/html");
    const readSource: SourceReader = (page) => readFileSync(join(htmlDirectory, "_sources", `${page}.rst.txt`), "utf8");
    return { ...(await startJsonServer(htmlDirectory, {})), readData: async () => readSource };
  },
  tasks: [
    {
      id: "docs-search-function",
      description: "Search for shorten, and find the default placeholder of textwrap.shorten.",
      startPath: "/index.html",
      minimumTurns: 3,
      steps: [
        { actions: [fillAndSubmit("Quick search", "shorten")] },
        { searchText: "shorten", actions: [click("link", "textwrap.shorten")] },
        { searchText: "placeholder", observe: /placeholder ?= ?' ?(?<placeholder>[^' ]+) ?'/ },
      ],
      verify: (readSource, { placeholder }) =>
        readSource("library/textwrap").includes(`placeholder=' ${placeholder}')`),
    },
    {
      id: "docs-search-module",
      description: "Search for graphlib, and find the exception that it raises for a cycle.",
      startPath: "/index.html",
      minimumTurns: 3,
      steps: [
        { actions: [fillAndSubmit("Quick search", "graphlib")] },
        { searchText: "graphlib", actions: [click("link", /^graphlib( —|$)/)] },
        { observe: /If any cycle is detected, (?<name>\w+)/ },
      ],
      verify: (readSource, { name }) => readSource("library/graphlib").includes(`.. exception:: ${name}\n`),
    },
    {
      id: "docs-browse-library",
      description: "In the library reference, find the default prompt of getpass.",
      startPath: "/index.html",
      minimumTurns: 3,
      steps: [
        { actions: [click("link", "Library Reference")] },
        { searchText: "getpass", actions: [click("link", /^getpass —/)] },
        { observe: /which defaults to '(?<prompt>\w+): ?'/ },
      ],
      verify: (readSource, { prompt }) => readSource("library/getpass").includes(`getpass(prompt='${prompt}: '`),
    },
    {
      id: "docs-browse-tutorial",
      description: "In the tutorial, open Virtual Environments and Packages, and find the title of the next chapter.",
      startPath: "/index.html",
      minimumTurns: 4,
      steps: [
        { actions: [click("link", "Tutorial")] },
        { searchText: "Virtual Environments", actions: [click("link", /^12\. Virtual Environments/)] },
        { observe: /Python applications will often use/, actions: [click("link", "next")] },
        { observe: /13\. (?<title>[A-Za-z ]+\?).{0,40}Reading this tutorial/ },
      ],
      verify: (readSource, { title }) => readSource("tutorial/whatnow").includes(`\n${title}\n`),
    },
    {
      id: "docs-module-index",
      description: "From the module index, open colorsys and find which color systems it converts.",
      heldOut: true,
      startPath: "/index.html",
      minimumTurns: 3,
      steps: [
        { actions: [click("link", "Global Module Index")] },
        { searchText: "colorsys", actions: [click("link", "colorsys")] },
        { observe: /three other coordinate systems: (?<system>\w+),/ },
      ],
      verify: (readSource, { system }) => readSource("library/colorsys").includes(`rgb_to_${system!.toLowerCase()}(`),
    },
  ],
};
