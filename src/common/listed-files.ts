/** The editor lists a translation under its original. */
export const findListed = <Listed extends { file: string; translations?: Listed[] }>(
  files: Listed[],
  file: string,
): Listed | undefined =>
  files.flatMap((one) => [one, ...(one.translations ?? [])]).find((one) => one.file === file);
