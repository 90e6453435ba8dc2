import type { ProtocolChannel, SendOptions } from "./channel.ts";

/** The `params` type of a command without parameters. */
export type NoParams = Record<string, never>;

export interface DomainEvents<Events> {
  /** Returns a function that removes `listener`. */
  on<Name extends keyof Events>(event: Name, listener: (params: Events[Name]) => void): () => void;
}

/** Creates the runtime object of a generated client. Members are created lazily, so one client per tab is cheap. */
export function createProtocolClient(channel: ProtocolChannel, defaultParams?: object): unknown {
  return createLazyProxy((domain) =>
    createLazyProxy((name) =>
      name === "on"
        ? (event: string, listener: (params: unknown) => void) => channel.on(`${domain}.${event}`, listener)
        : (params?: object, options?: SendOptions) =>
            channel.send(`${domain}.${name}`, params ?? defaultParams, options),
    ),
  );
}

function createLazyProxy(createMember: (name: string) => unknown): object {
  return new Proxy<Record<string | symbol, unknown>>(
    {},
    {
      get(members, name) {
        // `await` reads `then` and JSON.stringify reads `toJSON`; neither may send a command.
        if (typeof name === "symbol" || name === "then" || name === "toJSON") return members[name];
        return (members[name] ??= createMember(name));
      },
    },
  );
}
