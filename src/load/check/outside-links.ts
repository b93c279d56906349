import { brief } from '../problems.ts';
import { refuse, type Outcome, type Refusal } from './outcome.ts';

const EMAIL = /^[^\s@/:]+@[^\s@/]+\.[a-z]{2,}$/i;
const DOMAIN =
  /^(www\.[\w-]+(\.[\w-]+)+|([\w-]+\.)+(com|org|net|io|in|co|ai|dev|app|gov|edu|uk|me))([/?#]|$)/i;

/** Schemes that only open another program at an address. */
const HARMLESS = /^(s?ftps?|ircs?|xmpp):/i;
const UNSAFE = /^(javascript|vbscript|data|blob):/i;
/** A browser skips spaces and control characters in the scheme, so the check must too. */
const squeezed = (link: string): string => link.replace(/[\s\p{Cc}]/gu, '');

/** What becomes of a refused link in prose, where an address may be an example and not a mistake. */
export function tolerated(link: string, refusal: Refusal, leniency: 'bare' | 'markdown'): Outcome {
  if (/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\]|[\w-]+(?=:\d))(:\d+)?([/?#]|$)/i.test(link)) {
    const hint =
      'For an example, put it between `backticks`. For a page of this site, start at the first slash.';
    const message = `"${brief(link)}" works only on the reader's own computer.`;
    return { target: link, refusal: { message, hint } };
  }
  if (HARMLESS.test(link)) return { target: link };
  if (leniency !== 'bare' || UNSAFE.test(squeezed(link))) return { refusal };
  return {
    target: '',
    refusal: { message: `${refusal.message} It shows as plain text.`, hint: refusal.hint },
  };
}

function webLink(link: string): Outcome {
  const url = /^https?:\/\/[^/\s]/i.test(link) && URL.canParse(link) ? new URL(link) : undefined;
  if (url && /^(localhost|127\.0\.0\.1)$/.test(url.hostname)) {
    return refuse(
      `"${brief(link)}" works only on your own computer.`,
      `Leave out the start: ${url.pathname}${url.search}${url.hash}`,
    );
  }
  if (url?.hostname.includes('.') && !/^https?:\/\/https?[:/]/i.test(link)) return { target: link };
  return refuse(`"${brief(link)}" is not a complete web address.`, 'Write it as https://example.com/page.');
}

function missingStart(link: string): string {
  if (EMAIL.test(link)) return 'mailto:';
  return /^\/\/[\w-]+\./.test(link) ? 'https:' : DOMAIN.test(link) ? 'https://' : '';
}

/** Judges a link that leaves the site, or was meant to. Gives nothing for any other. */
export function outsideLink(link: string): Outcome | undefined {
  const scheme = /^([a-z][a-z\d+-]*):/i.exec(squeezed(link))?.[1]?.toLowerCase();
  if (scheme === 'http' || scheme === 'https' || /^https?\/\//i.test(link)) return webLink(link);
  if (scheme === 'mailto') {
    const recipients = link.replace(/^mailto:|\?.*/gis, '').split(',');
    if (recipients.every((recipient) => EMAIL.test(recipient.trim()))) return { target: link };
    return refuse(
      `"${brief(link)}" has no complete email address.`,
      'Write it as mailto:[[email]] or mailto:name@example.com.',
    );
  }
  if (scheme === 'tel' || scheme === 'sms') {
    if (/^\w+: ?\+?[\d\s().-]*\d{3}[\d\s().-]*$/.test(link.replaceAll('%20', ' ')))
      return { target: link.replace(/\s|%20/g, '') };
    return refuse(
      `"${brief(link)}" has no complete phone number.`,
      `Write it as ${scheme}:[[phone]], or with only digits after the +.`,
    );
  }
  if (scheme === 'file' || scheme?.length === 1) {
    return refuse(
      'This link points to a file on your own computer.',
      'Put the file in public/, and link to /its-name.pdf.',
    );
  }
  if (scheme) {
    return refuse(
      `A "${scheme}:" link is not allowed in content.`,
      'Link to a page such as /contact, or to an https:, mailto: or tel: address. For a button, use <Button>.',
    );
  }
  const corrected = `${missingStart(link)}${link}`;
  if (corrected === link) return undefined;
  return refuse(`"${brief(link)}" would be looked for on this site.`, `Write: ${corrected}`, corrected);
}
