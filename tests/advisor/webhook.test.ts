import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { replyIn } from '../../src/server/advisor/webhook-reply.ts';
import { askWebhook } from '../../src/server/advisor/webhook.ts';
import { startApi } from '../server/support/backend.ts';
import { makeManifest } from './site.ts';

const site = await makeManifest();
const message = 'Do you work with hospitals?';
const closest = {
  reply: 'Meanwhile.\nFrom Healthcare\nDischarge files for hospitals.',
  sources: [{ title: 'Healthcare', url: '/industries/healthcare' }],
  contact: true,
};
const stream = (...events) => events.map((event) => JSON.stringify(event)).join('\n');
const node = (content) => [{ type: 'begin' }, { type: 'item', content }, { type: 'end' }];

async function startWebhook(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    // A client that gives up may hang up before its body is read.
    const body = await json(request).catch(() => undefined);
    requests.push({ path: request.url, headers: request.headers, body });
    respond(response, requests.at(-1));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${server.address().port}/webhook/agent` };
}

async function ask(settings, body = { message }) {
  const api = await startApi(settings, { site });
  const response = await api.post('/api/advisor', body);
  return { status: response.status, answer: await response.json(), log: api.log.join('\n') };
}

const askThrough = async (respond) => ask({ ADVISOR_WEBHOOK_URL: (await startWebhook(respond)).url });

test.each([
  ['the output of the first element', '[{"output":"A"},{"output":"B"}]', 'A'],
  ['the first field in the order of preference', '{"content":"C","reply":"R","response":"A"}', 'A'],
  ['a later field when an earlier one is blank', '{"output":"","text":"A"}', 'A'],
  ['a field that is not text', '{"result":0}', '0'],
  ['other JSON, laid out', '{"score":1}', '{\n  "score": 1\n}'],
  ['an array without output, laid out', '[{"a":1}]', '[\n  {\n    "a": 1\n  }\n]'],
  ['plain text as it is', '<b>Hi</b> {there', '<b>Hi</b> {there'],
  [
    'a stream, joined',
    stream(
      { type: 'begin' },
      { type: 'item', content: 'A ' },
      { type: 'keepalive' },
      { type: 'item', content: 'B' },
      { type: 'end' },
    ),
    'A B',
  ],
  ['the output inside a streamed Respond node', stream(...node('{"output":"A"}')), 'A'],
  ['the same when it streams an object', stream(...node([{ output: 'A' }])), 'A'],
  [
    "said once when a Respond node repeats an agent's words",
    stream(...node('A'), ...node('{"output":"A"}')),
    'A',
  ],
  ['nothing when a Respond node streams no data', stream(...node('[]')), ''],
])('the reply is %s', (_, body, reply) => {
  expect(replyIn(body)).toBe(reply);
});

test('text survives being streamed in any pieces', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' }), { minLength: 1 }), (pieces) => {
      expect(replyIn(stream(...pieces.map((content) => ({ type: 'item', content }))))).toBe(
        pieces.join('').trim(),
      );
    }),
    { seed: 1 },
  );
});

test('relays the question with the secret header, filling in what the caller left out', async () => {
  const { url, requests } = await startWebhook((response) => response.end('[{"output":"होय"}]'));
  const { answer } = await ask(
    { ADVISOR_WEBHOOK_URL: url, ADVISOR_WEBHOOK_HEADER: 'X-Key: s3cret' },
    { message, session_id: '17' },
  );
  expect(answer).toEqual({ reply: 'होय', sources: [] });
  expect(requests).toMatchObject([
    { path: '/webhook/agent', headers: { 'x-key': 's3cret', 'content-type': 'application/json' } },
  ]);
  expect(requests[0].body).toEqual({
    message,
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    user_id: 'demo-user',
    session_id: '17',
  });
});

test('a password in the address is sent as basic authentication', async () => {
  const { url, requests } = await startWebhook((response) => response.end('Yes'));
  await ask({ ADVISOR_WEBHOOK_URL: url.replace('//', '//n8n:p%40ss@') });
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa('n8n:p@ss')}`);
});

test.each([
  '{"message":"Workflow was started"}',
  '{"message":"Workflow executed successfully but no data was returned"}',
  '',
  '[]',
  '[{}]',
])('the stock reply %j is no answer, and the log says what to change', async (body) => {
  const { status, answer, log } = await askThrough((response) => response.end(body));
  expect([status, answer]).toEqual([200, { ...closest, reply: `No answer came.\n${closest.reply}` }]);
  expect(log).toContain('When Last Node Finishes');
});

