import type { ReactNode } from 'react';
import type { RepliesData } from '../../../model/views/shell.ts';
import { useKept, type Kept } from '../kept.ts';
import { Link } from '../Link.tsx';
import { askTeam, type Turn } from './ask-team.ts';

export interface Conversation {
  turns: Turn[];
  /** When its first question was asked, which is also its `session_id`. */
  start?: number;
}

interface ActionsProps {
  conversation: Kept<Conversation>;
  replies: RepliesData;
  restart: string;
}

/** What can be done with a conversation. It sits under the scrolling messages, so it is always in view. */
export function Actions({ conversation, replies, restart }: ActionsProps): ReactNode {
  const { turns, start } = useKept(conversation);
  const answer = turns.at(-1)?.answer;
  return (
    <div className="flex min-h-14 shrink-0 items-center justify-between gap-3 border-t border-rule px-3 md:px-4">
      <Link
        href={replies.contact.link}
        onClick={(click) => askTeam(click, `advisor:${start}`, turns, replies)}
        className={answer?.contact ? 'button min-h-11' : 'link py-2 font-medium'}
      >
        {replies.contact.label}
      </Link>
      <button
        type="button"
        disabled={!answer}
        onClick={({ currentTarget }) => {
          // This button goes with the conversation.
          currentTarget.closest('.desk')?.querySelector<HTMLElement>('[role=log]')?.focus();
          conversation.set({ turns: [] });
        }}
        className="link min-h-11 text-small text-muted"
      >
        {restart}
      </button>
    </div>
  );
}
