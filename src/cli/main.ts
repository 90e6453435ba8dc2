#!/usr/bin/env node
// Everything else is imported lazily, which puts it in chunks whose compiled code `createCachedRequire` can cache.
void import("./run.ts").then(({ runCli }) => runCli(process.argv.slice(2))).then((code) => (process.exitCode = code));
