/**
 * A script without its comment lines and indentation. The HTML parser turns CR into LF before the
 * browser hashes an inline script, so one CR left in it would make the security policy refuse it.
 */
export const compactScript = (source: string): string =>
  source
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('//'))
    .join('\n');
