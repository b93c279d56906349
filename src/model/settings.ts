import { z } from 'zod';

// No message here may quote a value: several of them are secrets.

const wholeNumber = (max: number, message: string) =>
  z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().max(max, message));

function urlWith(protocols: string[], value: string): URL | undefined {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  return url && protocols.includes(url.protocol) && url.hostname ? url : undefined;
}

const webUrl = (value: string): URL | undefined => urlWith(['http:', 'https:'], value);

/** An address that paths are added to. */
const baseUrl = (example: string) =>
  z
    .string()
    .refine((value) => {
      const url = webUrl(value);
      return url && !url.username && !url.password && !/[?#]/.test(value);
    }, `Write a full address such as ${example}.`)
    .transform((value) => new URL(value).href.replace(/\/+$/, ''));

const commaList = z.string().transform((value) => value.split(/[\s,]+/).filter(Boolean));

const origin = z
  .string()
  .refine(
    (value) => webUrl(value)?.pathname === '/',
    'List origins such as https://example.com, with commas.',
  )
  .transform((value) => new URL(value).origin);

const proxyCount = z
  .string()
  .toLowerCase()
  .transform((value) => value.replace(/^(true|yes|on)$/, '1').replace(/^(false|no|off)$/, '0'))
  .pipe(wholeNumber(10, 'Write true, false, or the number of proxies in front of the server.'));

const header = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+\s*:\s*[!-~][ -~]*$/, 'Write one header as "Name: value".')
  .transform((line) => {
    const colon = line.indexOf(':');
    return { name: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() };
  });

const SENDER =
  /^(?:"?(?<name>[^"<>\p{Cc}]*?)"?\s*<(?<inBrackets>[^\s@<>,]+@[^\s@<>,]+)>|[^\s@<>,]+@[^\s@<>,]+)$/u;

const sender = z
  .string()
  .regex(SENDER, 'Write one address, as site@example.com or Website <site@example.com>.')
  .transform((value) => {
    const { name = '', inBrackets = value } = SENDER.exec(value)?.groups ?? {};
    return { name, address: inBrackets };
  });

export const settingsFields = z.object({
  PORT: wholeNumber(65535, 'Write a port number from 0 to 65535.').default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, 'Write a host such as 127.0.0.1 or 0.0.0.0.')
    .default('127.0.0.1'),
  SITE_URL: baseUrl('https://example.com').default('https://example.com'),
  API_URL: baseUrl('https://api.example.com').optional(),
  ALLOWED_ORIGINS: commaList.pipe(z.array(origin)).default([]),
  /** How many proxies stand in front of the server. */
  TRUST_PROXY: proxyCount.default(0),
  RATE_LIMIT_PER_MINUTE: wholeNumber(1e9, 'Write a whole number, or 0 for no limit.').default(60),
  DATABASE_URL: z
    .string()
    .regex(/^file:(?!:memory:)[^?#]+$/, 'Write a SQLite file such as file:data/site.db.')
    .default('file:data/site.db'),
  AIRTABLE_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'Paste the token alone, with no spaces.')
    .optional(),
  AIRTABLE_BASE_ID: z
    .string()
    .regex(/^[\w-]+$/, 'Write the id alone. It starts with "app".')
    .optional(),
  AIRTABLE_TABLE: z.string().default('Contacts'),
  AIRTABLE_API_URL: baseUrl('https://api.airtable.com/v0').default('https://api.airtable.com/v0'),
  AIRTABLE_ID_FIELD: z.string().optional(),
  SMTP_URL: z
    .string()
    .refine(
      (value) => urlWith(['smtp:', 'smtps:'], value),
      'Write smtps://user:password@host:465 or smtp://….',
    )
    .optional(),
  NOTIFY_EMAIL: commaList
    .pipe(z.array(z.string().regex(/^[^@]+@[^@]+$/, 'List email addresses, with commas.')).min(1))
    .optional(),
  MAIL_FROM: sender.optional(),
  ADVISOR_WEBHOOK_URL: z
    .string()
    .refine(webUrl, 'Write a full address such as https://n8n.example.com/webhook/agent.')
    .optional(),
  ADVISOR_WEBHOOK_HEADER: header.optional(),
  CHROMIUM_PATH: z.string().optional(),
});

const partners = [
  ['AIRTABLE_TOKEN', 'AIRTABLE_BASE_ID'],
  ['SMTP_URL', 'NOTIFY_EMAIL'],
] as const;

export const settingsSchema = settingsFields.superRefine((settings, context) => {
  for (const [given, needed] of partners) {
    if (settings[given] && !settings[needed]) {
      context.addIssue({ code: 'custom', path: [needed], message: `Set this too, or remove ${given}.` });
    }
  }
});

export type Settings = z.output<typeof settingsSchema>;
