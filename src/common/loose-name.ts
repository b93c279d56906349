/** The same for `read_time`, `Read time` and `readTime`. */
export const looseName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The key under which a group holds a field, however it was typed. */
export const typedKey = (own: object, name: string): string =>
  Object.hasOwn(own, name)
    ? name
    : (Object.keys(own).find((key) => looseName(key) && looseName(key) === looseName(name)) ?? name);
