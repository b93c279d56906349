import { z } from 'zod';
import { isEmail, tidyEmail } from '../common/email.ts';

/** The most characters in each field. */
export const FIELD_LIMITS = { name: 200, email: 254, company: 200, message: 20_000 } as const;

const CONTEXT_LIMIT = 500;

const withoutControls = (value: string): string =>
  value.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '');

const lines = z.string().overwrite(withoutControls).trim();

/** Safe in a mail header and in a terminal. */
const line = lines.overwrite((value) => value.replace(/\s+/g, ' '));

/** What the page adds by itself. It is cut to size, because it is no reason to refuse an enquiry. */
const context = line.nullish().transform((value) => withoutControls(value?.slice(0, CONTEXT_LIMIT) ?? ''));

// The limit comes twice: it bounds the work of tidying, which can itself lengthen a text.
const email = line
  .min(1, { abort: true })
  .max(FIELD_LIMITS.email, { abort: true })
  .overwrite(tidyEmail)
  .max(FIELD_LIMITS.email, { abort: true })
  .check(z.stringFormat('email', isEmail));

export const enquiryBody = z.object({
  name: line.min(1).max(FIELD_LIMITS.name),
  message: lines.min(1).max(FIELD_LIMITS.message),
  email,
  company: line
    .max(FIELD_LIMITS.company)
    .nullish()
    .transform((value) => value ?? ''),
  id: z.guid().toLowerCase().nullish(),
  subject: context,
  page: context,
  /** The honeypot. Its name is one that neither browsers nor password managers fill in. */
  remarks: context,
});

export const subscriptionBody = z.object({ email, source: context, page: context });

export type EnquiryBody = z.input<typeof enquiryBody>;
