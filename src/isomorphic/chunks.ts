// Splits a large JSON value into chunks and joins them again, so that no process handles it in one synchronous step.
// It also runs in pages, so it imports nothing.

/** Sizes are in characters. This overhead is added per value, to account for its processing time. */
export const VALUE_SIZE = 32;
/** A value up to this size is sent in one message. */
export const MAX_UNCHUNKED_SIZE: number = 2 ** 20;
const CHUNK_SIZE = 2 ** 19;

export type Key = string | number;
export type Container = Record<Key, unknown>;

/** `fragment` is appended to the string, array or object at `path`. */
export interface Chunk {
  path: Key[];
  fragment: unknown;
}

export function isContainer(value: unknown): value is Container {
  if (Array.isArray(value)) return true;
  return typeof value === "object" && value !== null && typeof (value as Container).toJSON !== "function";
}

/** Stops counting once the size is over `limit`. */
export function measureSize(value: unknown, limit: number): number {
  if (typeof value === "string") return VALUE_SIZE + value.length;
  let size = VALUE_SIZE;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= limit; index++) size += measureSize(value[index], limit - size);
  } else if (isContainer(value)) {
    for (const key of Object.keys(value)) {
      size += key.length + measureSize(value[key], limit - size);
      if (size > limit) break;
    }
  }
  return size;
}

export function isLarge(value: unknown, limit: number = MAX_UNCHUNKED_SIZE): boolean {
  return measureSize(value, limit) > limit;
}

/** Never splits a surrogate pair. */
export function* splitText(text: string, length: number = CHUNK_SIZE): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + length;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield text.slice(start, end);
  }
}

/** Yields the children in order: those up to `limit` in batches of about that size, and each larger one separately. */
export function* splitChildren(
  container: Container,
  limit: number,
): Generator<{ batch: Container } | { key: Key; child: unknown }> {
  const keys = Array.isArray(container) ? undefined : Object.keys(container);
  const count = keys?.length ?? (container.length as number);
  let batch: Container | undefined;
  let batchSize = 0;
  for (let index = 0; index < count; index++) {
    const key = keys?.[index] ?? index;
    const child = container[key];
    const size = measureSize(child, limit);
    if (batch && batchSize + size > limit) {
      yield { batch };
      batch = undefined;
      batchSize = 0;
    }
    if (size > limit) {
      yield { key, child };
      continue;
    }
    batch ??= (keys ? Object.create(null) : []) as Container;
    batch[keys ? key : (batch.length as number)] = child;
    batchSize += size + (keys ? (key as string).length : 0);
  }
  if (batch) yield { batch };
}

/** Returns an empty string, array or object, matching the type of `value`. */
export function createEmptyLike(value: unknown): unknown {
  return typeof value === "string" ? "" : Array.isArray(value) ? [] : {};
}

/** A container of the same kind as `parent`, with one child. */
export function wrapChild(parent: Container, key: Key, child: unknown): unknown {
  return Array.isArray(parent) ? [child] : { [key]: child };
}

/** The chunks describe `{ value }`, so that the first can be appended to an empty object. */
export function splitValue(value: unknown, chunkSize: number = CHUNK_SIZE): Generator<Chunk> {
  function* splitAt(path: Key[], node: unknown): Generator<Chunk> {
    if (typeof node === "string") for (const fragment of splitText(node, chunkSize)) yield { path, fragment };
    if (!isContainer(node)) return;
    for (const part of splitChildren(node, chunkSize)) {
      if ("batch" in part) yield { path, fragment: part.batch };
      else {
        yield { path, fragment: wrapChild(node, part.key, createEmptyLike(part.child)) };
        yield* splitAt([...path, part.key], part.child);
      }
    }
  }
  return splitAt([], { value });
}

export function appendChildren(target: Container, children: Container): void {
  if (Array.isArray(target)) for (const child of Object.values(children)) target.push(child);
  // An assignment to `__proto__` would set the prototype.
  else
    for (const [key, value] of Object.entries(children))
      Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A page can forge chunks, so a path follows own properties only. */
export function appendChunk(root: { value?: unknown }, { path, fragment }: Chunk): void {
  let parent: Container = root;
  let target: unknown = root;
  for (const key of path) {
    if (!isContainer(target) || !Object.hasOwn(target, key)) throw new Error("A chunk's path does not exist.");
    parent = target;
    target = target[key];
  }
  if (typeof target === "string" && typeof fragment === "string") parent[path.at(-1)!] = target + fragment;
  else if (isContainer(target) && isContainer(fragment)) appendChildren(target, fragment);
  else throw new Error("A chunk's fragment does not match the type at its path.");
}
