import { ArrowRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { SearchResult, Source } from '../../../model/answers.ts';
import { Link } from '../../ui/Link.tsx';

const WORD = /([\p{L}\p{M}\p{N}]+)/u;

/** Sets in bold the words that start like one that was typed. */
function Emphasised({ text, query }: { text: string; query: string }): ReactNode {
  const starts = query
    .toLowerCase()
    .split(WORD)
    .flatMap((word) => (word.length > 2 && WORD.test(word) ? [word.slice(0, 6)] : []));
  return text.split(WORD).map((word, index) =>
    starts.some((start) => word.toLowerCase().startsWith(start)) ? (
      <b key={index} className="text-ink">
        {word}
      </b>
    ) : (
      word
    ),
  );
}

type ResultRowProps = { result: Source & Partial<SearchResult>; query?: string } & ComponentProps<'a'>;

export function ResultRow({
  result: { url, title, section, excerpt },
  query = '',
  ...link
}: ResultRowProps): ReactNode {
  return (
    <Link
      href={url}
      {...link}
      className="flex items-center gap-4 border-t border-l-3 border-rule border-l-transparent pt-3 pr-4 pb-2.5 pl-3.5 hover:bg-band aria-selected:border-l-pen aria-selected:bg-band"
    >
      <span className="grid min-w-0 grow gap-0.5">
        {section && <span className="note truncate text-brand">{title}</span>}
        <span className="leading-snug font-semibold">{section || title}</span>
        {excerpt && (
          <span className="line-clamp-3 text-small text-muted">
            <Emphasised text={excerpt} query={query} />
          </span>
        )}
      </span>
      <ArrowRight size={16} className="shrink-0 text-pen" />
    </Link>
  );
}
