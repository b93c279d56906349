// What the webhook is sent. Workflows count on these names, so they are only ever added to.
import { pick } from '../../common/values.ts';
import { VISIT_FIELDS } from '../../common/visit.ts';
import { unsubscribeUrl } from '../forms/newsletter.ts';
import type { Enquiry } from '../store/enquiries.ts';
import type { Notice } from '../store/notices.ts';
import { enquiryLink } from './links.ts';

export interface WebhookEvent {
  /** The same on every try. */
  id: string;
  type: string;
  at: number;
  data: object;
}

export const enquiryEvent = (enquiry: Enquiry, deskUrl?: string): WebhookEvent => ({
  id: enquiry.id,
  type: 'enquiry.received',
  at: enquiry.receivedAt,
  data: {
    deskUrl: deskUrl && enquiryLink(deskUrl, enquiry),
    answers: Object.fromEntries(enquiry.answers.map(({ name, value }) => [name, value])),
    ...pick(enquiry, 'id', 'form', 'name', 'email', 'phone', 'company', 'subject', 'message', 'page'),
    ...pick(enquiry, ...VISIT_FIELDS, 'language'),
  },
});

export const subscriptionEvent = (
  { id, at, kind, subscriber }: Exclude<Notice, { kind: 'flood' }>,
  origin: string,
): WebhookEvent => ({
  id,
  type: `subscriber.${kind}`,
  at,
  data:
    kind === 'unsubscribed'
      ? pick(subscriber, 'email')
      : {
          unsubscribeUrl: unsubscribeUrl(origin, subscriber),
          ...pick(subscriber, 'email', 'consent', 'source', 'page', ...VISIT_FIELDS, 'language'),
        },
});
