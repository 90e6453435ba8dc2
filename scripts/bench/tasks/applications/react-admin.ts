import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { installNpmPackages } from "../dependencies.ts";
import { startJsonServer } from "../servers.ts";
import { type Action, type Application, click, fill } from "../task.ts";
import { findByName, SHOP_DATA, type ShopData } from "./shop-data.ts";

const INDEX_HTML =
  '<!doctype html><meta charset="utf-8"><title>Shop</title><div id="root"></div><script src="shop.js"></script>';
const SAVE = click("button", "Save");
/** Chosen by position, because Playwright MCP shows both of the dialog's buttons without a name. */
const CONFIRM: Action = {
  type: "click",
  target: { role: "button", name: /cancel|confirm|^$/i, after: /^Delete product/, index: 1 },
};

/** Returns the directory of the bundle, which is cached by the hash of its source and lockfile. */
async function buildBundle(): Promise<string> {
  const resolveDir = join(installNpmPackages(), "..");
  const contents = readFileSync(new URL("react-admin-shop.jsx", import.meta.url), "utf8");
  const hash = createHash("sha256")
    .update(contents)
    .update(readFileSync(join(resolveDir, "package-lock.json")));
  const outputDirectory = join(resolveDir, `react-admin-${hash.digest("hex").slice(0, 12)}`);
  const indexPath = join(outputDirectory, "index.html");
  if (existsSync(indexPath)) return outputDirectory;
  await build({
    stdin: { contents, resolveDir, loader: "jsx" },
    outfile: join(outputDirectory, "shop.js"),
    bundle: true,
    minify: true,
    jsx: "automatic",
    logLevel: "error",
  });
  writeFileSync(indexPath, INDEX_HTML);
  return outputDirectory;
}

export const reactAdmin: Application<ShopData> = {
  name: "react-admin",
  start: async () => startJsonServer(await buildBundle(), SHOP_DATA),
  tasks: [
    {
      id: "react-read-pages",
      description: "Find the SKU of the first product on the second page and on the third.",
      startPath: "/",
      minimumTurns: 4,
      steps: [
        { actions: [click("option", "Products")] },
        { observe: /Bamboo Bowl/, actions: [click("button", "Go to next page")] },
        { observe: /Copper Shelf.{0,30}?(?<second>SKU-\d+)/, actions: [click("button", "Go to next page")] },
        { observe: /Glass Vase.{0,30}?(?<third>SKU-\d+)/ },
      ],
      verify: ({ products }, { second, third }) => products[10]!.sku === second && products[20]!.sku === third,
    },
    {
      id: "react-edit-customer",
      description: "Search for Farid Dubois and change his city to Ghent.",
      startPath: "/",
      minimumTurns: 4,
      steps: [
        { actions: [fill("Search", "Farid Dubois")] },
        { observe: /farid\.dubois@/, actions: [click("link", "Edit", /farid\.dubois@/)] },
        { actions: [fill("City", "Ghent"), SAVE] },
        { observe: /Element updated|shop\.example Ghent/ },
      ],
      verify: ({ customers }) => findByName(customers, "Farid Dubois")?.city === "Ghent",
    },
    {
      id: "react-create-order",
      description: "Create order ORD-500 for Elif Costa, who is chosen in an autocomplete field.",
      startPath: "/#/orders",
      minimumTurns: 4,
      steps: [
        { actions: [click("link", "Create")] },
        { actions: [fill("Reference", "ORD-500"), click("field", "Customer"), fill("Customer", "Elif C")] },
        { actions: [click("option", "Elif Costa"), SAVE] },
        { observe: /Element created|Order ORD-500/ },
      ],
      verify: ({ orders, customers }) =>
        orders.find(({ reference }) => reference === "ORD-500")?.customerId === findByName(customers, "Elif Costa")!.id,
    },
    {
      id: "react-delete-product",
      description: "Delete the Bamboo Stool, and confirm the dialog.",
      startPath: "/#/products",
      minimumTurns: 4,
      steps: [
        { actions: [click("link", "Edit", /^Bamboo Stool/)] },
        { actions: [click("button", "Delete", /^Save$/i)] },
        { actions: [CONFIRM] },
        { observe: /Element deleted|1-10 of 41/ },
      ],
      verify: ({ products }) => products.length === 41 && !findByName(products, "Bamboo Stool"),
    },
    {
      id: "react-create-customer",
      description: "Create the customer Noor Haddad, in the same city as Chiara Almeida.",
      heldOut: true,
      startPath: "/",
      minimumTurns: 3,
      steps: [
        { observe: /chiara\.almeida@shop\.example (?<city>[A-Z]\w+)/, actions: [click("link", "Create")] },
        { actions: [fill("Name", "Noor Haddad"), fill("City", "{city}"), SAVE] },
        { observe: /Element created|Customer Noor Haddad/ },
      ],
      verify: ({ customers }) =>
        findByName(customers, "Noor Haddad")?.city === findByName(customers, "Chiara Almeida")!.city,
    },
  ],
};
