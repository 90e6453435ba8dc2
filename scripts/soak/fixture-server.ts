import type { Sandbox } from "../../test/support/index.ts";

export const BUTTON_COUNT = 25;

export interface SoakServer {
  /** Each client gets a separate site, and therefore a separate renderer process. */
  getUrl(clientName: string, path: string, marker: string): string;
  /** How many times the pages reported each marker. Counted on the server, which survives every fault. */
  executionCounts: Map<string, number>;
}

/** The page reports with a synchronous XHR, so an action has been counted by the time it returns. */
function renderPage(marker: string): string {
  const buttons = Array.from({ length: BUTTON_COUNT }, (_, index) => `<button id="b${index}">${index}</button>`);
  return `<!doctype html><title>${marker}</title><link rel="icon" href="data:,"><h1>${marker}</h1>
<input aria-label="Note" oninput="value.endsWith('.') && reportAction(value)">${buttons.join("")}
<script>
  function reportAction(mark) {
    const request = new XMLHttpRequest();
    request.open("POST", "/report-action?" + mark, false);
    request.send();
    return mark;
  }
  onclick = ({ target }) => target.id && reportAction("${marker}-" + target.id);
</script>`;
}

export async function startSoakServer(sandbox: Sandbox): Promise<SoakServer> {
  const executionCounts = new Map<string, number>();
  const getMarker = (url: string = ""): string => url.split("?")[1] ?? "";
  const { port, server } = await sandbox.startServer({
    routes: {
      "/": ({ url }, response) => response.setHeader("content-type", "text/html").end(renderPage(getMarker(url))),
      "/report-action": ({ url }, response) => {
        executionCounts.set(getMarker(url), (executionCounts.get(getMarker(url)) ?? 0) + 1);
        response.writeHead(204).end();
      },
      "/never": () => {},
    },
  });
  // A browser retries a request if the server closes the idle connection that it was sent on.
  server.keepAliveTimeout = 0;
  return {
    executionCounts,
    getUrl: (clientName, path, marker) => `http://${clientName}.localhost:${port}${path}?${marker}`,
  };
}
