import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dailyCap } from '../../src/server/advisor/model/daily-cap.ts';
import { inPlaceOfQuotation } from '../../src/server/advisor/model/in-place.ts';
import { captureConsole, startApi } from '../server/support/backend.ts';
import { enquiry, temporaryFolder } from '../server/support/site.ts';
import { makeManifest } from './site.ts';

const site = await makeManifest();
const { replies } = site.data.advisor;
const KEY = 'sk-stand-in-abcdefghijklmnopqrstuvwxyz';
const message = 'Do you work with hospitals?';
const WORDED = 'Yes, we prepare discharge files for hospitals.';

const completion = (content, finish_reason = 'stop') =>
  JSON.stringify({ choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason }] });
const says = (content, reason?) => (response) => response.end(completion(content, reason));

/** The API, with a stand-in for /v1/chat/completions on loopback. */
async function start(respond = says(WORDED), settings = {}, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    requests.push({ path: request.url, headers: request.headers, body });
    respond(response, body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const model = { ADVISOR_MODEL_URL: `${origin}/v1`, ADVISOR_MODEL: 'small', ADVISOR_MODEL_KEY: KEY };
  const api = await startApi({ ...model, ...settings }, { site, ...options });
  const ask = async (body = {}) => (await api.post('/api/advisor', { message, ...body })).json();
  return { api, ask, requests, origin };
}

test('a model words the answer from the passages, and the answer has their links and a label', async () => {
  const { ask, requests } = await start(says(`<think>Is it $5?</think>**${WORDED}**`));
  expect(await ask({ history: ['Hello there'] })).toMatchObject({
    reply: WORDED,
    sources: [{ url: expect.stringContaining('/industries/healthcare') }],
    byModel: true,
    label: replies.byModel,
  });
  expect(requests).toMatchObject([
    {
      path: '/v1/chat/completions',
      headers: { authorization: `Bearer ${KEY}` },
      body: {
        model: 'small',
        messages: [
          { role: 'system', content: expect.stringContaining('Discharge files for hospitals.') },
          { role: 'user', content: expect.stringMatching(/Hello there\n.*hospitals\?$/) },
        ],
      },
    },
  ]);
});

test("the advisor's own lines and its offer of the team stay round the model's words", () => {
  const source = { title: 'ERP', url: '/erp' };
  const answer = { reply: 'It is quoted.\nFrom ERP\nOne.\nTwo.\nAsk us.', sources: [source], contact: true };
  const evidence = ['One.', 'Two.'].map((text) => ({ ...source, text }));
  expect(inPlaceOfQuotation('Both.', { answer, evidence }, { from: 'From {source}' })).toMatchObject({
    reply: 'It is quoted.\nBoth.\nAsk us.',
    sources: [source],
    contact: true,
  });
});

test('a local model needs no key and no name', async () => {
  const { ask, requests } = await start(says([{ type: 'text', text: WORDED }]), {
    ADVISOR_MODEL: '',
    ADVISOR_MODEL_KEY: '',
  });
  expect((await ask()).reply).toBe(WORDED);
  expect(requests[0].headers).not.toHaveProperty('authorization');
  expect(requests[0].body).not.toHaveProperty('model');
});

test('a model that refuses max_tokens and temperature is asked without them from then on', async () => {
  const error = { message: "Unsupported parameter: 'max_tokens' is not supported with this model." };
  const { ask, requests } = await start((response, body) =>
    'max_tokens' in body || 'temperature' in body
      ? response.writeHead(400).end(JSON.stringify({ error }))
      : says(WORDED)(response),
  );
  expect([(await ask()).reply, (await ask()).reply]).toEqual([WORDED, WORDED]);
  expect(requests.map(({ body }) => 'max_completion_tokens' in body)).toEqual([false, true, true]);
});

test.each([
  ['invents a price', says('Yes, for $49 a month.'), 'a currency'],
  ['repeats the key', says(`Yes. ${KEY}`), 'holds the key'],
  ['finds no answer', says('NO_ANSWER'), 'no answer'],
  ['says nothing', says(null), 'empty'],
  ['only thinks', says('<think>Well'), 'empty'],
  ['is cut off', says('Yes, we', 'length'), 'cut off'],
  ['runs on', says('Yes. '.repeat(400)), 'too long'],
  ['floods', says('Yes. '.repeat(300_000)), 'too large'],
  ['sends a page', (response) => response.end(`<html>${KEY}`), 'no chat completion'],
  ['refuses the key', (response) => response.writeHead(401).end(`Wrong key ${KEY}`), 'ADVISOR_MODEL_KEY'],
  ['redirects', (response) => response.writeHead(307, { Location: '/elsewhere' }).end(), '307'],
  ['hangs up', (response) => response.destroy(), 'cannot be reached'],
  ['stalls halfway', (response) => response.write('{"choices":'), 'took too long'],
])('the quotation is given when the model %s', async (_, respond, reason) => {
  const { api, ask, requests } = await start(respond, { ADVISOR_MODEL_WAIT_SECONDS: '1' });
  const answer = await ask();
  const plain = await start(undefined, { ADVISOR_MODEL_URL: '' });
  expect(answer).toEqual(await plain.ask());
  expect(requests).toHaveLength(1);
  expect(api.log.join('\n')).toContain(reason);
  expect(api.log.join('\n')).not.toContain(KEY.slice(0, 12));
});

test('the model is not called without evidence, and the advisor does not deny having one', async () => {
  const denial = { when: ['are you a bot'], reply: 'I am a search, and no language model.', contact: true };
  const advisor = { ...site.data.advisor, replies: { ...replies, smallTalk: [denial] } };
  const { ask, requests } = await start(
    undefined,
    {},
    { site: { ...site, data: { ...site.data, advisor } } },
  );
  expect((await ask({ message: 'zzqx vvkq' })).reply).toBe(replies.noAnswer);
  expect((await ask({ message: 'Are you a bot?' })).reply).toBe(replies.withModel);
  expect(requests).toEqual([]);
});

test('a webhook comes before the model, and is sent no history', async () => {
  const webhook = await start((response) => response.end('{"output":"From the workflow"}'));
  const { ask, requests } = await start(undefined, { ADVISOR_WEBHOOK_URL: webhook.origin });
  expect(await ask({ history: ['Hello'], session_id: '17' })).toEqual({
    reply: 'From the workflow',
    sources: [],
  });
  expect(webhook.requests[0].body).toEqual({
    message,
    timestamp: expect.any(String),
    user_id: 'demo-user',
    session_id: '17',
  });
  expect(requests).toEqual([]);
});

test('the daily cap holds for questions that arrive together, and after a restart', async () => {
  const cap = { ADVISOR_MODEL_DAILY_CAP: '3' };
  const { api, ask, requests } = await start(undefined, cap);
  const answers = await Promise.all(Array.from({ length: 12 }, () => ask()));
  expect(answers.filter(({ byModel }) => byModel)).toHaveLength(3);
  expect(requests).toHaveLength(3);
  await api.stop();

  const restarted = await start(undefined, cap, { folder: api.folder });
  expect((await restarted.ask()).sources).not.toEqual([]);
  expect(restarted.requests).toEqual([]);
});

test('calls that cannot be counted are not made, and enquiries are still stored', async () => {
  const { api, ask, requests } = await start();
  mkdirSync(`${api.database.file}.model-calls.json`);
  expect(await ask()).not.toHaveProperty('byModel');
  expect(requests).toEqual([]);
  expect((await api.post('/api/contact', enquiry())).status).toBe(200);
});

test("a new day begins at midnight in the site's time zone", async () => {
  captureConsole();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const takeCall = dailyCap(path.join(temporaryFolder(), 'calls.json'), 1, () => 'Asia/Kolkata');
  const takeAt = (time) => vi.setSystemTime(`2027-01-${time}Z`) && takeCall();
  expect(await takeAt('04T10:00')).toBe(true);
  expect(await takeAt('04T18:29')).toBe(false);
  expect(await takeAt('04T18:30')).toBe(true);
  expect(await takeAt('05T00:01')).toBe(false);
});
