import { z } from 'zod';

export const LONGEST_QUESTION = 2000;
export const LONGEST_HISTORY = 50;
export const LONGEST_SEARCH = 200;

const tag = z.union([z.string().max(200), z.number().transform(String)]).optional();

/** Ranking reads the normalised text, in which one character can stand for eighteen. */
const textOfAtMost = (limit: number, message: string) =>
  z
    .string()
    .max(limit, { message, abort: true })
    .refine((text) => text.normalize('NFKC').length <= limit, message);

const questionText = textOfAtMost(
  LONGEST_QUESTION,
  `Please keep the question under ${LONGEST_QUESTION} characters.`,
);

export const advisorRequest = z.object({
  message: z.string().trim().min(1, 'Please type a question.').pipe(questionText),
  /** The conversation's earlier questions, oldest first. */
  history: z
    .array(z.unknown(), 'The history must be a list of earlier questions.')
    .max(LONGEST_HISTORY, `Please send at most ${LONGEST_HISTORY} earlier questions.`)
    .pipe(
      z.array(
        textOfAtMost(
          LONGEST_QUESTION,
          `Please keep each earlier question under ${LONGEST_QUESTION} characters.`,
        ),
      ),
    )
    .optional(),
  language: z.string().max(35).optional().catch(undefined),
  timestamp: tag,
  user_id: tag,
  session_id: tag,
});

export const searchRequest = z.object({
  q: textOfAtMost(LONGEST_SEARCH, `Please keep the search under ${LONGEST_SEARCH} characters.`).default(''),
  /** Present when the 404 page searches by itself, which is not reported as a visitor's search. */
  untyped: z.string().optional(),
});

export type AdvisorRequest = z.output<typeof advisorRequest>;

export interface Source {
  title: string;
  url: string;
}

export interface Answer {
  reply: string;
  sources: Source[];
  /** Set when the visitor should be offered the contact form. */
  contact?: boolean;
  /** The code of the reply's language, when that is not the site's own. */
  language?: string;
  /** Set when a language model worded the reply. */
  byModel?: true;
  /** Says so, in words to show with the reply. */
  label?: string;
  /** Set when the webhook failed. The reply is then the site's own. */
  error?: { message: string };
}

/** A passage from which a language model may word an answer. It holds no price that the reply may not give. */
export interface Evidence extends Source {
  text: string;
}

export interface SearchResult extends Source {
  /** The heading that the address jumps to; empty for the top of the page. */
  section: string;
  excerpt: string;
}
