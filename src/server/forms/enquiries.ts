import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { pick } from '../../common/values.ts';
import { enquiryContext, visitIn } from '../../model/forms/bodies.ts';
import { CONTACT_FORM, routeOf, wordsOf, type Form } from '../../model/forms/form.ts';
import type { Manifest } from '../../model/manifest.ts';
import { validate } from '../api/body.ts';
import { refuse } from '../api/errors.ts';
import { floodGuard } from '../floods/guard.ts';
import { asAsked } from '../in-language.ts';
import { savedIdOf, saveEnquiry, type NewEnquiry } from '../store/enquiries.ts';
import type { Store } from '../store/sql.ts';
import { readAnswers } from './answers.ts';
import { downloadPath } from './downloads.ts';
import type { FormHistory } from './history.ts';
import { readPosted } from './posted.ts';
import { replyPage, siteOrigin, wantsPage } from './reply-page.ts';
import { alwaysTaken, versionFor } from './versions.ts';
import { worded } from './wording.ts';

const CONTACT_ROUTE = routeOf(CONTACT_FORM);
const UNANSWERED = { name: '', email: '', phone: '', company: '', message: '' };

/** The form that a request answers, with its fields as the sender saw them. None on any other route. */
export function formAsked(
  c: Context,
  body: Record<string, unknown>,
  history: FormHistory,
  manifest: Manifest,
): Form | undefined {
  const { data, forms } = manifest;
  const { path } = c.req;
  const id = path === CONTACT_ROUTE ? CONTACT_FORM : /^\/api\/forms\/([a-z\d-]{1,200})$/.exec(path)?.[1];
  if (!id) return undefined;
  const today = forms.find((form) => form.id === id);
  const taken = path === CONTACT_ROUTE ? alwaysTaken(manifest) : [];
  const asked = versionFor(id, body, [...taken, ...history.versionsOf(id)], data);
  if (!asked) return undefined;
  // An earlier version's page or file may be gone. Not a spread: see "The server" in docs/performance.md.
  const form = Object.assign({}, asked, { then: today?.then, download: today?.download });
  return worded(form, asAsked(c, manifest));
}

function sentPage(
  c: Context,
  manifest: Manifest,
  form: Form,
  page: string,
  link?: string,
): Promise<Response> | Response {
  const { forms } = manifest.data;
  const onward = form.then && siteOrigin(c, manifest) + form.then;
  if (onward && !link) return c.redirect(onward, 303);
  const body = link
    ? html`<p><a class="button" href="${link}">${forms.download.button}</a></p>
        ${onward && html`<p><a href="${onward}">${forms.download.onward}</a></p>`}`
    : undefined;
  return replyPage(c, manifest, { ...wordsOf(form, forms).sent, page, body });
}

export function enquiryRoutes(store: Store, getManifest: () => Manifest, history: FormHistory): Hono {
  const holdFor = floodGuard(store, getManifest);

  async function saveAndLink(
    enquiry: NewEnquiry,
    { download }: Form,
    { language }: Manifest,
  ): Promise<string | undefined> {
    await saveEnquiry(store, enquiry, await holdFor(enquiry));
    const id = download && (await savedIdOf(store, enquiry));
    return id && downloadPath(id, download, language);
  }

  return new Hono().on('POST', [CONTACT_ROUTE, '/api/forms/:id'], async (c) => {
    const original = getManifest();
    const manifest = asAsked(c, original);
    const body = await readPosted(c);
    const form = formAsked(c, body, history, original) ?? refuse(404, manifest.data.forms.replies.noSuchForm);
    const answers = readAnswers(form.fields, body, manifest.data);
    if ('mistake' in answers) return refuse(400, answers.mistake.message, answers.mistake.field);
    const { id, subject, page, remarks } = validate(enquiryContext, {
      subject: answers.subject ?? body.subject,
      ...pick(body, 'id', 'page', 'remarks'),
    });

    // Spreads come last on this path: see "The server" in docs/performance.md.
    const enquiry = {
      id,
      form: form.id,
      subject,
      page,
      language: manifest.language.code,
      spam: remarks !== '',
      ...UNANSWERED,
      ...answers,
      ...visitIn(body),
    };
    const download = await saveAndLink(enquiry, form, manifest).catch((error: Error) => {
      console.error(`An enquiry could not be stored, and its sender was told so: ${error.message}`);
      return refuse(503, manifest.data.forms.contact.notStored);
    });
    return wantsPage(c)
      ? sentPage(c, manifest, form, page, download)
      : c.json({ ok: true, download, next: form.then });
  });
}
