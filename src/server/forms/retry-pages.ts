import { html } from 'hono/html';
import { inputOf, textIn, valuesOf, type FormField, type Typed } from '../../common/form-fields.ts';
import { mailLink } from '../../common/mail-link.ts';
import type { Form } from '../../model/forms/form.ts';
import type { Manifest } from '../../model/manifest.ts';
import type { ErrorPage } from '../api/errors.ts';
import { asAsked } from '../in-language.ts';
import { formAsked } from './enquiries.ts';
import type { FormHistory } from './history.ts';
import { typedFields } from './posted.ts';
import { replyPage, wantsPage, type Markup, type Reply } from './reply-page.ts';

type Retry = Pick<Reply, 'title' | 'body'>;

const input = (name: string, label: string, value = '', type = 'text'): Markup =>
  html`<label>${label}<input type="${type}" name="${name}" value="${value}" /></label>`;

const hidden = (typed: Typed, ...names: string[]): Markup[] =>
  [...names, 'page', 'landingPage', 'referrer'].map(
    (name) => html`<input type="hidden" name="${name}" value="${typed[name]}" />`,
  );

const box = (type: string, name: string, value: string, label: string, isOn: boolean): Markup =>
  html`<label class="box"
    ><input type="${type}" name="${name}" value="${value}" ${isOn ? 'checked' : ''} />${label}</label
  >`;

function control(field: FormField, value: string, optional: string): Markup {
  const { name, type, required, options } = field;
  const label = required ? field.label : `${field.label} (${optional})`;
  if (type === 'tick') return box('checkbox', name, 'yes', label, value !== '');
  if (type === 'message')
    return html`<label>${label}<textarea name="${name}" rows="8">${value}</textarea></label>`;
  if (!options) return input(name, label, value, inputOf(field).type);
  const kind = type === 'choice' ? 'radio' : 'checkbox';
  const ticked = value.split('\n');
  return html`<fieldset>
    <legend>${label}</legend>
    ${valuesOf(field).map((one, at) => box(kind, name, one, options[at] ?? one, ticked.includes(one)))}
  </fieldset>`;
}

/** The browser's own messages are in its language, so a translated page leaves mistakes to the server. */
const validation = ({ language }: Manifest): string => language.prefix && 'novalidate';

function enquiryRetry(manifest: Manifest, form: Form, typed: Typed): Retry {
  const { company, forms } = manifest.data;
  const { contact } = forms;
  const { fields, submit } = form;
  const hasLinkedSubject = typed.subject && !fields.some(({ name }) => name === 'subject');
  return {
    title: contact.failed.title,
    body: html`<form method="post" ${validation(manifest)}>
        ${hasLinkedSubject ? input('subject', contact.subject.label, typed.subject) : ''}
        ${fields.map((field) => control(field, textIn(typed, field.name), contact.optional))}
        ${hidden(typed, 'formVersion')}
        <button>${submit}</button>
      </form>
      <p>
        ${contact.kept}
        <a href="${mailLink(company.email, contact.mailSubject, typed, fields)}">${contact.mail}</a>
      </p>`,
  };
}

function newsletterRetry(manifest: Manifest, typed: Typed): Retry {
  const { newsletter } = manifest.data.forms;
  return {
    title: newsletter.failed.title,
    body: html`<form method="post" ${validation(manifest)}>
      ${input('email', newsletter.email.label, typed.email, 'email')} ${newsletter.consent}
      ${hidden(typed, 'source')}
      <button>${newsletter.section.submit}</button>
    </form>`,
  };
}

/** Answers a failed form post with the reason and the same form, still filled in. */
export function retryPages(getManifest: () => Manifest, history: FormHistory): ErrorPage {
  return async (c, { status, message }) => {
    if (!wantsPage(c)) return undefined;
    const original = getManifest();
    const manifest = asAsked(c, original);
    const tooLargeToRead = status === 413;
    const typed: Typed = tooLargeToRead ? {} : await typedFields(c).catch(() => ({}));
    const form = formAsked(c, typed, history, original);
    if (!form && c.req.path !== '/api/newsletter') return undefined;
    const { title, body } = form ? enquiryRetry(manifest, form, typed) : newsletterRetry(manifest, typed);
    return replyPage(c, manifest, {
      title,
      text: message,
      status,
      page: typed.page,
      body: tooLargeToRead ? html`<p>${manifest.data.forms.replies.notKept}</p>` : body,
    });
  };
}
