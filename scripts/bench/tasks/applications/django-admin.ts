import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { installDebianPackages } from "../dependencies.ts";
import { startServerProcess } from "../servers.ts";
import { type Application, click, fill, fillAndSubmit, selectOption, type Step } from "../task.ts";
import { findByName, SHOP_DATA, type ShopData } from "./shop-data.ts";

const LOG_IN: Step = { actions: [fill("Username", "admin"), fill("Password", "benchmark"), click("button", "Log in")] };
const SEARCH_FIELD = /^(Search)?$/;
const SAVE = click("button", "Save");

export const djangoAdmin: Application<ShopData> = {
  name: "django-admin",
  async start(workingDirectory) {
    const databasePath = join(workingDirectory, "shop.sqlite3");
    const recordsPath = join(workingDirectory, "records.json");
    await writeFile(recordsPath, JSON.stringify(SHOP_DATA));
    const script = fileURLToPath(new URL("django_shop.py", import.meta.url));
    const server = await startServerProcess("python3", [script, databasePath, recordsPath], {
      PYTHONPATH: join(installDebianPackages(), "usr/lib/python3/dist-packages"),
    });
    return {
      ...server,
      resetData: () => copyFile(`${databasePath}.initial`, databasePath),
      readData: async () => (await (await fetch(`http://127.0.0.1:${server.port}/records`)).json()) as ShopData,
    };
  },
  tasks: [
    {
      id: "django-add-customer",
      description: "Add the customer Ines Ferreira of Porto, and correct the email address that the form rejects.",
      startPath: "/admin/",
      minimumTurns: 6,
      steps: [
        LOG_IN,
        { actions: [click("link", "Customers")] },
        { actions: [click("link", "Add customer")] },
        {
          actions: [
            fill("Name", "Ines Ferreira"),
            fill("Email", "ada.costa@shop.example"),
            fill("City", "Porto"),
            SAVE,
          ],
        },
        { observe: /Email already exists/, actions: [fill("Email", "ines@shop.example"), SAVE] },
        { observe: /was added successfully/ },
      ],
      verify: ({ customers }) => findByName(customers, "Ines Ferreira")?.email === "ines@shop.example",
    },
    {
      id: "django-edit-product",
      description: "Search for the Steel Kettle, set its stock to 7 and make it a draft.",
      startPath: "/admin/shop/product/",
      minimumTurns: 5,
      steps: [
        LOG_IN,
        { actions: [fillAndSubmit(SEARCH_FIELD, "Steel Kettle")] },
        { actions: [click("link", "Steel Kettle")] },
        { actions: [fill("Stock", "7"), selectOption("Status", "Draft"), SAVE] },
        { observe: /was changed successfully/ },
      ],
      verify: ({ products }) =>
        products.some(({ name, stock, status }) => name === "Steel Kettle" && stock === 7 && status === "draft"),
    },
    {
      id: "django-delete-order",
      description: "Delete order ORD-127, which is on the second page.",
      startPath: "/admin/shop/order/",
      minimumTurns: 6,
      steps: [
        LOG_IN,
        { actions: [click("link", "2")] },
        { actions: [click("link", "ORD-127")] },
        { actions: [click("link", "Delete")] },
        { actions: [click("button", /^Yes, I.m sure/)] },
        { observe: /was deleted successfully/ },
      ],
      verify: ({ orders }) => orders.length === 29 && !orders.some(({ reference }) => reference === "ORD-127"),
    },
    {
      id: "django-count-customers",
      description: "Find how many customers are in Oslo.",
      startPath: "/admin/",
      minimumTurns: 4,
      steps: [
        LOG_IN,
        { actions: [click("link", "Customers")] },
        { actions: [click("link", "Oslo")] },
        { observe: /(?<count>\d+) results/ },
      ],
      verify: ({ customers }, { count }) => customers.filter(({ city }) => city === "Oslo").length === Number(count),
    },
    {
      id: "django-add-order",
      description: "Add an open order, ORD-900, for Greta Costa.",
      heldOut: true,
      startPath: "/admin/",
      minimumTurns: 5,
      steps: [
        LOG_IN,
        { actions: [click("link", "Orders")] },
        { actions: [click("link", "Add order")] },
        {
          actions: [
            fill("Reference", "ORD-900"),
            selectOption("Customer", "Greta Costa"),
            selectOption("Status", "Open"),
            SAVE,
          ],
        },
        { observe: /was added successfully/ },
      ],
      verify: ({ orders, customers }) =>
        orders.find(({ reference }) => reference === "ORD-900")?.customerId ===
        findByName(customers, "Greta Costa")!.id,
    },
  ],
};
