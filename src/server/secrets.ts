import { unescape } from 'node:querystring';
import { decodeHTML } from 'entities';
import { printableLine } from './printable.ts';

/** With fewer letters than these, a secret or its encoding could turn up by chance inside other words. */
const DISTINCT_SECRET = 8;
const DISTINCT_ENCODING = 5;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const unescaped = (text: string): string =>
  decodeHTML(unescape(text)).replace(/\\+u([\da-f]{4})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );

/** Base64 writes a text in one of three ways, by where it starts. The ends depend on the neighbours. */
function encodingsOf(secret: string): string[] {
  const inBase64 = [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(' '.repeat(offset) + secret);
    return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
  return [Buffer.from(secret).toString('hex'), ...inBase64]
    .map(lettersOf)
    .filter(({ length }) => length >= DISTINCT_ENCODING);
}

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** Whether a text holds a secret: as it is, escaped, encoded, in another letter case or broken up by punctuation. */
export function revealsSecret(text: string, secrets: string[]): boolean {
  const readings = [text, unescaped(text), unescaped(unescaped(text))].join(' ');
  const [letters, words] = [lettersOf(readings), wordsOf(readings)];

  function holds(secret: string): boolean {
    const wanted = lettersOf(secret);
    if (wanted.length >= DISTINCT_SECRET) return letters.includes(wanted);
    return wanted ? words.includes(wordsOf(secret)) : readings.includes(secret);
  }

  return secrets
    .filter(Boolean)
    .some((secret) => holds(secret) || encodingsOf(secret).some((code) => letters.includes(code)));
}

/** Makes a remote server's words fit to store and log: one short line, with no secret echoed back. */
export function safeReason(text: string, secrets: string[]): string {
  const hidden = secrets.filter(Boolean).reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
  const isStillThere = revealsSecret(hidden.replaceAll('[hidden]', ''), secrets);
  return isStillThere
    ? 'The reply is not shown, because it holds a secret.'
    : printableLine(hidden).slice(0, 300);
}
