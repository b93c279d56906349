import GithubSlugger, { slug } from 'github-slugger';
import { isMarkdown } from '../../common/content-files.ts';
import { collections } from '../../model/collections/index.ts';
import { error, warning, type Problem } from '../problems.ts';
import type { ReadEntry } from '../read/file.ts';
import type { OutlinePart } from '../read/outline.ts';
import { decoded } from './outcome.ts';

/** On every page. */
export const SHELL_IDS = ['main', 'footer-links'];

type Unnumbered = ReadEntry & { address: string | undefined; loose: { related?: unknown[] } };

export interface Ids extends Pick<ReadEntry, 'outline'> {
  /** Every id that a link can jump to. */
  anchors: ReadonlySet<string>;
  /** Ids that a heading's words suggest and that it does not have, with the one that it has. Empty for indented code. */
  movedAnchors: ReadonlyMap<string, string>;
}

/** False for what is left of a heading that has only emoji or signs. */
const isUsable = (id: string): boolean => /[\p{L}\p{N}]/u.test(id);

function givenIds({ collection, address, loose, footnotes }: Unnumbered): string[] {
  return [
    ...SHELL_IDS,
    ...(address === '/' ? ['home'] : []),
    ...(loose.related?.length || collections[collection].showsOthers ? ['related'] : []),
    ...(footnotes.length > 0 ? ['footnote-label'] : []),
    ...footnotes.map(decoded).flatMap((label) => [`user-content-fn-${label}`, `user-content-fnref-${label}`]),
  ];
}

function takenId(file: string, part: OutlinePart, owner: OutlinePart | undefined): Problem {
  const message = `The id "${part.id}" is ${owner ? `already used on line ${owner.line}` : 'used by the layout of this page'}.`;
  const isOwn = part.kind === 'section' || isMarkdown(file);
  const hint = isOwn ? 'Choose another id.' : 'A heading takes its id from its words: reword it.';
  const problem = part.kind === 'heading' && isMarkdown(file) ? warning : error;
  return problem(file, part, message, owner?.kind === 'section' ? `${hint} Or change that other id.` : hint);
}

/** Gives each heading and Section the id that it will have on the page, and reports any that is taken. */
export function assignIds(entry: Unnumbered, isAlone: boolean): Ids & { problems: Problem[] } {
  const problems: Problem[] = [];
  const owners = new Map<string, OutlinePart | undefined>(givenIds(entry).map((id) => [id, undefined]));
  const outline = entry.outline.map((part) => ({ ...part }));
  const slugger = new GithubSlugger();
  const movedAnchors = new Map<string, string>();
  /** The slugs of headings that cannot have them. */
  const unusable = new Map<OutlinePart, string>();

  function claim(part: OutlinePart, id: string): void {
    part.id = id;
    if (!owners.has(id)) return void owners.set(id, part);
    problems.push(takenId(entry.file, part, owners.get(id)));
    if (part.kind === 'heading') part.id = undefined;
  }

  const slugged = outline.filter(({ kind, id }) => kind === 'heading' && !id);
  for (const part of outline.toSorted((a, b) => b.kind.localeCompare(a.kind)))
    if (part.id) claim(part, part.id);
  // Headings are numbered before Sections, and as GitHub numbers them.
  for (const part of slugged) {
    const id = slugger.slug(part.idWords ?? '');
    const stepsAside = !isUsable(slug(part.idWords ?? '')) || (owners.has(id) && isMarkdown(entry.file));
    if (stepsAside) unusable.set(part, id);
    else claim(part, id);
    // A writer who links to a heading leaves out the number of its footnote.
    if (part.id && slug(part.title) !== slug(part.idWords ?? '')) movedAnchors.set(slug(part.title), part.id);
  }
  for (const part of outline) {
    if (part.id || !(part.title || unusable.get(part))) continue;
    const words = isUsable(slug(part.title)) ? part.title : 'section';
    do part.id = slugger.slug(words);
    while (owners.has(part.id));
    owners.set(part.id, part);
    movedAnchors.set(unusable.get(part) ?? slug(part.title), part.id);
  }
  for (const words of entry.headingsInCode) movedAnchors.set(slug(words.trim()), '');
  if (isAlone) {
    // With no other page of its kind, the list of related ones is not drawn.
    owners.delete('related');
    movedAnchors.set('related', 'main');
  }
  return { outline, anchors: new Set([...owners.keys(), ...entry.ownIds]), movedAnchors, problems };
}
