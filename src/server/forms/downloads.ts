import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { DAY_MS } from '../../common/days.ts';
import type { Form } from '../../model/forms/form.ts';
import type { Language } from '../../model/site.ts';
import type { Manifest } from '../../model/manifest.ts';
import { asAsked } from '../in-language.ts';
import { formSentSince } from '../store/enquiries.ts';
import type { Store } from '../store/sql.ts';
import { replyPage } from './reply-page.ts';

/** Long enough to open it again on a computer, and short enough that a shared link is no way round the form. */
const LINK_LIFE_MS = 7 * DAY_MS;

/** The bytes of the file that a form gives. */
export type ReadDownload = (form: Form) => Promise<Uint8Array<ArrayBuffer> | undefined>;

const nameOf = (file: string): string =>
  encodeURIComponent(file.replace(/.*\//s, '')).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );

/** The enquiry's id is the key, so a link exists only once an enquiry does. */
export const downloadPath = (enquiryId: string, file: string, { prefix, code }: Language): string =>
  `/api/downloads/${enquiryId}/${nameOf(file)}${prefix && `?language=${code}`}`;

export function downloadRoutes(store: Store, getManifest: () => Manifest, readDownload: ReadDownload): Hono {
  return new Hono().get('/api/downloads/:enquiry/:name', async (c) => {
    const manifest = asAsked(c, getManifest());
    const id = await formSentSince(store, c.req.param('enquiry'), Date.now() - LINK_LIFE_MS);
    const form = manifest.forms.find((one) => one.id === id);
    const bytes = form?.download && (await readDownload(form));
    if (!form?.download || !bytes)
      return replyPage(c, manifest, { ...manifest.data.forms.download.expired, status: 404 });
    return c.body(bytes, 200, {
      'Content-Type': getMimeType(form.download.toLowerCase()) ?? 'application/octet-stream',
      'Content-Disposition': `attachment; filename*=UTF-8''${nameOf(form.download)}`,
      'X-Robots-Tag': 'noindex',
    });
  });
}
