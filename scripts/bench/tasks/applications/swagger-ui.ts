import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installNpmPackages } from "../dependencies.ts";
import { startJsonServer } from "../servers.ts";
import { type Action, type Application, click, fill, type Step } from "../task.ts";
import { findByName, SHOP_DATA, type ShopData } from "./shop-data.ts";

const INDEX_HTML = `<!doctype html><meta charset="utf-8"><title>Shop API</title>
<link rel="stylesheet" href="swagger-ui.css"><div id="root"></div><script src="swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({ url: "openapi.json", dom_id: "#root", validatorUrl: null });</script>`;

/** The request body's editor is the only text box without a name. */
function fillRequestBody(body: object): Action {
  return { type: "fill", target: { role: "textbox", name: "" }, value: JSON.stringify(body) };
}

function createOpenApiDocument(): object {
  const paths = Object.keys(SHOP_DATA).flatMap((resource) => {
    const createOperation = (verb: string, fields: object): object => ({
      tags: [resource],
      summary: `${verb} ${resource}`,
      responses: { default: { description: "The records" } },
      ...fields,
    });
    const parameters = [{ name: "id", in: "path", required: true, schema: { type: "integer" } }];
    const requestBody = { content: { "application/json": { schema: { type: "object" } } } };
    const collectionOperations = {
      get: createOperation("Search", { parameters: [{ name: "q", in: "query", schema: { type: "string" } }] }),
      post: createOperation("Create", { requestBody }),
    };
    const recordOperations = {
      get: createOperation("Read", { parameters }),
      patch: createOperation("Update", { parameters, requestBody }),
      delete: createOperation("Delete", { parameters }),
    };
    return [
      [`/${resource}`, collectionOperations],
      [`/${resource}/{id}`, recordOperations],
    ] as const;
  });
  const info = { title: "Shop API", version: "1.0.0" };
  return { openapi: "3.0.3", info, servers: [{ url: "/api" }], paths: Object.fromEntries(paths) };
}

/** Expands the operation with this `summary`, enables its form, fills it and executes it. */
function createRequestSteps(summary: string, inputs: Action[]): Step[] {
  return [
    { actions: [click("button", new RegExp(summary))] },
    { actions: [click("button", "Try it out")] },
    { actions: [...inputs, click("button", "Execute")] },
  ];
}

export const swaggerUi: Application<ShopData> = {
  name: "swagger-ui",
  start(workingDirectory) {
    for (const file of ["swagger-ui.css", "swagger-ui-bundle.js"]) {
      copyFileSync(join(installNpmPackages(), "swagger-ui-dist", file), join(workingDirectory, file));
    }
    writeFileSync(join(workingDirectory, "index.html"), INDEX_HTML);
    writeFileSync(join(workingDirectory, "openapi.json"), JSON.stringify(createOpenApiDocument()));
    return startJsonServer(workingDirectory, SHOP_DATA);
  },
  tasks: [
    {
      id: "swagger-read-product",
      description: "Find the SKU of product 17.",
      startPath: "/",
      minimumTurns: 4,
      steps: [...createRequestSteps("Read products", [fill("id", "17")]), { observe: /(?<sku>SKU-\d+)/ }],
      verify: ({ products }, { sku }) => products.find(({ id }) => id === 17)?.sku === sku,
    },
    {
      id: "swagger-search-customers",
      description: "Find the city of Hiro Berger.",
      startPath: "/",
      minimumTurns: 4,
      steps: [
        ...createRequestSteps("Search customers", [fill("q", "Hiro Berger")]),
        { observe: /\bcity\W+(?<city>\w+)/ },
      ],
      verify: ({ customers }, { city }) => findByName(customers, "Hiro Berger")?.city === city,
    },
    {
      id: "swagger-create-product",
      description: "Create the product Cork Mat, and report its id.",
      startPath: "/",
      minimumTurns: 4,
      steps: [
        ...createRequestSteps("Create products", [fillRequestBody({ name: "Cork Mat" })]),
        { observe: /Response body.{0,100}?\bid\W+(?<id>\d+)/ },
      ],
      verify: ({ products }, { id }) => findByName(products, "Cork Mat")?.id === Number(id),
    },
    {
      id: "swagger-delete-order",
      description: "Delete order 12.",
      startPath: "/",
      minimumTurns: 4,
      steps: [...createRequestSteps("Delete orders", [fill("id", "12")]), { observe: /Server response.{0,60}\b200\b/ }],
      verify: ({ orders }) => orders.length === 29 && !orders.some(({ id }) => id === 12),
    },
    {
      id: "swagger-update-order",
      description: "Mark order 5 as shipped, and report its reference.",
      heldOut: true,
      startPath: "/",
      minimumTurns: 4,
      steps: [
        ...createRequestSteps("Update orders", [fill("id", "5"), fillRequestBody({ status: "shipped" })]),
        { observe: /(?<reference>ORD-\d+)/ },
      ],
      verify: ({ orders }, { reference }) =>
        orders.some((order) => order.id === 5 && order.status === "shipped" && order.reference === reference),
    },
  ],
};
