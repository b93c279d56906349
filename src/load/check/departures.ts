import { translationOf } from '../../common/languages.ts';
import { looseAddress } from '../../model/addresses.ts';
import { collections, type CollectionName } from '../../model/collections/index.ts';
import type { Base } from '../git.ts';
import { recall } from '../memory.ts';
import type { Problem } from '../problems.ts';
import { decode } from '../read/decode.ts';
import { collectionOf } from '../read/layout.ts';
import { commitSource } from '../sources/commit.ts';
import { likely } from '../suggest.ts';
import { standingOf, type LooseFields, type Survey, type SurveyedPage } from '../survey.ts';

/** A page that the base publishes, and whose file has been changed or removed since. */
export interface Departure {
  file: string;
  /** Its address on the base, then its aliases there. */
  addresses: string[];
  /** What its file holds now. */
  current: SurveyedPage | undefined;
  /** The published page that most likely took over from it. */
  successor: SurveyedPage | undefined;
  /** It was an unconfirmed sample, and has been deleted, not renamed. */
  isDiscarded: boolean;
}

function successorOf(
  file: string,
  address: string,
  old: LooseFields,
  pages: SurveyedPage[],
): SurveyedPage | undefined {
  const addresses = pages.map((page) => page.address);
  const similar = likely(address, addresses);
  const { describedBy = 'description' } = collections[collectionOf(file) as CollectionName];
  const sharing = (field: keyof LooseFields): SurveyedPage | undefined =>
    pages.find(({ loose }) => old[field] !== undefined && loose[field] === old[field]);
  return (
    pages.find((page) => page.file === file) ??
    sharing('title') ??
    sharing('description') ??
    sharing(describedBy as keyof LooseFields) ??
    pages.find((page) => page.address === similar)
  );
}

/** The files of the base, as text. Empty for one that it lacks. */
export function textsOfBase(
  { project }: Survey,
  { commit }: Base,
): { files: string[]; textOf(file: string): string } {
  const base = recall(project.memory, 'base', [commit], () => commitSource(project.root, commit));
  function textOf(file: string): string {
    const bytes = base.read(file);
    return bytes ? recall(project.memory, `base ${file}`, [bytes], () => decode(bytes).text ?? '') : '';
  }
  return { files: base.list('content'), textOf };
}

export async function findDepartures(survey: Survey, base: Base): Promise<Departure[]> {
  const { pages, live, texts, today, deletedSamples } = survey;
  const departures: Departure[] = [];
  const { files, textOf } = textsOfBase(survey, base);
  for (const file of files) {
    const collection = collectionOf(file);
    const text = collection && !translationOf(file) && textOf(file);
    if (!text || text === texts.get(file)) continue;
    const current = pages.find((page) => page.file === file);
    // Fields that cannot be read may still hold the address.
    if (current && !current.fields) continue;
    const { readTyped } = await import('../read/file.ts');
    const old = (readTyped(file, text, collections[collection].schema).partial ?? {}) as LooseFields;
    const { address, aliases, status } = standingOf(collection, file, old, today);
    if (!address || status !== 'published') continue;
    const addresses = [address, ...aliases].filter(Boolean);
    const ownKindFirst = [...live.filter((page) => page.collection === collection), ...live];
    const isRenamed = live.some((page) => page.collection === collection && page.loose.title === old.title);
    const isDiscarded = Boolean(old.unconfirmed) && deletedSamples.has(looseAddress(address)) && !isRenamed;
    departures.push({
      file,
      addresses,
      current,
      isDiscarded,
      successor: successorOf(file, address, old, ownKindFirst),
    });
  }
  return departures;
}

/** A link to a page that has just gone is told where it went, because the nearest spelling is another page. */
export function withWhereabouts(problems: Problem[], departures: Departure[]): Problem[] {
  return problems.map((problem) => {
    const { sought } = problem;
    if (!sought) return problem;
    const isSought = (address: string): boolean => looseAddress(address) === looseAddress(sought);
    const departure = departures.find(({ file, addresses }) => file === sought || addresses.some(isSought));
    if (!departure) return problem;
    const { successor, addresses } = departure;
    if (!successor)
      return { ...problem, hint: 'That page has been removed. Link to another, or remove this link.' };
    const moved = `That page seems to have moved to ${successor.address}.`;
    const old = addresses.find(isSought);
    const hint = old
      ? `${moved} Add ${old} to the "aliases" in ${successor.file}, which mends every link to it.`
      : `${moved} Link to that address.`;
    return { ...problem, hint };
  });
}
