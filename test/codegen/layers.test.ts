import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { runNode } from "../support/cli.ts";
import { useProject } from "./project.ts";

const project = useProject(".oxlintrc.json");
const createImportSource = (path: string) => `import { a } from "${path}";\nexport const b = a;\n`;

async function getFilesWithLintErrors(paths: string[]) {
  const linterPath = "node_modules/oxlint/bin/oxlint";
  const { stdout } = await runNode([linterPath, "--format=json", ...paths], { cwd: project.directory });
  const filenames = JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll("\\", "/"));
  return [...new Set<string>(filenames)].sort();
}

const createTypeImportSource = (path: string) => `import type { A } from "${path}";\nexport type B = A;\n`;
const createDynamicImportSource = (path: string) => `export const b = await import("${path}");\n`;

test("the linter rejects import cycles, and imports that cross a runtime or the tool boundary", async () => {
  const invalidFiles = {
    "src/isomorphic/node.ts": createImportSource("node:fs"),
    "src/injected/dom/node.ts": createImportSource("node:fs"),
    "src/page/forms/injected.ts": createImportSource("../../injected/forms/a.ts"),
    "src/launch/extension.ts": createImportSource("../extension/worker.ts"),
    "src/drivers/api/driver.ts": createTypeImportSource("../cdp/a.ts"),
    "src/engine/dispatch/tool.ts": createTypeImportSource("../../../tools/one/a.ts"),
    "src/cli/tool.ts": createDynamicImportSource("../../tools/one/a.ts"),
    "src/page/registry.ts": createImportSource("../../generated/tools/registry.ts"),
    "tools/one/up.ts": createImportSource("../../src/cli/a.ts"),
    "tools/one/injected.ts": createImportSource("../../src/injected/a.ts"),
    "tools/one/definitions.ts": createImportSource("./helper.ts"),
    "tools/two/definitions.ts": createImportSource("node:fs"),
    "tools/three/definitions.ts": createImportSource("../../src/utils/a.ts"),
    "codegen/up.ts": createImportSource("../generated/a.ts"),
    "src/page/first.ts": createImportSource("./second.ts"),
    "src/page/second.ts": 'import { b } from "./first.ts";\nexport const a = b;\n',
    "src/page/first-type.ts": createTypeImportSource("./second-type.ts"),
    "src/page/second-type.ts": 'import type { B } from "./first-type.ts";\nexport type A = B[];\n',
  };
  project.writeFiles({
    ...invalidFiles,
    "src/page/forms/injected-types.ts": createTypeImportSource("../../injected/protocol.ts"),
    "src/launch/extension-protocol.ts": createImportSource("../extension/protocol.ts"),
    "src/engine/dispatch/registry.ts": createImportSource("../../../generated/tools/registry.ts"),
    "src/injected/dom/sibling.ts": createImportSource("../aria/a.ts"),
    "tools/one/down.ts": createImportSource("../../src/flows/a.ts"),
    "tools/four/definitions.ts": createImportSource("../../src/tool-api/schemas.ts"),
    "tools/five/definitions.ts": createImportSource("zod"),
  });
  assert.deepEqual(await getFilesWithLintErrors(["src", "tools", "codegen"]), Object.keys(invalidFiles).sort());
});

test("the linter enforces the layer of every directory in src, at any depth and for types too", async () => {
  const layers = [
    ["isomorphic"],
    ["utils"],
    ["protocol", "tool-api"],
    ["drivers/api"],
    ["transport"],
    ["launch"],
    ["drivers"],
    ["page", "proxy"],
    ["engine"],
    ["settings"],
    ["tasks", "flows"],
    ["catalogue", "hub"],
    ["mcp", "sdk", "pi", "setup"],
    ["cli"],
  ];
  const highestImports = { extension: "isomorphic", injected: "isomorphic", jobs: "utils" };
  const directories = [...layers.flat(), ...Object.keys(highestImports)];
  const entries = readdirSync(new URL("../../src", import.meta.url)).filter((name) => !name.includes("."));
  assert.deepEqual(directories.filter((name) => !name.includes("/")).sort(), entries.sort());

  const getLayerIndex = (directory) => layers.findIndex((layer) => layer.includes(directory));
  const cases = directories.flatMap((from) =>
    layers
      .flat()
      .filter((to) => to !== from)
      .flatMap((to) =>
        ["", "/a", "/a/b"].map((subdirectory, depth) => {
          const path = "../".repeat(from.split("/").length + depth) + `${to}/a.ts`;
          return {
            file: `src/${from}${subdirectory}/to-${to.replace("/", "-")}.ts`,
            text: depth === 1 ? createTypeImportSource(path) : createImportSource(path),
            isAllowed: getLayerIndex(to) <= getLayerIndex(highestImports[from] ?? from),
          };
        }),
      ),
  );
  project.writeFiles(Object.fromEntries(cases.map(({ file, text }) => [file, text])));
  const expectedFiles = cases.filter(({ isAllowed }) => !isAllowed).map(({ file }) => file);
  const reportedFiles = (await getFilesWithLintErrors(["src"])).filter((file) => file.includes("/to-"));
  assert.deepEqual(reportedFiles, expectedFiles.sort());
});
