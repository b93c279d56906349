import type { Answer } from '../../../model/answers.ts';
import type { ChatData } from '../../../model/views/shell.ts';
import type { Turn } from '../../ui/advisor/ask-team.ts';
import { ask } from '../../ui/advisor/ask.ts';
import { keep } from '../../ui/kept.ts';
import { addressIn, isOnlyAnAddress } from './message-signs.ts';

export interface ChatMessage extends Partial<Omit<Answer, 'reply'>> {
  text: string;
  sender: 'user' | 'bot';
  timestamp: number;
  /** For an answer of the advisor, the place of its question among the messages. */
  answers?: number;
}

export interface Conversation {
  messages: ChatMessage[];
  draft: string;
  email: string;
  /** How many messages the team has been sent, and with which address. */
  filed: number;
  filedTo?: string;
  /** A filing of the first `count` messages that is not confirmed. Trying again repeats it, so the team gets it once. */
  attempt?: { id: string; count: number };
  isTyping: boolean;
  isFiling: boolean;
}

const TYPING_MS = 2000;
const IDLE = { isTyping: false, isFiling: false };

// It lives outside React, so that a reply or a confirmation still arrives while the panel is closed.
export const conversation = keep<Conversation>(
  'chat',
  { messages: [], draft: '', email: '', filed: 0, ...IDLE },
  (stored) => ({
    ...stored,
    ...IDLE,
    messages: stored.messages.filter(({ text }) => typeof text === 'string'),
  }),
);

export function append(message: Omit<ChatMessage, 'timestamp'>): void {
  const { messages } = conversation.get();
  conversation.set({ messages: [...messages, { ...message, timestamp: Date.now() }] });
}

const isQuestion = ({ sender, text }: ChatMessage): boolean => sender === 'user' && !isOnlyAnAddress(text);

/** Answers the last of these messages. */
async function replyTo(upToIt: ChatMessage[], chat: ChatData): Promise<void> {
  const { translated, texts, replies } = chat;
  const [first, last] = [upToIt[0], upToIt.at(-1)];
  conversation.set({ isTyping: true });
  if (location.pathname === (translated?.home ?? '/') && first && last && isQuestion(last)) {
    const earlier = upToIt
      .slice(0, -1)
      .filter(isQuestion)
      .map(({ text }) => text);
    const { reply, ...answer } = await ask(chat, replies, last.text, earlier, first.timestamp);
    append({ ...answer, sender: 'bot', text: reply, answers: upToIt.length - 1 });
  } else {
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    // Once the team has this message, the promise has been made in better words.
    const { messages, filed } = conversation.get();
    if (hasVisitorsWords(messages.slice(filed))) append({ sender: 'bot', text: texts.reply, contact: true });
  }
  conversation.set({ isTyping: false });
}

export const hasVisitorsWords = (messages: ChatMessage[]): boolean =>
  messages.some(({ sender }) => sender === 'user');

export const turnsIn = (messages: ChatMessage[]): Turn[] =>
  messages.flatMap((message, at) => {
    if (!isQuestion(message)) return [];
    const found = messages.find(({ answers }) => answers === at);
    return { question: message.text, answer: found && { sources: [], ...found, reply: found.text } };
  });

// Questions are answered in turn, so one sent during the wait is neither refused nor answered first.
let queue = Promise.resolve();

export function sendDraft(chat: ChatData): void {
  const { draft, email } = conversation.get();
  const text = draft.trim();
  if (!text) return;
  conversation.set({ draft: '', email: addressIn(text) ?? email });
  append({ sender: 'user', text });
  const { messages } = conversation.get();
  queue = queue.then(() => replyTo(messages, chat));
}

/** Greets a new visitor, or answers a question that a reload came in the middle of. */
export function begin(chat: ChatData): void {
  const { messages, isTyping } = conversation.get();
  const last = messages.at(-1);
  // A greeting that is all there is may be from a page in another language.
  if (!last || (messages.length === 1 && last.sender === 'bot' && last.text !== chat.texts.greeting))
    conversation.set({ messages: [{ sender: 'bot', text: chat.texts.greeting, timestamp: Date.now() }] });
  else if (last.sender === 'user' && !isTyping) queue = replyTo(messages, chat);
}
