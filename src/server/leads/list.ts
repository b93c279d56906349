import colors from 'picocolors';
import type { DestinationName } from '../store/deliveries.ts';
import type { DeliveryRecord, EnquiryRecord } from '../store/records.ts';
import type { Subscriber } from '../store/subscribers.ts';

const PREVIEW_LENGTH = 160;

const clock = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'long' });

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

function preview(message: string): string {
  const letters = [...message.replace(/\s+/g, ' ')];
  return letters.slice(0, PREVIEW_LENGTH).join('') + (letters.length > PREVIEW_LENGTH ? '…' : '');
}

function describeDelivery({ state, attempts, reason }: DeliveryRecord, isConfigured: boolean): string {
  if (state === 'delivered') return colors.green(state);
  if (reason) return colors.yellow(`${state} after ${counted(attempts, 'try', 'tries')}: ${reason}`);
  return isConfigured ? state : colors.dim('not set up');
}

function describeEnquiry(enquiry: EnquiryRecord, configured: string[]): string {
  const { receivedAt, name, email, company, subject, page, message, spam, deliveries } = enquiry;
  const states = Object.entries(deliveries).map(
    ([destination, delivery]) =>
      `${destination}: ${describeDelivery(delivery, configured.includes(destination))}`,
  );
  return [
    `${colors.bold(name)} <${email}>${company && `, ${company}`}`,
    [clock.format(receivedAt), page, subject].filter(Boolean).join(' · '),
    preview(message),
    ...(spam ? [colors.yellow('spam: kept, and not delivered')] : states),
  ].join('\n  ');
}

/** Oldest first, so that the newest ends up beside the prompt. */
export function describeEnquiries(enquiries: EnquiryRecord[], configured: DestinationName[]): string {
  const undelivered = configured.map((name) => {
    const count = enquiries.filter(
      ({ deliveries }) => (deliveries[name]?.state ?? 'delivered') !== 'delivered',
    ).length;
    return `${count} yet to reach ${name}`;
  });
  const spam = `${enquiries.filter((enquiry) => enquiry.spam).length} spam`;
  const total = [counted(enquiries.length, 'enquiry', 'enquiries'), spam, ...undelivered].join(', ');
  return [...enquiries.map((enquiry) => describeEnquiry(enquiry, configured)), `${total}.`].join('\n\n');
}

export function describeSubscribers(subscribers: Subscriber[]): string {
  const lines = subscribers.map(({ email, subscribedAt, unsubscribedAt }) =>
    unsubscribedAt === null
      ? `${email}  subscribed ${clock.format(subscribedAt)}`
      : colors.dim(`${email}  unsubscribed ${clock.format(unsubscribedAt)}`),
  );
  const current = subscribers.filter(({ unsubscribedAt }) => unsubscribedAt === null).length;
  return [...lines, `${counted(current, 'subscriber')}, ${subscribers.length - current} unsubscribed.`].join(
    '\n',
  );
}
