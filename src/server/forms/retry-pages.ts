import type { Context } from 'hono';
import { html } from 'hono/html';
import type { Manifest } from '../../model/manifest.ts';
import { mailLink } from '../../common/mail-link.ts';
import type { ErrorPage } from '../api/errors.ts';
import { replyPage, wantsPage, type Markup, type Reply } from './reply-page.ts';

type Typed = Partial<Record<string, string>>;
type Retry = Pick<Reply, 'title' | 'body'>;

const input = (name: string, label: string, value = '', type = 'text'): Markup =>
  html`<label>${label}<input type="${type}" name="${name}" value="${value}" /></label>`;

const hidden = (name: string, value = ''): Markup =>
  html`<input type="hidden" name="${name}" value="${value}" />`;

function contactRetry({ forms: { contact }, company }: Manifest['data'], typed: Typed): Retry {
  return {
    title: contact.failed.title,
    body: html`<form method="post">
        ${input('name', contact.name.label, typed.name)}
        ${input('email', contact.email.label, typed.email, 'email')}
        ${input('company', `${contact.company.label} (${contact.optional})`, typed.company)}
        ${typed.subject && input('subject', contact.subject.label, typed.subject)}
        <label>${contact.message.label}<textarea name="message" rows="8">${typed.message}</textarea></label>
        ${hidden('page', typed.page)}
        <button>${contact.submit}</button>
      </form>
      <p>
        ${contact.kept} <a href="${mailLink(company.email, contact.mailSubject, typed)}">${contact.mail}</a>
      </p>`,
  };
}

function newsletterRetry({ forms: { newsletter } }: Manifest['data'], typed: Typed): Retry {
  return {
    title: newsletter.failed.title,
    body: html`<form method="post">
      ${input('email', newsletter.email.label, typed.email, 'email')} ${newsletter.consent}
      ${hidden('source', typed.source)} ${hidden('page', typed.page)}
      <button>${newsletter.section.submit}</button>
    </form>`,
  };
}

const retries = new Map([
  ['/api/contact', contactRetry],
  ['/api/newsletter', newsletterRetry],
]);

/** The plan or demo of a form without JavaScript, which could not copy it from its own address. */
function subjectOfReferrer(c: Context): string {
  const referrer = c.req.header('Referer') ?? '';
  return (URL.canParse(referrer) && new URL(referrer).searchParams.get('subject')) || '';
}

export async function typedFields(c: Context): Promise<Typed> {
  const fields = Object.entries(await c.req.parseBody().catch(() => ({})));
  const texts = fields.filter((field): field is [string, string] => typeof field[1] === 'string');
  return { subject: subjectOfReferrer(c), ...Object.fromEntries(texts) };
}

/** Answers a failed form post with the reason and the same form, still filled in. */
export function retryPages(getManifest: () => Manifest): ErrorPage {
  return async (c, { status, message }) => {
    const retry = retries.get(c.req.path);
    if (!retry || !wantsPage(c)) return undefined;
    const manifest = getManifest();
    const tooLargeToRead = status === 413;
    const typed = tooLargeToRead ? {} : await typedFields(c);
    const { title, body } = retry(manifest.data, typed);
    return replyPage(c, manifest, {
      title,
      text: message,
      status,
      page: typed.page,
      body: tooLargeToRead ? html`<p>${manifest.data.forms.replies.notKept}</p>` : body,
    });
  };
}
