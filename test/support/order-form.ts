import type { Routes } from "./server.ts";

/** A form that submits to the server, and a response that echoes the submitted fields. */
export const ORDER_FORM: Routes = {
  "/order": `<!doctype html><title>Order</title><h1>Order</h1>
    <form action="/confirm">
      <label>City <input name="city" required></label>
      <label>Postcode <input name="postcode"></label>
      <button>Submit order</button>
    </form>`,
  "/confirm": (request, response) => {
    const fields = new URL(request.url!, "http://fixture").searchParams;
    response.setHeader("content-type", "text/plain; charset=utf-8");
    response.end(`Order confirmed for ${fields.get("city")} ${fields.get("postcode")}`);
  },
};
