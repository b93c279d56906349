import type { FIELD_LIMITS } from '../../../model/forms/bodies.ts';
import { fill } from '../../../common/fill.ts';
import { apiAddress } from '../../ui/api.ts';
import { send } from '../../ui/forms/send.ts';
import { newId } from '../../ui/new-id.ts';
import {
  append,
  conversation,
  hasVisitorsWords,
  type ChatMessage,
  type Conversation,
} from './conversation.ts';
import { asksForTheTeam } from './message-signs.ts';
import type { ChatData } from '../../../model/views/shell.ts';

const LONGEST_ENQUIRY: (typeof FIELD_LIMITS)['message'] = 20_000;

export const visitorsWords = (messages: ChatMessage[]): string =>
  messages.flatMap(({ sender, text }) => (sender === 'user' ? [text] : [])).join('\n\n');

/** From the visitor's first word on. When it is too long, the replies give way. */
function transcriptOf(messages: ChatMessage[], texts: ChatData['texts']): string {
  const whole = messages
    .slice(messages.findIndex(({ sender }) => sender === 'user'))
    .map(
      ({ sender, text, error }) =>
        `${sender === 'user' ? texts.visitor : texts.bot}: ${text || error?.message}`,
    )
    .join('\n\n');
  return whole.length <= LONGEST_ENQUIRY ? whole : visitorsWords(messages);
}

/** The set reply promises an answer from the team, so its offer stands until it is taken up. So does one that was asked for. */
export function offersFiling({ messages, filed, attempt }: Conversation, texts: ChatData['texts']): boolean {
  const unsent = messages.slice(filed);
  const callsForIt = ({ sender, text }: ChatMessage): boolean =>
    sender === 'user' ? asksForTheTeam(text, texts.wantsTeam) : text === texts.reply;
  return (
    Boolean(attempt) || (hasVisitorsWords(unsent) && (unsent.at(-1)?.contact || unsent.some(callsForIt)))
  );
}

/** Sends the team, as an enquiry, what they do not have under this address. False when that fails. */
export async function fileConversation(email: string, chat: ChatData): Promise<boolean> {
  const { texts } = chat;
  const { messages, filed, filedTo, attempt: earlier } = conversation.get();
  const start = email.toLowerCase() === filedTo ? filed : 0;
  const isRepeat = earlier && !hasVisitorsWords(messages.slice(earlier.count));
  const attempt = isRepeat ? earlier : { id: newId(), count: messages.length };
  const unsent = messages.slice(start, attempt.count);

  if (hasVisitorsWords(unsent)) {
    conversation.set({ attempt, isFiling: true });
    const enquiry = {
      id: attempt.id,
      name: texts.visitor,
      email,
      subject: texts.subject,
      page: location.pathname,
      message: transcriptOf(unsent, texts),
    };
    const { failure } = await send(apiAddress(chat, '/api/contact'), enquiry, 'chat');
    conversation.set({ isFiling: false });
    if (failure) return false;
    append({ sender: 'bot', text: fill(texts.filed, { email }) });
  }
  conversation.set({ email, filed: attempt.count, filedTo: email.toLowerCase(), attempt: undefined });
  return true;
}
