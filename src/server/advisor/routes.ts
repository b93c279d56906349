import { Hono } from 'hono';
import { fill } from '../../common/fill.ts';
import { isRecord } from '../../common/values.ts';
import { advisorRequest, LONGEST_QUESTION, type AdvisorRequest, type Answer } from '../../model/answers.ts';
import type { Manifest } from '../../model/manifest.ts';
import { readFields, validate } from '../api/body.ts';
import { refuse } from '../api/errors.ts';
import type { Counting } from '../counting/counting.ts';
import { asAsked } from '../in-language.ts';
import { indexOf } from '../search/site-index.ts';
import type { Settings } from '../settings.ts';
import { answerFromSite, type SiteAnswer } from './answer.ts';
import type { TakeCall } from './model/daily-cap.ts';
import { modelWording } from './model/wording.ts';
import { answerTranslated } from './translated/answer.ts';
import { languageOf } from './translated/language-of.ts';
import { askWebhook } from './webhook.ts';

const NO_ANSWER_ADVICE =
  'The advisor\'s webhook replied without an answer. In n8n, set the Webhook node\'s Respond option to "When Last Node Finishes", and have the last node return an "output" field.';

const admitsIgnorance = ({ reply }: Answer, { advisor: { replies } }: Manifest['data']): boolean =>
  reply === replies.noAnswer || reply.split('\n').includes(replies.noPrice);

/** Of all that is refused, a visitor can cause only this, so it is said in their language. */
function questionIn(fields: unknown, { data }: Manifest): AdvisorRequest {
  if (
    isRecord(fields) &&
    typeof fields.message === 'string' &&
    fields.message.trim().length > LONGEST_QUESTION
  )
    refuse(400, fill(data.advisor.errors.tooLong, { limit: LONGEST_QUESTION }));
  return validate(advisorRequest, fields);
}

export function advisorRoutes(
  settings: Settings,
  getManifest: () => Manifest,
  takeModelCall: TakeCall,
  counting: Counting,
): Hono {
  const { ADVISOR_WEBHOOK_URL: url, ADVISOR_WEBHOOK_HEADER: header, ADVISOR_MODEL_URL: modelUrl } = settings;
  const reword = modelUrl && modelWording(modelUrl, settings, takeModelCall);

  return new Hono().post('/api/advisor', async (c) => {
    const manifest = getManifest();
    const question = questionIn(await readFields(c), asAsked(c, manifest));
    const translation = languageOf(question.message, question.language ?? c.req.query('language'), manifest);
    const language = translation?.edition.language.code;
    const { data } = translation?.edition ?? manifest;
    // A webhook's reply cannot be judged, so a question is unanswered only where the site's own answer is used.
    function fromSite(): SiteAnswer {
      const found = translation
        ? { answer: { ...answerTranslated(question, manifest, translation), language }, evidence: [] }
        : answerFromSite(question, indexOf(manifest), data);
      if (admitsIgnorance(found.answer, data)) counting.unanswered(c, question.message);
      return found;
    }
    // The checks on a model's prices and figures read English alone.
    if (!url)
      return c.json(
        reword && !translation ? await reword(question, fromSite(), manifest) : fromSite().answer,
      );

    const { errors, replies } = data.advisor;
    const outcome = await askWebhook({ url, header }, { ...question, language }, errors);
    if ('reply' in outcome && outcome.reply)
      return c.json({ reply: outcome.reply, sources: [] } satisfies Answer);

    const { reply, sources } = fromSite().answer;
    const closest = sources.length > 0 ? `${replies.meanwhile}\n${reply}` : '';
    if ('failure' in outcome) {
      console.error(`The advisor's webhook failed. ${outcome.failure.replace(/\s+/g, ' ')}`);
      const error = { message: outcome.failure };
      return c.json({ error, reply: closest, sources, contact: true } satisfies Answer, outcome.status);
    }
    console.warn(NO_ANSWER_ADVICE);
    return c.json({ reply: `${errors.empty}\n${closest}`.trim(), sources, contact: true } satisfies Answer);
  });
}
