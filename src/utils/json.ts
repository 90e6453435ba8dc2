export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns the parsed value, or `undefined` if `text` is not valid JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function omitNullValues(object: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
}

/** Copies a JSON value, applying `transform` to each string. `key` is the nearest enclosing property name. */
export function mapStrings<T>(value: T, transform: (text: string, key: string) => unknown, key: string = ""): T {
  if (typeof value === "string") return transform(value, key) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, transform, key)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, propertyValue]) => [name, mapStrings(propertyValue, transform, name)]),
  ) as T;
}
