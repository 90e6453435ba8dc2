import { toCamelCase } from "../src/isomorphic/strings.ts";

export function capitalizeFirstLetter(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function toPascalCase(snakeName: string): string {
  return capitalizeFirstLetter(toCamelCase(snakeName));
}

/** Converts a CDDL rule name to a TypeScript name: `script.RealmInfo` to `Script.RealmInfo`, `js-uint` to `JsUint`. */
export function toTypeName(rule: string): string {
  return rule
    .split(".")
    .map((part) => toPascalCase(part.replaceAll("-", "_")))
    .join(".");
}
