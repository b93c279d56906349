export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A deep copy of plain data, in which `replace` may stand in for any part by returning something. */
export function mapDeep(value: unknown, replace: (part: unknown) => unknown): unknown {
  const replaced = replace(value);
  if (replaced !== undefined) return replaced;
  if (Array.isArray(value)) return value.map((item) => mapDeep(item, replace));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapDeep(item, replace)]));
}

export function pick<T extends object, Key extends keyof T>(source: T, ...keys: Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<T, Key>;
}

export function omit<T extends object, Key extends keyof T>(source: T, ...keys: Key[]): Omit<T, Key> {
  const kept = Object.entries(source).filter(([key]) => !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<T, Key>;
}

/** Works a thing out once for each object, which must not change afterwards. */
export function memoise<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, workOut(key))).get(key) as Value;
}
