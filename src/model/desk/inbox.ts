import { z } from 'zod';
import { MOST_PICKED, NOTE_LENGTH, SEARCH_LENGTH } from '../../common/desk-limits.ts';
import { STATUSES, type Status } from '../../common/statuses.ts';
import type { Visit } from '../../common/visit.ts';

/** `all` and the statuses leave out what is held, and `all` leaves out spam. */
export const VIEWS = ['all', ...STATUSES, 'overdue', 'undelivered', 'held'] as const;

export type View = (typeof VIEWS)[number];

const words = z.string().max(500);
const count = z.coerce.number().int().min(0);

export const inboxQuery = z.object({
  view: z.enum(VIEWS).default('all'),
  /** Every word must be somewhere in the enquiry or its notes. */
  q: z.string().max(SEARCH_LENGTH).default(''),
  form: words.optional(),
  campaign: words.optional(),
  flood: words.optional(),
  /** Days in the site's time zone, both included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  /** The `next` of the page before. */
  before: count.optional(),
});

export type InboxQuery = z.output<typeof inboxQuery>;

/** Why an enquiry waits for the owner: its sender sent many, or many had its words. Empty if it does not. */
export type Held = '' | 'sender' | 'words';

export interface EnquiryLine {
  id: string;
  number: number;
  receivedAt: number;
  name: string;
  email: string;
  phone: string;
  company: string;
  subject: string;
  form: string;
  /** Its code, such as mr. Empty if an earlier release stored it. */
  language: string;
  utmCampaign: string;
  /** The start of its message, or of its answers. */
  excerpt: string;
  status: Status;
  held: Held;
  /** Still New, after longer than the site promises. */
  isOverdue: boolean;
  /** A destination that is set up has tried it and failed. */
  isFailing: boolean;
  notes: number;
}

/** A long search stops early, so a page can be short or empty and still have a `next`. */
export interface InboxPage {
  enquiries: EnquiryLine[];
  next?: number;
}

/** Held enquiries that came together. */
export interface Flood {
  flood: string;
  held: Held;
  count: number;
  firstAt: number;
  lastAt: number;
  /** Its newest. */
  example: EnquiryLine;
}

/** A note, or a change of status with no text. */
export interface Note {
  id: string;
  at: number;
  author: string;
  text: string;
  status: Status | '';
}

export interface DeliveryLine {
  destination: string;
  state: 'waiting' | 'refused' | 'delivered';
  attempts: number;
  reason: string;
}

export interface WholeEnquiry extends Omit<EnquiryLine, 'notes' | 'excerpt'>, Visit {
  message: string;
  page: string;
  answers: { name: string; label: string; value: string }[];
  /** Those that are set up, and any other that has it. */
  deliveries: DeliveryLine[];
  /** Oldest first. */
  notes: Note[];
  /** The newest others from the same address or number, and how many there are. */
  others: EnquiryLine[];
  othersCount: number;
}

/** `from` is the status that the person saw. If it has changed since, the reply is 409. */
export const statusChange = z.object({ status: z.enum(STATUSES), from: z.enum(STATUSES) });

/** Sending one id twice adds one note. */
export const newNote = z.object({
  id: z.uuid(),
  text: z
    .string()
    .trim()
    .min(1, 'Write the note first.')
    .max(NOTE_LENGTH, `A note can have ${NOTE_LENGTH} characters.`),
});

export const bulkRequest = z.object({
  /** `discard` deletes for good. */
  action: z.enum(['release', 'spam', 'discard']),
  /** `upTo` is the highest number that the person saw, so that nothing newer goes unseen. */
  of: z.union([
    z.object({ ids: z.array(words).min(1).max(MOST_PICKED) }),
    z.object({ view: z.enum(['held', 'spam']), flood: words.optional(), upTo: count }),
  ]),
});

export type BulkRequest = z.output<typeof bulkRequest>;

/** `kept` were passed over, because someone has worked on them. With `hasMore`, the same request does the next part. */
export interface BulkReply {
  done: number;
  kept: number;
  hasMore: boolean;
}

/** By an enquiry, which covers its address and its number, or by an address or number alone. */
export const eraseRequest = z.union([
  z.object({ enquiry: words }),
  z.object({ contact: words.trim().min(1) }),
]);

export interface Erased {
  enquiries: number;
  subscriptions: number;
  /** Where copies may remain. */
  copiesIn: string[];
}

export const subscriberQuery = inboxQuery.pick({ q: true, before: true });

export interface SubscriberLine {
  email: string;
  subscribedAt: number;
  unsubscribedAt: number | null;
  page: string;
  language: string;
  utmCampaign: string;
}

export interface SubscriberPage {
  subscribers: SubscriberLine[];
  next?: number;
  /** How many are subscribed now, whatever the search. */
  current: number;
}
