// Pi's loader does not find a default export in CommonJS.
export { tabwire as default } from "./pi.cjs";
