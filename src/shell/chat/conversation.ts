import { useSyncExternalStore } from 'react';
import texts from 'site:chat';
import type { Answer } from '../../schema/answers.ts';
import { ask } from '../../ui/advisor/ask.ts';

export interface ChatMessage extends Partial<Omit<Answer, 'reply'>> {
  id: number;
  text: string;
  sender: 'user' | 'bot';
  timestamp: number;
}

export interface Conversation {
  messages: ChatMessage[];
  /** How many of them the team has been sent, and the address that came with them. */
  filed: number;
  email: string;
  draft: string;
  isTyping: boolean;
}

const STORAGE_KEY = 'chat';
const TYPING_MS = 2000;

function restore(): Conversation {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '') as Conversation;
    if (stored.messages.every(({ text }) => typeof text === 'string')) return { ...stored, isTyping: false };
  } catch {
    // Nothing is stored, or storage is blocked. The conversation then lasts until the next full load.
  }
  const greeting: ChatMessage = { id: 0, text: texts.greeting, sender: 'bot', timestamp: Date.now() };
  return { messages: [greeting], filed: 0, email: '', draft: '', isTyping: false };
}

// It lives outside React, so that a reply still arrives while the panel is closed.
let conversation = restore();
const listeners = new Set<() => void>();

export function update(changes: Partial<Conversation>): void {
  conversation = { ...conversation, ...changes };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(conversation));
  } catch {
    // As in restore().
  }
  listeners.forEach((notify) => notify());
}

export function append(message: Omit<ChatMessage, 'id' | 'timestamp'>): void {
  const { messages } = conversation;
  update({ messages: [...messages, { ...message, id: messages.length, timestamp: Date.now() }] });
}

async function replyTo(question: string): Promise<void> {
  update({ isTyping: true });
  if (location.pathname === '/') {
    const { reply, ...answer } = await ask(question, conversation.messages[0]?.timestamp);
    append({ ...answer, sender: 'bot', text: reply });
  } else {
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    append({ sender: 'bot', text: texts.reply, contact: true });
  }
  update({ isTyping: false });
}

// Questions are answered in turn, so one sent during the wait is neither refused nor answered first.
let queue = Promise.resolve();

export function sendDraft(): void {
  const text = conversation.draft.trim();
  if (!text) return;
  update({ draft: '' });
  append({ sender: 'user', text });
  queue = queue.then(() => replyTo(text));
}

// A reload can come between a question and its reply.
const last = conversation.messages.at(-1);
if (last?.sender === 'user') queue = replyTo(last.text);

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export const useConversation = (): Conversation => useSyncExternalStore(subscribe, () => conversation);
