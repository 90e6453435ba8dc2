import type { InjectedFailure } from "./protocol.ts";

export class InjectedScriptError extends Error {
  readonly code: InjectedFailure["code"];

  constructor(code: InjectedFailure["code"], message: string) {
    super(message);
    this.code = code;
  }
}
