import { stringify } from 'csv-stringify/sync';
import { STATUS_LABELS } from '../../common/statuses.ts';
import { VISIT_FIELDS } from '../../common/visit.ts';
import { destinations } from '../destinations/index.ts';
import { answersText } from '../enquiry-text.ts';
import { unsubscribeUrl } from '../forms/newsletter.ts';
import type { EnquiryRecord } from '../store/records.ts';
import type { Subscriber } from '../store/subscribers.ts';

type Format = 'csv' | 'json';

const iso = (time: number): string => new Date(time).toISOString();

type Cell = string | boolean | Record<string, string>;
type Columns<Item> = Record<string, (item: Item) => Cell>;

const asStored = <Name extends string>(...names: Name[]): Columns<Record<Name, Cell>> =>
  Object.fromEntries(names.map((name) => [name, (item) => item[name]]));

/** Excel would run a cell that starts with = + - or @. */
const csvLine = (cells: Cell[]): string =>
  stringify([cells], {
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
    cast: { boolean: String },
  });

async function* asCsv<Item>(items: AsyncIterable<Item>, columns: Columns<Item>): AsyncGenerator<string> {
  // Excel needs the byte order mark to read UTF-8.
  yield `\ufeff${csvLine(Object.keys(columns))}`;
  for await (const item of items) yield csvLine(Object.values(columns).map((read) => read(item)));
}

async function* asJson<Item>(items: AsyncIterable<Item>, columns: Columns<Item>): AsyncGenerator<string> {
  let isFirst = true;
  for await (const item of items) {
    const row = Object.fromEntries(Object.entries(columns).map(([name, read]) => [name, read(item)]));
    yield `${isFirst ? '[' : ','}\n  ${JSON.stringify(row, undefined, 2).replaceAll('\n', '\n  ')}`;
    isFirst = false;
  }
  yield isFirst ? '[]\n' : '\n]\n';
}

const writers = { csv: asCsv, json: asJson };

const deliveryColumns = (some: typeof destinations): Columns<EnquiryRecord> =>
  Object.fromEntries(
    some.flatMap(({ name }) => [
      [name, ({ deliveries }: EnquiryRecord) => deliveries[name]?.state ?? ''],
      [`${name}Reason`, ({ deliveries }: EnquiryRecord) => deliveries[name]?.reason ?? ''],
    ]),
  );

/** Spreadsheets count on the order, so a column is only ever added at the end. */
export const exportEnquiries = (
  enquiries: AsyncIterable<EnquiryRecord>,
  format: Format,
): AsyncIterable<string> =>
  writers[format](enquiries, {
    ...asStored('id'),
    receivedAt: ({ receivedAt }) => iso(receivedAt),
    ...asStored('name', 'email', 'company', 'subject', 'message', 'page', 'spam'),
    ...deliveryColumns(destinations.slice(0, 2)),
    ...asStored('form'),
    answers: ({ answers }) =>
      format === 'csv'
        ? answersText(answers)
        : Object.fromEntries(answers.map(({ name, value }) => [name, value])),
    ...asStored('phone', ...VISIT_FIELDS),
    status: ({ status }) => STATUS_LABELS[status],
    ...asStored('held'),
    notes: ({ notes }) =>
      answersText(
        notes.flatMap(({ id, author, text }) => (text ? { name: id, label: author, value: text } : [])),
      ),
    ...deliveryColumns(destinations.slice(2, 3)),
    ...asStored('language'),
    ...deliveryColumns(destinations.slice(3)),
  });

async function* current(subscribers: AsyncIterable<Subscriber>): AsyncGenerator<Subscriber> {
  for await (const subscriber of subscribers) if (subscriber.unsubscribedAt === null) yield subscriber;
}

/** Leaves out those who have unsubscribed, so that the file is safe to send to. */
export const exportSubscribers = (
  subscribers: AsyncIterable<Subscriber>,
  origin: string,
  format: Format,
): AsyncIterable<string> =>
  writers[format](current(subscribers), {
    ...asStored('email'),
    subscribedAt: ({ subscribedAt }) => iso(subscribedAt),
    ...asStored('consent', 'source', 'page'),
    unsubscribeUrl: (subscriber) => unsubscribeUrl(origin, subscriber),
    ...asStored(...VISIT_FIELDS, 'language'),
  });
