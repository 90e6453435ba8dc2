/** Each entry point is bundled to dist/<name>.cjs. */
export const nodeEntryPoints: Record<string, string> = {
  cli: "src/cli/main.ts",
  hub: "src/hub/server/main.ts",
  "hub-launcher": "src/hub/client/launcher.ts",
  sdk: "src/sdk/index.ts",
  script: "src/sdk/script-main.ts",
  "job-audit": "src/jobs/audit.ts",
  "job-schema": "src/jobs/schema.ts",
  "job-trace": "src/jobs/trace.ts",
  pi: "src/pi/extension.ts",
};

/** Each entry point is bundled to dist/<name>.js, a classic browser script. */
export const browserEntryPoints: Record<string, string> = {
  "extension/worker": "src/extension/worker.ts",
  "extension/popup": "src/extension/popup.ts",
};

/** Files and directories that are copied unchanged to dist/<name>. */
export const assets: Record<string, string> = {
  extension: "src/extension/static",

  skills: "skills",
  "pi.js": "src/pi/entry.js",
  // The declarations describe sdk.cjs, so TypeScript must not treat them as ES modules.
  "types/package.json": "scripts/build/commonjs.json",
};
