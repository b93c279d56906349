import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { EmptyState } from '../../web/ui/EmptyState.tsx';
import { FilterButtons } from '../../web/ui/FilterButtons.tsx';
import { useQuery } from '../../web/ui/use-query.ts';
import { island } from '../../web/ui/island.tsx';
import type { BlockProps } from '../index.ts';

export const Questions = island(function Questions({
  questions,
  categories,
  texts,
}: BlockProps<'Faq'>): ReactNode {
  const [query, changeQuery] = useQuery();
  const { hash } = useLocation();
  const linked = questions.find(({ id }) => hash === `#${id}` || hash === `#${encodeURIComponent(id)}`);
  const topic = categories.find(({ id }) => id === query.get('topic'))?.id ?? 'all';
  // The search, the advisor and other answers link to single questions, which no filter may hide.
  const selected = linked && linked.category !== topic ? 'all' : topic;
  const isShown = ({ category }: { category: string }): boolean =>
    selected === 'all' || category === selected;

  return (
    <div className="space-y-7">
      <FilterButtons
        label={texts.filter}
        options={categories}
        selected={selected}
        onSelect={(id) => changeQuery({ topic: id === 'all' ? '' : id })}
      />
      {!questions.some(isShown) && <EmptyState title={texts.emptyTitle} text={texts.emptyText} />}
      <div>
        {/* Filtered questions stay mounted, so each remembers whether it is open. */}
        {questions.map((item, index) => (
          <details
            key={index}
            id={item.id}
            open={index === 0}
            hidden={!isShown(item)}
            suppressHydrationWarning
            className="group -mt-px border-y border-rule"
          >
            <summary className="flex list-none items-start justify-between gap-3 pt-3.5 pb-3 sm:gap-6 sm:pt-4.5 sm:pb-4 sm:text-lead leading-snug font-semibold hover:text-brand [&::-webkit-details-marker]:hidden">
              {item.question}
              <Plus
                size={20}
                className="mt-1 shrink-0 text-brand transition-transform group-open:rotate-45"
              />
            </summary>
            {item.answer}
          </details>
        ))}
      </div>
    </div>
  );
});
