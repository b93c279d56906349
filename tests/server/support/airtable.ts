import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const TOKEN = 'patSECRET.0123456789';

const COLUMNS = ['Name', 'Email', 'Company', 'Message', 'Status', 'Enquiry ID'];
const invalid = (type, message) => ({ status: 422, body: { error: { type, message } } });

export const THROTTLED = {
  status: 429,
  body: { errors: [{ error: 'RATE_LIMIT_REACHED', message: 'Slow down' }] },
};
export const DOWN = { status: 503, body: '<html>Service Unavailable</html>' };
export const REFUSED = invalid('INVALID_VALUE_FOR_COLUMN', 'Field "Email" cannot accept the provided value');
/** Saves the records and then drops the connection. */
export const ANSWER_LOST = { lost: true };
/** Saves the records and never answers. */
export const HANG = { hang: true };

/**
 * Airtable's records endpoint on loopback, with its checks and its limit of five requests a second.
 * `trouble` may return one of the replies above, to be used in place of the usual one.
 */
export async function startAirtable(trouble = () => undefined) {
  const airtable = { records: [], requests: [], columns: [...COLUMNS], trouble };

  function save({ method }, body, records) {
    const [key] = (method === 'PATCH' && body.performUpsert.fieldsToMergeOn) || [];
    const saved = records.map((fields) => {
      const known = key && airtable.records.find((record) => record[key] === fields[key]);
      if (!known) airtable.records.push({ ...fields });
      return { id: 'rec1', fields: Object.assign(known || {}, fields) };
    });
    return { status: 200, body: body.records ? { records: saved } : saved[0] };
  }

  function answer(request, body) {
    const records = (body.records ?? [body]).map(({ fields }) => fields);
    airtable.requests.push({ at: Date.now(), method: request.method, body });
    const unknown = records.flatMap(Object.keys).find((column) => !airtable.columns.includes(column));
    if (request.headers.authorization !== `Bearer ${TOKEN}`) {
      const message = `Invalid token ${request.headers.authorization}`;
      return { status: 401, body: { error: { type: 'AUTHENTICATION_REQUIRED', message } } };
    }
    if (request.url !== '/v0/appBase/Contacts') return { status: 404, body: { error: 'NOT_FOUND' } };
    if (airtable.requests.filter(({ at }) => at > Date.now() - 1000).length > 5) return THROTTLED;
    if (records.length > 10) return invalid('INVALID_RECORDS', 'At most 10 records');
    if (unknown) return invalid('UNKNOWN_FIELD_NAME', `Unknown field name: "${unknown}"`);
    const special = airtable.trouble(records);
    return special?.status ? special : { ...save(request, body, records), ...special };
  }

  const server = createServer(async (request, response) => {
    const sent = await json(request).catch(() => undefined);
    const { status, headers, body, lost, hang } = sent ? answer(request, sent) : ANSWER_LOST;
    if (lost) response.destroy();
    else if (!hang)
      response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  return Object.assign(airtable, {
    settings: {
      AIRTABLE_TOKEN: TOKEN,
      AIRTABLE_BASE_ID: 'appBase',
      AIRTABLE_API_URL: `http://127.0.0.1:${server.address().port}/v0`,
    },
  });
}

/** Gives each reply once, in order, and then lets requests through. */
export const inTurn =
  (...replies) =>
  () =>
    replies.shift();
