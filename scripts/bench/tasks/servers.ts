import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { installNpmPackages } from "./dependencies.ts";

export interface Server {
  port: number;
  close: () => Promise<void>;
}

interface JsonServerModule {
  create(): RequestListener & { use(...pathAndHandlers: unknown[]): void };
  defaults(options: object): unknown;
  router(data: object): { db: { getState(): unknown; setState(data: object): void } };
}

export async function startHttpServer(listener: RequestListener): Promise<Server> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Serves `staticDirectory`, and json-server's REST API for `initialData` under `/api`. */
export async function startJsonServer<Data extends object>(
  staticDirectory: string,
  initialData: Data,
): Promise<Server & { resetData(): Promise<void>; readData(): Promise<Data> }> {
  const jsonServer = createRequire(import.meta.url)(join(installNpmPackages(), "json-server")) as JsonServerModule;
  const router = jsonServer.router(structuredClone(initialData));
  const application = jsonServer.create();
  application.use(jsonServer.defaults({ static: staticDirectory, logger: false, noGzip: true }));
  application.use("/api", router);
  return {
    ...(await startHttpServer(application)),
    resetData: async () => void router.db.setState(structuredClone(initialData)),
    readData: async () => router.db.getState() as Data,
  };
}

/** Starts a program that prints `127.0.0.1:<port>` on stdout when it is listening. */
export async function startServerProcess(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Server> {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const killChild = (): boolean => child.kill("SIGKILL");
  process.once("exit", killChild);
  const exited = once(child, "exit");
  let output = "";
  const port = await new Promise<number>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output = (output + chunk).slice(-4000);
        const match = /127\.0\.0\.1:(\d+)\D/.exec(output);
        if (match) resolve(Number(match[1]));
      });
    }
    exited.then(() => reject(new Error(`${command} exited before listening:\n${output}`)), reject);
  });
  return {
    port,
    async close() {
      process.off("exit", killChild);
      killChild();
      await exited;
    },
  };
}
