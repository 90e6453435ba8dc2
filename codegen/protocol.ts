// The common model of CDP and BiDi after the fixup stage. Types are TypeScript source text.

interface Member {
  name: string;
  docs?: string | undefined;
}

export interface Command extends Member {
  /** Absent if the command has no parameters. */
  params?: { type: string; optional: boolean } | undefined;
  result: string;
}

export interface Event extends Member {
  params: string;
}

export interface Domain extends Member {
  commands: Command[];
  events: Event[];
}

export interface Protocol {
  name: "cdp" | "bidi";
  /** The source that the protocol was generated from. */
  source: string;
  /** The import declaration for the protocol's types. */
  types: { moduleSpecifier: string; namedImports?: string[]; namespaceImport?: string };
  /** The `params` to send when the caller passes none. */
  defaultParams?: string;
  domains: Domain[];
}
