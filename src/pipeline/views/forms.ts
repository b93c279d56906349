import type { SiteData } from '../../schema/data/index.ts';
import type { Site } from '../../schema/site.ts';
import type { FormMessages, Views } from '../../schema/views.ts';
import { omit, pick } from '../values.ts';

const CONTACT_MESSAGES = [
  'sent',
  'missing',
  'invalidEmail',
  'marks',
  'tooLong',
  'failed',
  'notStored',
  'kept',
  'mail',
  'mailSubject',
] as const;
const NEWSLETTER_MESSAGES = ['success', 'missing', 'httpError', 'failed'] as const;

export const shellFormsView = ({ privacy, newsletter }: SiteData['forms']): Views['shell']['forms'] => ({
  privacy,
  newsletter: omit(newsletter, ...NEWSLETTER_MESSAGES),
});

export const contactFormView = ({ data: { forms } }: Site): Views['contact-form'] =>
  omit(forms.contact, ...CONTACT_MESSAGES);

export const formMessagesView = ({ data: { forms } }: Site): FormMessages => ({
  contact: pick(forms.contact, ...CONTACT_MESSAGES),
  newsletter: pick(forms.newsletter, ...NEWSLETTER_MESSAGES),
});
