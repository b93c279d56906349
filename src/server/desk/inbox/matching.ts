import { setImmediate as nextTurn } from 'node:timers/promises';
import { latinDigits } from '../../../common/languages.ts';
import type { InboxPage, InboxQuery, View } from '../../../model/desk/inbox.ts';
import { dayAfter, startOfDay } from '../../../model/views/start-of-day.ts';
import { campaignName } from '../../counting/names.ts';
import { containing, textColumns, type Store, type Value } from '../../store/sql.ts';
import { linesOf, outlookArgs, OVERDUE, UNDELIVERED, type Outlook } from './lines.ts';

// Searching reads the enquiries themselves. A full-text index would keep the words of someone who has been erased,
// unless it scrubbed them, which takes about 12 ms an enquiry.

const PAGE_SIZE = 30;
/** Other requests are served between one slice and the next. */
const SLICE = 2500;
const PATIENCE_MS = 100;
const MOST_WORDS = 8;

export const HELD = "held IN ('sender', 'words') AND status IN ('new', 'spam')";

/** A plus keeps SQLite from an index that would give the rows out of order. */
const SPECIAL_VIEWS: Partial<Record<View, string>> = {
  all: "+held = '' AND status <> 'spam'",
  overdue: OVERDUE,
  held: HELD,
  undelivered: `number IN (SELECT enquiry FROM deliveries WHERE enquiry BETWEEN :first AND :last AND +${UNDELIVERED})`,
};

const SEARCHED = ['name', 'email', 'company', 'subject', 'utm_campaign', 'message'];

function hasWord(at: number): string {
  const like = `LIKE :word${at} ESCAPE '\\'`;
  return `(${SEARCHED.map((column) => `${column} ${like}`).join(' OR ')} OR instr(phone, :digits${at})
    OR (answers <> '[]' AND json_valid(answers) AND EXISTS (SELECT 1 FROM json_each(answers) WHERE value ->> 'value' ${like}))
    OR number IN (SELECT enquiry FROM notes WHERE enquiry BETWEEN :first AND :last AND text ${like}))`;
}

/** The report has one row for all the ways in which a campaign was written, and links here by that row's name. */
async function spellingsOf(store: Store, campaign: string): Promise<string[]> {
  const rows = await store.read<{ value: string }>(
    `SELECT DISTINCT ${textColumns('value')} FROM enquiry_totals WHERE source = 'utm_campaign'`,
  );
  const name = campaignName(campaign);
  return [campaign, ...rows.map(({ value }) => value).filter((value) => campaignName(value) === name)];
}

async function conditionOf(
  store: Store,
  query: InboxQuery,
  outlook: Outlook,
): Promise<{ sql: string; args: Record<string, Value> }> {
  const { view, q, form, campaign, flood, from, to } = query;
  const tests = [SPECIAL_VIEWS[view] ?? "held = '' AND status = :view"];
  const args: Record<string, Value> = { ...outlookArgs(outlook), view };
  const start = (day: string): number => Date.parse(startOfDay(day, outlook.timeZone));
  const filters: [sql: string, value: Value | undefined][] = [
    ['form = ?', form],
    [
      'utm_campaign COLLATE NOCASE IN (SELECT value FROM json_each(?))',
      campaign === undefined ? undefined : JSON.stringify(await spellingsOf(store, campaign)),
    ],
    ['flood = ?', flood],
    ['received_at >= ?', from && start(from)],
    ['received_at < ?', to && start(dayAfter(to))],
  ];
  filters.forEach(([sql, value], at) => {
    if (value === undefined) return;
    tests.push(sql.replace('?', `:filter${at}`));
    args[`filter${at}`] = value;
  });
  (q.match(/[^\s\0]+/g) ?? []).slice(0, MOST_WORDS).forEach((word, at) => {
    tests.push(hasWord(at));
    args[`word${at}`] = containing(word);
    // Numbers are stored as +919876543210, and typed as 098765-43210.
    const number = latinDigits(word);
    args[`digits${at}`] =
      (/^[\d+()-]+$/.test(number) && number.replace(/\D/g, '').replace(/^0+/, '')) || null;
  });
  return { sql: tests.join(' AND '), args };
}

/** The numbers that match, newest first, a slice at a time. Nothing from `first` upwards is still to come. */
export async function* slicesMatching(
  store: Store,
  query: InboxQuery,
  outlook: Outlook,
  limit = SLICE,
): AsyncGenerator<{ numbers: number[]; first: number }> {
  const { sql, args } = await conditionOf(store, query, outlook);
  const [top] = await store.read<{ last: number | null }>('SELECT max(number) AS last FROM enquiries');
  for (let last = Math.min(top?.last ?? 0, (query.before ?? Infinity) - 1); last > 0; last -= SLICE) {
    const first = Math.max(last - SLICE + 1, 1);
    const rows = await store.read<{ number: number }>({
      sql: `SELECT number FROM enquiries WHERE number BETWEEN :first AND :last AND ${sql}
            ORDER BY number DESC LIMIT :limit`,
      args: { ...args, first, last, limit },
    });
    yield { numbers: rows.map(({ number }) => number), first };
    await nextTurn();
  }
}

export async function inboxPage(store: Store, query: InboxQuery, outlook: Outlook): Promise<InboxPage> {
  const deadline = performance.now() + PATIENCE_MS;
  const found: number[] = [];
  let next: number | undefined;
  for await (const { numbers, first } of slicesMatching(store, query, outlook, PAGE_SIZE + 1)) {
    found.push(...numbers);
    if (found.length > PAGE_SIZE) next = found[PAGE_SIZE - 1];
    else if (first > 1 && performance.now() > deadline) next = first;
    if (next) break;
  }
  return { enquiries: await linesOf(store, found.slice(0, PAGE_SIZE), outlook), next };
}
