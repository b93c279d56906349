import { stringify } from 'csv-stringify/sync';
import { unsubscribeUrl } from '../forms/newsletter.ts';
import type { EnquiryRecord } from '../store/records.ts';
import type { Subscriber } from '../store/subscribers.ts';

export type Format = 'csv' | 'json';

const iso = (time: number): string => new Date(time).toISOString();

const enquiryColumns = {
  id: ({ id }) => id,
  receivedAt: ({ receivedAt }) => iso(receivedAt),
  name: ({ name }) => name,
  email: ({ email }) => email,
  company: ({ company }) => company,
  subject: ({ subject }) => subject,
  message: ({ message }) => message,
  page: ({ page }) => page,
  spam: ({ spam }) => spam,
  airtable: ({ deliveries }) => deliveries.airtable?.state ?? '',
  airtableReason: ({ deliveries }) => deliveries.airtable?.reason ?? '',
  mail: ({ deliveries }) => deliveries.mail?.state ?? '',
  mailReason: ({ deliveries }) => deliveries.mail?.reason ?? '',
} satisfies Columns<EnquiryRecord>;

type Columns<Item> = Record<string, (item: Item) => string | boolean>;

function table<Item>(items: Item[], columns: Columns<Item>, format: Format): string {
  const rows = items.map((item) =>
    Object.fromEntries(Object.entries(columns).map(([name, read]) => [name, read(item)])),
  );
  if (format === 'json') return `${JSON.stringify(rows, undefined, 2)}\n`;
  return stringify(rows, {
    header: true,
    columns: Object.keys(columns),
    // Excel needs the byte order mark to read UTF-8, and would run a cell that starts with = + - or @.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
    cast: { boolean: String },
  });
}

export const exportEnquiries = (enquiries: EnquiryRecord[], format: Format): string =>
  table(enquiries, enquiryColumns, format);

/** Leaves out those who have unsubscribed, so that the file is safe to send to. */
export const exportSubscribers = (subscribers: Subscriber[], origin: string, format: Format): string =>
  table(
    subscribers.filter(({ unsubscribedAt }) => unsubscribedAt === null),
    {
      email: ({ email }) => email,
      subscribedAt: ({ subscribedAt }) => iso(subscribedAt),
      consent: ({ consent }) => consent,
      source: ({ source }) => source,
      page: ({ page }) => page,
      unsubscribeUrl: ({ token }) => unsubscribeUrl(origin, token),
    },
    format,
  );
