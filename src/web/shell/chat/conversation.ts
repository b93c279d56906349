import type { Answer } from '../../../model/answers.ts';
import type { ChatData } from '../../../model/views/shell.ts';
import { ask } from '../../ui/advisor/ask.ts';
import { keep } from '../../ui/kept.ts';
import { addressIn, isOnlyAnAddress } from './message-signs.ts';

export interface ChatMessage extends Partial<Omit<Answer, 'reply'>> {
  text: string;
  sender: 'user' | 'bot';
  timestamp: number;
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

async function replyTo(question: string, { apiUrl, texts, replies }: ChatData): Promise<void> {
  conversation.set({ isTyping: true });
  if (location.pathname === '/' && !isOnlyAnAddress(question)) {
    const sessionStart = conversation.get().messages[0]?.timestamp;
    const { reply, ...answer } = await ask(apiUrl, replies, question, sessionStart);
    append({ ...answer, sender: 'bot', text: reply });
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

// Questions are answered in turn, so one sent during the wait is neither refused nor answered first.
let queue = Promise.resolve();

export function sendDraft(chat: ChatData): void {
  const { draft, email } = conversation.get();
  const text = draft.trim();
  if (!text) return;
  conversation.set({ draft: '', email: addressIn(text) ?? email });
  append({ sender: 'user', text });
  queue = queue.then(() => replyTo(text, chat));
}

/** Greets a new visitor, or answers a question that a reload came in the middle of. */
export function begin(chat: ChatData): void {
  const { messages, isTyping } = conversation.get();
  const last = messages.at(-1);
  if (!last) append({ sender: 'bot', text: chat.texts.greeting });
  else if (last.sender === 'user' && !isTyping) queue = replyTo(last.text, chat);
}
