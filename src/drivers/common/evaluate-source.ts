// Protocol-independent code that runs a user script in a page and serializes its result as JSON data.
import { Script } from "node:vm";
import runScriptSource from "injected:functions/run-script#runScript";

const FUNCTION_LITERAL = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*(?:\(|async\b|function\b|[\w$]+\s*=>)/;

/**
 * Returns the source of a function that runs `source` with its arguments and resolves to `{ value }`. Returns
 * `undefined` for statements without a `return`, because only the JavaScript engine knows their completion value.
 */
export function toFunctionDeclaration(source: string): string | undefined {
  const expression = `async () => (\n${source.trimEnd().replace(/;$/, "")}\n)`;
  const hasTopLevelReturn = (): boolean =>
    getSyntaxError(source.replace(/\bawait\b/g, "")) === "Illegal return statement";
  const producer = !getSyntaxError(expression)
    ? expression
    : hasTopLevelReturn()
      ? `async () => {\n${source}\n}`
      : undefined;
  return producer && wrapProducer(producer, FUNCTION_LITERAL.test(source));
}

/** Returns the source of a function that passes `producerSource` and its own arguments to `runScript`. */
export function wrapProducer(producerSource: string, isLiteral: boolean): string {
  return `function () { return ${runScriptSource}(${producerSource}, arguments, ${isLiteral}); }`;
}

/** Returns an expression that calls an `injected:` function with `args`. */
export function formatCall(functionSource: string, ...args: string[]): string {
  return `${functionSource}(${args.map((arg) => JSON.stringify(arg)).join(",")})`;
}

/** Compiles `source` without running it, and returns the syntax error message, if any. */
export function getSyntaxError(source: string): string | undefined {
  try {
    new Script(source);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
