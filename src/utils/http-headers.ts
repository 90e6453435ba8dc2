export interface Header {
  name: string;
  value: string;
}

const REDIRECT_STATUS_CODES = new Set([301, 302, 303, 307, 308]);

export function isRedirect(status: number | undefined): boolean {
  return REDIRECT_STATUS_CODES.has(status ?? 0);
}

/** `name` must be lowercase. */
export function getHeaderValue<Value>(headers: { name: string; value: Value }[], name: string): Value | undefined {
  return headers.find((header) => header.name.toLowerCase() === name)?.value;
}

/** Each header in `overrides` replaces all `headers` with the same name. */
export function mergeHeaders(headers: Header[], overrides: Header[]): Header[] {
  return [...headers.filter(({ name }) => getHeaderValue(overrides, name.toLowerCase()) === undefined), ...overrides];
}
