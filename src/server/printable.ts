/**
 * Someone else's text, for a terminal or a mail header: without the characters that move the cursor or reorder
 * what follows them. The joiners that Indian scripts and emoji need stay, as do line breaks and tabs.
 */
export const printable = (text: string): string =>
  text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '');

export const printableLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();
