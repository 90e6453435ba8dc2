// A shop fixture that records orders. Its ids, classes and element order change on every load.
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { type McpClient } from "../support/mcp.ts";
import { findUid } from "../support/index.ts";

export const PASSWORD = "tr0ub4dor &3";
export const EXPECTED_ORDER = {
  billing: "Porto",
  shipping: "Lisbon",
  password: PASSWORD,
  speed: "Express",
  gift: true,
  product: "Kettle 4",
  plan: "Team",
  wrap: "Silver",
};

export function createShop() {
  const orders: Record<string, unknown>[] = [];
  let seed = 1;
  const nextRandom = () => (seed = (seed * 48271) % 2147483647);
  const shuffleAndJoin = (parts: string[]) =>
    parts
      .map((part) => ({ part, rank: nextRandom() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ part }) => part)
      .join("");
  const createRandomAttributes = () => `id="i${nextRandom()}" class="c${nextRandom()}"`;
  const renderCityField = (legend: string, key: string) =>
    `<fieldset ${createRandomAttributes()}><legend>${legend}</legend><label>City <input ${createRandomAttributes()} oninput="order.${key} = value"></label></fieldset>`;
  const renderPage = () => {
    const cardClass = `c${nextRandom()}`;
    const products = ["Kettle 4", "Kettle 40", "Toaster", 'Pan 12"'].map(
      (name) =>
        `<tr ${createRandomAttributes()}><td>${name}<td>In stock<td><button ${createRandomAttributes()} onclick='order.product = ${JSON.stringify(name)}'>Add</button>`,
    );
    const plans = ["Solo", "Team", "Company"].map(
      (name) =>
        `<div class="${cardClass}"><div><h3>${name}</h3></div><div><span>Monthly</span> <button ${createRandomAttributes()} onclick="order.plan = '${name}'">Choose</button></div></div>`,
    );
    const wraps = ["Gold", "Silver"].map(
      (name) =>
        `<div ${createRandomAttributes()} style="cursor:pointer" onclick="order.wrap = '${name}'">${name}</div>`,
    );
    return `<!doctype html><meta charset="utf-8"><title>Shop</title><link rel="icon" href="data:,"><script>const order = {}</script>
      ${shuffleAndJoin([
        renderCityField("Billing", "billing"),
        renderCityField("Shipping", "shipping"),
        `<p><label>Password <input type="password" ${createRandomAttributes()} oninput="order.password = value"></label></p>`,
        `<p><label>Speed <select ${createRandomAttributes()} onchange="order.speed = value"><option></option>${shuffleAndJoin(["<option>Slow", "<option>Express"])}</select></label></p>`,
        `<p><label><input type="checkbox" ${createRandomAttributes()} onchange="order.gift = checked"> Gift</label></p>`,
        `<table>${shuffleAndJoin(products)}</table>`,
        `<div>${shuffleAndJoin(plans)}</div>`,
        `<div>${shuffleAndJoin(wraps)}</div>`,
        `<p><button ${createRandomAttributes()} onclick="document.querySelector('dialog').showModal()">Order</button></p>`,
      ])}
      <dialog><h2>Are you sure?</h2><button ${createRandomAttributes()} onclick="fetch('/orders', { method: 'POST', body: JSON.stringify(order) })
        .then(() => (document.body.innerHTML = '<h1></h1>', document.querySelector('h1').textContent = 'Sent to ' + order.shipping))">Order</button></dialog>`;
  };
  const routes = {
    "/shop": (_: IncomingMessage, response: ServerResponse) =>
      void response.setHeader("content-type", "text/html").end(renderPage()),
    "/orders": (request: IncomingMessage, response: ServerResponse) =>
      void json(request).then((order) => response.end(String(orders.push(order as Record<string, unknown>)))),
  };
  return { orders, routes };
}

/** Places an order through MCP tools, mostly by snapshot uid, as an agent would. */
export async function placeOrder(client: McpClient, url: string) {
  await client.callOk("navigate_page", { url: `${url}/shop` });
  const snapshot = await client.callOk("take_snapshot");
  const findUidAfter = (text: string, line: string, snapshotText = snapshot) =>
    findUid(snapshotText.slice(snapshotText.indexOf(text)), line);
  await client.callOk("fill_form", {
    fields: [
      { uid: findUidAfter('"Billing"', 'textbox "City"'), value: "Porto" },
      { uid: findUidAfter('"Shipping"', 'textbox "City"'), value: "Lisbon" },
    ],
  });
  await client.callOk("fill", { selector: "input[type=password]", value: PASSWORD });
  await client.callOk("select_option", { uid: findUid(snapshot, 'combobox "Speed"'), values: ["Express"] });
  await client.callOk("fill", { uid: findUid(snapshot, 'checkbox "Gift"'), value: "true" });
  await client.callOk("click", { uid: findUid(snapshot.slice(snapshot.search(/Kettle 4\b/)), 'button "Add"') });
  await client.callOk("click", { uid: findUidAfter('"Team"', 'button "Choose"') });
  await client.callOk("click", { uid: /(\w+) \w+ "Silver"/.exec(snapshot)![1] });
  const dialogSnapshot = await client.callOk("click", { uid: findUid(snapshot, 'button "Order"'), snapshot: "full" });
  await client.callOk("click", { uid: findUidAfter("Are you sure?", 'button "Order"', dialogSnapshot) });
  await client.callOk("wait_for", { text: "Sent to Lisbon" });
}