test.each([
  [
    'a failed workflow',
    (response) => response.writeHead(500).end('{"message":"Error in workflow"}'),
    'HTTP 500: Internal Server Error',
  ],
  [
    'a redirect',
    (response) => response.writeHead(307, { Location: '/other' }).end(),
    'HTTP 307: Temporary Redirect',
  ],
  [
    'an error inside a stream',
    (response) =>
      response.end(stream({ type: 'item', content: 'A' }, { type: 'error', content: 'key sk-1' })),
    'Error: The workflow failed while replying.',
  ],
  ['a huge reply', (response) => response.end('a'.repeat(2_000_000)), 'Error: The reply is too large.'],
  ['a dropped connection', (response) => response.destroy(), 'Cannot connect: fetch failed (UND_ERR_SOCKET)'],
])("%s gives its error and the site's own match", async (_, respond, failure) => {
  const { status, answer } = await askThrough(respond);
  expect([status, answer]).toEqual([502, { ...closest, error: { message: failure } }]);
});

const SECRET = 'k9/Zq+7"w&Lm=4x';
const base64 = (text) => Buffer.from(text).toString('base64');

async function askWithSecrets(respond) {
  const { url } = await startWebhook(respond);
  return ask({
    ADVISOR_WEBHOOK_URL: `${url.replace('//', '//n8n:hunter2@')}/5f0c2a9e-77d1`,
    ADVISOR_WEBHOOK_HEADER: `X-Key: Bearer ${SECRET}`,
  });
}

test.each([
  ['the whole request', (request) => JSON.stringify([request])],
  ['its headers', ({ headers }) => JSON.stringify(headers)],
  ['its body', ({ body }) => JSON.stringify(body)],
  ['its address', ({ path }) => `You called ${path}`],
  ['the login', ({ headers }) => headers.authorization],
  ['the password', () => 'Wrong password: hunter2.'],
  ['the key in an answer', () => JSON.stringify({ output: `Your key is ${SECRET}` })],
  ['the key in capitals', () => SECRET.toUpperCase()],
  ['the key in a link', () => `https://a.test/?key=${encodeURIComponent(SECRET)}`],
  ['the key in HTML', () => SECRET.replace('&', '&amp;').replace('"', '&quot;')],
  ['the key in base64', () => base64(`key: ${SECRET}.`)],
  ['the key in streamed pieces', () => stream(...[...SECRET].map((content) => ({ type: 'item', content })))],
  ['the key across the cut', () => 'a '.repeat(4995) + SECRET],
])('a webhook that echoes %s has given no answer', async (_, echo) => {
  const { status, answer, log } = await askWithSecrets((response, request) => response.end(echo(request)));
  expect([status, answer]).toEqual([200, { ...closest, reply: `No answer came.\n${closest.reply}` }]);
  expect(log).not.toMatch(/Zq|hunter|5f0c/);
});

test.each(['output', 'reply'])('an answer in %s beside the echo is shown alone', async (field) => {
  const { answer } = await askWithSecrets((response, { headers, body }) =>
    response.end(JSON.stringify({ headers, ...body, [field]: 'The webhook agent is the bearer of a key.' })),
  );
  expect(answer).toEqual({ reply: 'The webhook agent is the bearer of a key.', sources: [] });
});

test('a secret in the status line reaches neither the visitor nor the log', async () => {
  const { answer, log } = await askWithSecrets((response) => response.writeHead(403, `Bad ${SECRET}`).end());
  expect(answer.error.message).toBe('HTTP 403: Forbidden');
  expect(log).not.toContain('Zq');
});

test('a reply that never ends is given up on', async () => {
  const { url } = await startWebhook((response) => response.write('{"type":"keepalive"}\n'));
  expect(await askWebhook({ url, timeoutMs: 200 }, { message }, site.data.advisor.errors)).toEqual({
    failure: 'Error: The reply took too long.',
    status: 504,
  });
});

test.each([{}, { message: ' \n' }, { message: 7 }, { message: 'a'.repeat(2001) }, []])(
  'bad body %# is refused and not relayed',
  async (body) => {
    const { url, requests } = await startWebhook((response) => response.end('Yes'));
    const { status, answer } = await ask({ ADVISOR_WEBHOOK_URL: url }, body);
    expect([status, typeof answer.error.message, requests]).toEqual([400, 'string', []]);
  },
);

test('without a webhook the site answers', async () => {
  const { status, answer } = await ask({});
  expect([status, answer.sources]).toEqual([200, closest.sources]);
});
