import { otherLanguageOf } from '../../common/other-language.ts';
import { colours } from '../../common/terminal.ts';
import type { Clock } from '../clock.ts';
import { answersText, otherFormOf, paragraphs, visitText } from '../enquiry-text.ts';
import { printable, printableLine } from '../printable.ts';
import type { DeliveryRecord, EnquiryRecord } from '../store/records.ts';
import type { Subscriber } from '../store/subscribers.ts';

const PREVIEW_LENGTH = 160;

export interface View {
  clock: Clock;
  configured: string[];
}

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

const wordsOf = ({ answers, message }: EnquiryRecord): string => paragraphs(answersText(answers), message);

function preview(message: string): string {
  const letters = [...printableLine(message)];
  return letters.slice(0, PREVIEW_LENGTH).join('') + (letters.length > PREVIEW_LENGTH ? '…' : '');
}

function describeDelivery({ state, attempts, reason }: DeliveryRecord, isConfigured: boolean): string {
  if (state === 'delivered') return colours.green(state);
  if (reason)
    return colours.yellow(`${state} after ${counted(attempts, 'try', 'tries')}: ${printableLine(reason)}`);
  return isConfigured ? state : colours.dim('not set up');
}

function describeEnquiry(enquiry: EnquiryRecord, { clock, configured }: View, summary: string[]): string {
  const { id, receivedAt, name, email, phone, company, subject, page, utmCampaign, spam, deliveries } =
    enquiry;
  const details = [email && `<${email}>`, phone, company].filter(Boolean).join(', ');
  const states = Object.entries(deliveries).map(
    ([destination, delivery]) =>
      `${destination}: ${describeDelivery(delivery, configured.includes(destination))}`,
  );
  return [
    `${name && `${colours.bold(printableLine(name))} `}${printableLine(details)}`,
    printableLine(
      [clock(receivedAt), page, otherLanguageOf(enquiry), otherFormOf(enquiry), subject, utmCampaign]
        .filter(Boolean)
        .join(' · '),
    ),
    ...summary,
    ...(spam ? [colours.yellow('spam: kept, and not delivered')] : states),
    colours.dim(`id: ${id}`),
  ].join('\n  ');
}

export const describeInFull = (enquiry: EnquiryRecord, view: View): string =>
  `${describeEnquiry(enquiry, view, [])}\n\n${printable(paragraphs(wordsOf(enquiry), visitText(enquiry)))}`;

/** Oldest first, so that the newest ends up beside the prompt. */
export async function* describeEnquiries(
  enquiries: AsyncIterable<EnquiryRecord>,
  view: View,
): AsyncGenerator<string> {
  let [all, spam] = [0, 0];
  const undelivered = view.configured.map((name) => ({ name, count: 0 }));
  for await (const enquiry of enquiries) {
    all++;
    if (enquiry.spam) spam++;
    for (const tally of undelivered)
      if ((enquiry.deliveries[tally.name]?.state ?? 'delivered') !== 'delivered') tally.count++;
    yield `${describeEnquiry(enquiry, view, [preview(wordsOf(enquiry))])}\n\n`;
  }
  if (all > 0) yield colours.dim('To read one in full: npm run leads -- show <id>\n');
  const waiting = undelivered.map(({ name, count }) => `${count} yet to reach ${name}`);
  yield `${[counted(all, 'enquiry', 'enquiries'), `${spam} spam`, ...waiting].join(', ')}.\n`;
}

export async function* describeSubscribers(
  subscribers: AsyncIterable<Subscriber>,
  clock: Clock,
): AsyncGenerator<string> {
  let [current, left] = [0, 0];
  for await (const subscriber of subscribers) {
    const { email, subscribedAt, unsubscribedAt } = subscriber;
    if (unsubscribedAt === null) {
      current++;
      const language = otherLanguageOf(subscriber);
      yield `${printableLine(email)}  subscribed ${clock(subscribedAt)}${language && ` in ${language}`}\n`;
    } else {
      left++;
      yield `${colours.dim(`${printableLine(email)}  unsubscribed ${clock(unsubscribedAt)}`)}\n`;
    }
  }
  yield `${counted(current, 'subscriber')}, ${left} unsubscribed.\n`;
}
