import { useMutation } from '@tanstack/react-query';
import { useEffect, useMemo, type ReactNode } from 'react';
import { capitalised } from '../../common/capitalised.ts';
import { TEXT_FILE, shortPath } from '../../common/content-files.ts';
import { languageName, originalOf, translationOf } from '../../common/languages.ts';
import { Field } from '../../desk/parts/Field.tsx';
import { Section } from '../../desk/parts/Page.tsx';
import { Problem } from '../../desk/parts/Problem.tsx';
import { tell } from '../../desk/parts/tell.ts';
import { listOf } from '../../desk/words.ts';
import type { FileDiff, Review } from '../../model/editor/changes.ts';
import type { ListedFile } from '../../model/editor/files.ts';
import { keep, useKept } from '../../web/ui/kept.ts';
import { send } from '../api.ts';
import { changeId } from '../change.ts';
import { refresh, useCatalog } from '../queries.ts';

const LONGEST_TITLE = 120;

const typing = keep<{ title?: string; note?: string }>(`editor proposal ${changeId}`, {}, (stored) => stored);

const VERBS = { added: 'add', changed: 'change', removed: 'remove' };

function suggestedTitle({ diffs }: Review, files: ListedFile[]): string {
  function nameOf({ file }: FileDiff): string[] {
    const listed = files.find((one) => one.file === originalOf(file));
    const language = translationOf(file)?.language;
    const name = listed?.address === '/' ? 'the home page' : `“${listed?.title}”`;
    if (listed) return [language ? `${name} in ${languageName(language)}` : name];
    return TEXT_FILE.test(file) ? [shortPath(file)] : [];
  }
  const clauses = Object.entries(VERBS).flatMap(([status, verb]) => {
    const names = diffs.filter((diff) => diff.status === status).flatMap(nameOf);
    return names.length > 0 ? `${verb} ${listOf(names)}` : [];
  });
  return capitalised(clauses.join('; ')).slice(0, LONGEST_TITLE);
}

export function ProposeForm({ review, isStopped }: { review: Review; isStopped: boolean }): ReactNode {
  const files = useCatalog().data?.files;
  const suggested = useMemo(() => suggestedTitle(review, files ?? []), [review, files]);
  const typed = useKept(typing);
  const words = { title: typed.title ?? (review.title || suggested), note: typed.note ?? review.note };
  const proposing = useMutation({
    mutationFn: () => send('propose', words),
    async onSuccess() {
      // Until the review is new, a second press would send the former words.
      await refresh('review');
      typing.set({ title: undefined, note: undefined });
      // This form has gone, and the focus with it.
      document.querySelector('h1')?.focus({ preventScroll: true });
      tell(review.pull ? 'The pull request is updated' : 'Proposed');
    },
  });
  const { reset } = proposing;
  // Once the errors or the clash are mended, a refusal for them no longer holds.
  useEffect(() => {
    if (!isStopped) reset();
  }, [isStopped, reset]);
  const isUpdate = review.state === 'proposed';

  return (
    <Section
      title={isUpdate ? 'Send your later edits' : 'Propose it'}
      text={
        review.hasForge
          ? 'Nothing goes live until an owner merges it.'
          : 'It is committed to a branch, for you to push.'
      }
    >
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          proposing.mutate();
        }}
      >
        <Field
          label="What it does"
          required
          maxLength={LONGEST_TITLE}
          value={words.title}
          onChange={({ target }) => typing.set({ title: target.value })}
        />
        <label className="grid grid-cols-1 gap-1 text-small font-medium">
          A note for whoever reads it
          <textarea
            rows={3}
            className="field text-body font-normal"
            value={words.note}
            onChange={({ target }) => typing.set({ note: target.value })}
          />
        </label>
        {proposing.error?.message !== review.failure && <Problem error={proposing.error} />}
        <button className="button" disabled={isStopped || proposing.isPending}>
          {proposing.isPending ? 'Proposing…' : isUpdate ? 'Update the proposal' : 'Propose'}
        </button>
      </form>
    </Section>
  );
}
