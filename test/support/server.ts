import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";

/** Routes by URL path. A string is served verbatim, with the content type of the path's extension (HTML by default). */
export type Routes = Record<string, string | ((request: IncomingMessage, response: ServerResponse) => unknown)>;

export interface FixtureServer {
  /** `http://127.0.0.1:<port>` */
  url: string;
  /** A cross-site URL for the same server: `http://localhost:<port>`. */
  otherUrl: string;
  port: number;
  /** Routes can be added while the server is running. */
  routes: Routes;
  server: Server;
  close(): Promise<void>;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".map": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

export async function startServer({ root, routes = {} }: { root?: string; routes?: Routes }): Promise<FixtureServer> {
  async function handleRequest(request: IncomingMessage, response: ServerResponse) {
    const path = posix.normalize(decodeURIComponent(new URL(request.url ?? "/", "http://fixture").pathname));
    const route = routes[path];
    if (typeof route === "function") return route(request, response);
    const file = root && join(root, path.endsWith("/") ? `${path}index.html` : path);
    const body = route ?? (file ? await readFile(file).catch(() => undefined) : undefined);
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": CONTENT_TYPES[extname(path)] ?? "text/html; charset=utf-8",
    });
    return response.end(body ?? "Not found");
  }

  const server = createServer((request, response) => {
    handleRequest(request, response).catch((error) => response.destroy(error));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    otherUrl: `http://localhost:${port}`,
    port,
    routes,
    server,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
