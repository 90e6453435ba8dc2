import { spawn } from "node:child_process";
import { once } from "node:events";

export const DRIVER_ARGS = ["--disable-background-networking", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

/** Starts a real ChromeDriver on a free loopback port. close() also kills its browsers. */
export async function startChromeDriver(env: NodeJS.ProcessEnv) {
  const child = spawn("chromedriver", ["--port=0"], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const port = await new Promise<string>((resolve, reject) => {
    let log = "";
    child.stdout.on("data", (text) => {
      const portMatch = /successfully on port (\d+)\./.exec((log += text));
      if (portMatch) resolve(portMatch[1]!);
    });
    exited.then(() => reject(new Error(`chromedriver did not start:\n${log}`)), reject);
  });
  const url = `http://127.0.0.1:${port}`;
  let closePromise: Promise<unknown> | undefined;
  return {
    url,
    getSessionCount: async () => ((await (await fetch(`${url}/sessions`)).json()) as { value: unknown[] }).value.length,
    close: () => (closePromise ??= (process.kill(-child.pid!, "SIGKILL"), exited)),
  };
}
