import GithubSlugger from 'github-slugger';
import { error, type Problem } from '../problems.ts';
import type { OutlinePart } from '../read/outline.ts';
import type { SurveyedEntry } from '../survey.ts';

/** On every page. */
export const SHELL_IDS = ['main', 'footer-links'];

type Unnumbered = Omit<SurveyedEntry, 'anchors'>;

function givenIds({ collection, address, loose, footnotes }: Unnumbered): string[] {
  return [
    ...SHELL_IDS,
    ...(address === '/' ? ['home'] : []),
    ...(loose.related?.length || collection === 'articles' ? ['related'] : []),
    ...(footnotes.length > 0 ? ['footnote-label'] : []),
    ...footnotes.flatMap((label) => [`user-content-fn-${label}`, `user-content-fnref-${label}`]),
  ];
}

/** Gives each heading and Section the id that it will have on the page, and reports any that is taken. */
export function assignIds(
  entry: Unnumbered,
  problems: Problem[],
): Pick<SurveyedEntry, 'outline' | 'anchors'> {
  const owners = new Map<string, OutlinePart | undefined>(givenIds(entry).map((id) => [id, undefined]));
  const outline = entry.outline.map((part) => ({ ...part }));
  const slugger = new GithubSlugger();

  // Headings come first and in order, which is what rehype-slug does when the page compiles.
  for (const part of outline) if (part.kind === 'heading') part.id = slugger.slug(part.title);
  for (const part of outline) {
    if (!part.id) continue;
    const owner = owners.get(part.id);
    if (owners.has(part.id)) {
      const message = `The id "${part.id}" is ${owner ? `already used on line ${owner.line}` : 'used by the layout of this page'}.`;
      const hint =
        part.kind === 'heading' ? 'A heading takes its id from its words: reword it.' : 'Choose another id.';
      problems.push(
        error(
          entry.file,
          part,
          message,
          owner?.kind === 'section' ? `${hint} Or change that other id.` : hint,
        ),
      );
    } else owners.set(part.id, part);
  }
  for (const part of outline) {
    if (part.kind !== 'section' || part.id || !part.title) continue;
    do part.id = slugger.slug(part.title);
    while (owners.has(part.id));
    owners.set(part.id, part);
  }
  return { outline, anchors: new Set(owners.keys()) };
}
