/** The driver aborts the process on text that is not UTF-8, which damage can make. So text is selected as bytes. */
export const textColumns = (...names: string[]): string =>
  names.map((name) => `CAST(${name} AS BLOB) AS ${name}`).join(', ');

export const withTextDecoded = (row: object): object =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      value instanceof ArrayBuffer ? Buffer.from(value).toString() : value,
    ]),
  );
