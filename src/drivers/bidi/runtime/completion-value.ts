import { getSyntaxError } from "../../common/evaluate-source.ts";

/** Each attempt compiles the whole script. */
const MAX_SPLIT_ATTEMPTS = 200;

function isAsyncBody(source: string): boolean {
  return getSyntaxError(`async () => {\n${source}\n}`) === undefined;
}

/**
 * Rewrites `source` as an async function body that returns the value of its last statement, if that is an expression.
 */
export function addImplicitReturn(source: string): string {
  const body = source.replace(/(;[ \t]*\/\/[^\n"'`]*)?[\s;]*$/, "");
  // A line that starts with one of these characters continues the line before.
  const boundaries = [...body.matchAll(/;|[\n}](?!\s*[-+([`/])/g)].slice(-MAX_SPLIT_ATTEMPTS).reverse();
  for (const { index } of boundaries) {
    const [leadingStatements, lastStatement] = [body.slice(0, index + 1), body.slice(index + 1)];
    const rewrittenSource = `${leadingStatements};return (${lastStatement}\n)`;
    if (isAsyncBody(leadingStatements) && isAsyncBody(lastStatement) && isAsyncBody(rewrittenSource))
      return rewrittenSource;
  }
  return source;
}
