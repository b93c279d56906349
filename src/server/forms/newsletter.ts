import { Hono } from 'hono';
import { html } from 'hono/html';
import type { z } from 'zod';
import { fill } from '../../common/fill.ts';
import { otherLanguageOf } from '../../common/other-language.ts';
import { FIELD_LIMITS, subscriptionBody, visitIn } from '../../model/forms/bodies.ts';
import type { Manifest } from '../../model/manifest.ts';
import { validate } from '../api/body.ts';
import { asAsked, inLanguage } from '../in-language.ts';
import type { Store } from '../store/sql.ts';
import { findSubscriber, subscribe, unsubscribe, type Subscriber } from '../store/subscribers.ts';
import { readPosted } from './posted.ts';
import { replyPage, wantsPage } from './reply-page.ts';

/** It names the language for the page that it opens once the subscriber has been erased. */
export const unsubscribeUrl = (origin: string, { token, language }: Subscriber): string =>
  `${origin}/api/unsubscribe?token=${token}${otherLanguageOf({ language }) && `&language=${language}`}`;

/** Puts a visitor's mistakes in the form's own words. A programmer's mistakes keep the API's. */
function explainInWords({ contact, newsletter }: Manifest['data']['forms']): z.core.$ZodErrorMap {
  return ({ code, input, path: [field] = [] }) => {
    if (field !== 'email') return undefined;
    if (code === 'too_small' || input === undefined || input === null) return newsletter.missing.text;
    if (code === 'invalid_format') return contact.invalidEmail.text;
    const limit = FIELD_LIMITS.email;
    return code === 'too_big' ? fill(contact.tooLong, { field: newsletter.email.label, limit }) : undefined;
  };
}

export function newsletterRoutes(store: Store, getManifest: () => Manifest): Hono {
  const routes = new Hono();

  routes.post('/api/newsletter', async (c) => {
    const manifest = asAsked(c, getManifest());
    const { forms } = manifest.data;
    const { consent, subscribed } = forms.newsletter;
    const posted = await readPosted(c);
    const body = validate(subscriptionBody, posted, explainInWords(forms));
    await subscribe(store, { ...body, ...visitIn(posted), consent, language: manifest.language.code });
    return wantsPage(c) ? replyPage(c, manifest, { ...subscribed, page: body.page }) : c.json({ ok: true });
  });

  // Mail scanners follow links, so a GET only asks. The POST is also RFC 8058's one click, which must not redirect.
  routes.on(['GET', 'POST'], '/api/unsubscribe', async (c) => {
    const token = c.req.query('token') ?? '';
    const subscriber = await findSubscriber(store, token);
    const manifest = inLanguage(getManifest(), subscriber?.language ?? c.req.query('language'));
    const { unsubscribe: question, unsubscribed, unknownLink } = manifest.data.forms.replies;
    if (!subscriber) return replyPage(c, manifest, { ...unknownLink, status: 404 });
    const address = html`<p class="address">${subscriber.email}</p>`;
    if (c.req.method === 'POST') await unsubscribe(store, token);
    else if (subscriber.isSubscribed) {
      const body = html`${address}
        <form method="post"><button>${question.submit}</button></form>`;
      return replyPage(c, manifest, { ...question, body });
    }
    return replyPage(c, manifest, { ...unsubscribed, body: address });
  });

  return routes;
}
