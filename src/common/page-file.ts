/** The same for every letter case of an address, which a static host would tell apart. */
export const pageFileAddress = (address: string): string =>
  `${address.toLowerCase().replace(/\/$/, '') || '/index'}.page.json`;

/** An island is known by the name of its file. */
export const islandName = (file: string): string | undefined => /(\w+)\.island\.tsx$/.exec(file)?.[1];
