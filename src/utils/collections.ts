/** Sets an entry, and evicts the oldest one if `map` then exceeds `maxSize`. */
export function setBoundedEntry<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, maxSize: number): void {
  map.set(key, value);
  if (map.size > maxSize) map.delete(map.keys().next().value!);
}
