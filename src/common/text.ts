import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, or UTF-16 with its mark, as Windows programs write it. Any other byte becomes U+FFFD. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes);
