import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { answerTranslated } from '../../src/server/advisor/translated/answer.ts';
import { languageOf } from '../../src/server/advisor/translated/language-of.ts';
import { translationFor } from '../../src/server/search/translated/translation.ts';
import { startApi } from '../server/support/backend.ts';
import { erp, translatedManifest, UNTRANSLATED } from './translated-site.ts';

const site = await translatedManifest();

const advisorOf =
  (manifest) =>
  (...questions) =>
    answerTranslated(
      { message: questions.at(-1), history: questions.slice(0, -1) },
      manifest,
      translationFor('mr', manifest),
    );
const ask = advisorOf(site);

describe('an answer in Marathi', () => {
  test.each([
    'ईआरपीला किती दिवस लागतात?',
    'ERP la kiti divas lagtat',
    'ERPला किति दिवस',
    'How long does ERP take?',
  ])('"%s" gets the translated answer and its link', (question) => {
    const { reply, sources } = ask(question);
    expect(reply).toBe('ईआरपी प्रोजेक्ट: ईआरपीला किती काळ लागतो? मधून\nयाला १२ आठवडे लागतात.');
    expect(sources[0].url).toMatch(/^\/mr\/erp#fold-/);
  });

  test('keeps a "yes" only for the question that it answers', () => {
    expect(ask('route planner manifest छापतो का?').reply).toMatch(/\nहो\. प्रत्येक चालकाला/);
    expect(ask('route planner driver manifest').reply).toMatch(/\nप्रत्येक चालकाला/);
  });

  test('points to an untranslated page, under the title of its card', () => {
    expect(ask('दवाखान्यासाठी काही सॉफ्टवेअर आहे का')).toEqual({
      reply: UNTRANSLATED,
      sources: [{ title: 'आरोग्यसेवा', url: '/industries/healthcare' }],
    });
  });

  test.each([
    ['namaskar', 'नमस्कार!'],
    ['hello', 'नमस्कार!'],
    ['सोन्याची किंमत किती', 'सापडले नाही.'],
  ])('"%s" gets a set reply', (question, reply) => {
    expect(ask(question).reply).toBe(reply);
  });

  test.each([[['बॉटची किंमत किती?']], [['botchi kimmat kiti aahe']], [['सपोर्ट बॉट', 'त्याची किमत किती']]])(
    '%j gets the price from the list, though the tool has no translated page',
    (questions) => {
      const { reply, sources } = ask(...questions);
      expect(reply).toContain('सपोर्ट बॉट: $179 दरमहा. मॅन्युअलमधून उत्तर देतो.');
      expect(sources[0].url).toMatch(/^\/mr\/pricing/);
    },
  );

  test.each(['आवाजाच्या बॉटची किंमत किती', 'आवाजवाला बॉट किती', 'गाणाऱ्या बॉटची किंमत', 'ईआरपीची किंमत किती'])(
    '"%s" gets no price',
    (question) => {
      expect(ask(question)).toMatchObject({ reply: expect.not.stringMatching(/\d/), contact: true });
    },
  );

  test('gives the plans in place of an answer about prices that is still in English', () => {
    expect(ask('किंमत किती').reply).toMatch(/^किमती मधून\nStarter प्लॅन: \$299 दरमहा/);
  });

  test.each(['याला ८ आठवडे लागतात.', 'याला 12 आठवडे आणि २ लाख रुपये लागतात.'])(
    'does not quote a translation with a figure that its original lacks: %s',
    async (stale) => {
      const manifest = await translatedManifest({ 'content/services/erp.mr.mdx': erp(stale) });
      expect(advisorOf(manifest)('ईआरपीला किती दिवस लागतात')).toMatchObject({
        reply: UNTRANSLATED,
        sources: [{ url: expect.stringMatching(/^\/erp#/) }],
      });
    },
  );

  test('with no glossary, comes from the page that has the same words', async () => {
    const manifest = await translatedManifest({ 'content/data/synonyms.mr.yaml': null });
    expect(advisorOf(manifest)('हजेरीवरून पगाराचा').reply).toContain('पगार हजेरीवरून होतो.');
    expect(languageOf('हजेरीवरून पगार', undefined, manifest).edition.language.code).toBe('mr');
  });
});

test.each([
  ['तुमचे ऑफिस कुठे आहे?', undefined, 'mr'],
  ['tumche office kuthe aahe', 'en', 'mr'],
  ['आपका ऑफिस कहाँ है?', 'mr', 'hi'],
  ['ऑफिस', 'hi', 'hi'],
  ['Where is your office?', 'mr-IN', 'mr'],
  ['Where is your office?', 'fr', undefined],
  ['Is there a bot that says किंमत?', undefined, undefined],
  ['what is the kimmat of it', undefined, undefined],
  ['ઓફિસ કિંમત', undefined, undefined],
])('"%s" from a page in %s is answered in %s', (message, pageLanguage, code) => {
  expect(languageOf(message, pageLanguage, site)?.edition.language.code).toBe(code);
});

describe('the API', () => {
  const message = 'तुमचे ऑफिस कुठे आहे?';

  /** A stand-in for a webhook or a model, which notes what it is sent and says nothing. */
  async function startListener() {
    const bodies = [];
    const server = createServer(async (request, response) => {
      bodies.push(await json(request));
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return { bodies, url: `http://127.0.0.1:${server.address().port}/listener` };
  }

  test('takes the language from the question, the body or the query, and gives none to a model', async () => {
    const { bodies, url } = await startListener();
    const api = await startApi({ ADVISOR_MODEL_URL: url }, { site });
    const replies = [
      await api.post('/api/advisor', { message }),
      await api.post('/api/advisor', { message: 'Where is your office?', language: 'mr' }),
      await api.post('/api/advisor?language=mr', { message: 'Where is your office?' }),
    ];
    for (const reply of replies)
      expect(await reply.json()).toMatchObject({ reply: expect.stringContaining('नदीकाठी'), language: 'mr' });
    expect(bodies).toEqual([]);
  });

  test('tells a webhook of a further language only, and words its failures in it', async () => {
    const { bodies, url } = await startListener();
    const api = await startApi({ ADVISOR_WEBHOOK_URL: url }, { site });
    expect((await (await api.post('/api/advisor', { message })).json()).reply).toMatch(/^उत्तर आले नाही\./);
    await api.post('/api/advisor', { message: 'Where is your office?', language: 'en' });
    expect(bodies[0].language).toBe('mr');
    expect(Object.keys(bodies[1])).toEqual(['message', 'timestamp', 'user_id', 'session_id']);
  });

  test("refuses a long question in the page's language", async () => {
    const api = await startApi({}, { site });
    const reply = await api.post('/api/advisor?language=mr', { message: 'क'.repeat(2001) });
    expect(await reply.json()).toEqual({ error: { message: '2000 अक्षरांपर्यंत लिहा.' } });
  });

  test('search lists translated pages first, and the others under their cards', async () => {
    const api = await startApi({}, { site });
    const search = async (q, language = 'mr') =>
      (await (await fetch(`${api.url}/api/search?${new URLSearchParams({ q, language })}`)).json()).results;

    const pages = (await search('pune')).map(({ url }) => url.replace(/#.*/, ''));
    expect(pages[0]).toBe('/mr/visit');
    expect(pages).toContain('/industries/restaurant');
    expect(pages).not.toContain('/visit');
    expect(await search('davakhana')).toMatchObject([{ title: 'आरोग्यसेवा', url: '/industries/healthcare' }]);
    expect(await search('हजे')).toMatchObject([{ section: 'मॉड्यूल', url: '/mr/erp#modules' }]);
    expect((await search('pune', 'xx')).map(({ url }) => url).join()).not.toContain('/mr');
  });
});
