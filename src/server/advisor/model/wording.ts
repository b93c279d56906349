import type { AdvisorRequest, Answer } from '../../../model/answers.ts';
import type { Manifest } from '../../../model/manifest.ts';
import { revealsSecret } from '../../secrets.ts';
import type { Settings } from '../../settings.ts';
import type { SiteAnswer } from '../answer.ts';
import type { TakeCall } from './daily-cap.ts';
import { chatWith } from './endpoint.ts';
import { faultIn, type Grounds } from './guard.ts';
import { inPlaceOfQuotation } from './in-place.ts';
import { plainText, withoutReasoning } from './plain-text.ts';
import { thingsOf } from './prices.ts';
import { NO_ANSWER, promptFor } from './prompt.ts';

/** Gives the model's wording of the site's answer, or else that answer as it is. */
export type Reword = (question: AdvisorRequest, found: SiteAnswer, manifest: Manifest) => Promise<Answer>;

/** Several times the three sentences that are asked for. */
const LONGEST_REPLY = 1500;
/** A long key that comes back cut short is still most of a key. */
const TELLING_LENGTH = 24;

function objectionTo(reply: string, grounds: Grounds, key: string = ''): string | undefined {
  if (reply.length > LONGEST_REPLY) return 'Its reply is too long.';
  if (!/[\p{L}\p{N}]/u.test(plainText(reply))) return 'Its reply is empty.';
  if (reply.replace(/\\/g, '').toUpperCase().includes(NO_ANSWER))
    return 'It found no answer in the passages.';
  if (revealsSecret(reply, [key.slice(0, TELLING_LENGTH), key.slice(-TELLING_LENGTH)]))
    return 'Its reply holds the key.';
  const fault = faultIn(reply, grounds);
  return fault && `Its reply has ${fault} that the passages do not support.`;
}

/** "I am not a language model" is true only without one. */
function truthful(answer: Answer, { data }: Manifest): Answer {
  const { smallTalk, withModel } = data.advisor.replies;
  const isDenial = smallTalk.some(({ reply }) => reply === answer.reply && /language model/i.test(reply));
  return isDenial ? { ...answer, reply: withModel } : answer;
}

export function modelWording(url: string, settings: Settings, takeCall: TakeCall): Reword {
  const { ADVISOR_MODEL: model, ADVISOR_MODEL_KEY: key, ADVISOR_MODEL_WAIT_SECONDS: seconds } = settings;
  const complete = chatWith({ url, model, key, timeoutMs: seconds * 1000 });

  return async (question, { answer, evidence }, manifest) => {
    if (evidence.length === 0) return truthful(answer, manifest);
    if (!(await takeCall())) return answer;

    const { data, siteUrl } = manifest;
    const completion = await complete(promptFor(question, evidence, data.company.name));
    const reply = 'text' in completion ? withoutReasoning(completion.text) : '';
    const grounds = { evidence, question: question.message, things: thingsOf(data.pricing), siteUrl };
    const objection = 'failure' in completion ? completion.failure : objectionTo(reply, grounds, key);
    if (objection) {
      console.warn(`The advisor quoted the site in place of its model. ${objection}`);
      return answer;
    }
    return inPlaceOfQuotation(plainText(reply), { answer, evidence }, data.advisor.replies);
  };
}
