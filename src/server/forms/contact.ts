import { Hono } from 'hono';
import { enquiryBody } from '../../model/form-bodies.ts';
import type { Manifest } from '../../model/manifest.ts';
import { readFields, validate } from '../api/body.ts';
import { refuse } from '../api/errors.ts';
import type { Store } from '../store/sql.ts';
import { saveEnquiry } from '../store/enquiries.ts';
import { explainInWords } from './explain.ts';
import { replyPage, wantsPage } from './reply-page.ts';
import { typedFields } from './retry-pages.ts';

export function contactRoutes(store: Store, getManifest: () => Manifest): Hono {
  return new Hono().post('/api/contact', async (c) => {
    const manifest = getManifest();
    const { forms } = manifest.data;
    const fields = await (wantsPage(c) ? typedFields(c) : readFields(c));
    const explain = explainInWords(forms, forms.contact.missing.text);
    const { remarks, ...enquiry } = validate(enquiryBody, fields, explain);

    await saveEnquiry(store, { ...enquiry, spam: remarks !== '' }).catch((error: Error) => {
      console.error(`An enquiry could not be stored, and its sender was told so: ${error.message}`);
      refuse(503, forms.contact.notStored);
    });
    return wantsPage(c)
      ? replyPage(c, manifest, { ...forms.contact.sent, page: enquiry.page })
      : c.json({ ok: true });
  });
}
