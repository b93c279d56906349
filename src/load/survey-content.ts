import { dayAt } from '../common/days.ts';
import { looseAddress } from '../model/addresses.ts';
import { collections } from '../model/collections/index.ts';
import type { SiteData } from '../model/data/index.ts';
import { collectFacts, fillFacts } from '../model/facts.ts';
import { assignIds } from './check/ids.ts';
import { withoutEmptyLists } from './empty-lists.ts';
import { recall } from './memory.ts';
import type { Project } from './project.ts';
import { languagesIn, readContent } from './read/content.ts';
import type { OnParsed } from './read/mdx-faults/recover.ts';
import { standingOf, type LooseFields, type Survey, type SurveyedPage } from './survey.ts';
import { surveyEdition } from './translations/survey-edition.ts';

export async function surveyContent(project: Project, now: Date, onParsed?: OnParsed): Promise<Survey> {
  const content = await readContent(project, onParsed);
  const valid: Partial<SiteData> = Object.fromEntries(
    Object.entries(content.data).map(([name, { fields }]) => [name, fields]),
  );
  const today = dayAt(now.getTime(), valid.company?.timeZone ?? 'UTC');

  const standing = content.entries.map((read) => {
    const loose = (read.partial ?? {}) as LooseFields;
    return { ...read, ...standingOf(read.collection, read.file, loose, today), loose };
  });
  const listed = new Map(
    Object.keys(collections).map((name) => [
      name,
      standing.filter(
        ({ collection, status, loose }) => collection === name && status === 'published' && !loose.unlisted,
      ),
    ]),
  );
  const counts = Object.fromEntries([...listed].map(([name, { length }]) => [name, length]));
  const empty = Object.keys(counts).filter((name) => counts[name] === 0);
  const facts = collectFacts(valid, counts);
  const factsVersion = JSON.stringify(facts);
  const entries = standing.map((entry) => {
    const hasOthers = listed.get(entry.collection)?.some((other) => other !== entry);
    const isAlone =
      Boolean(collections[entry.collection].showsOthers) && entry.status === 'published' && !hasOthers;
    const inputs = [entry.outline, factsVersion, isAlone];
    const { problems, ...ids } = recall(project.memory, `ids ${entry.file}`, inputs, () =>
      assignIds({ ...entry, outline: fillFacts(entry.outline, facts) }, isAlone),
    );
    content.problems.push(...problems);
    return { ...entry, ...ids, ...withoutEmptyLists(ids.outline, entry.address, empty, valid) };
  });
  const pages = entries.filter((entry): entry is SurveyedPage => entry.address !== undefined);
  const live = pages.filter(({ status }) => status === 'published');
  // Few links need them, and an editor surveys at each keystroke.
  let addresses: Set<string> | undefined;
  const indexes = (): Set<string> =>
    (addresses ??= new Set(
      Object.values(collections).flatMap(({ name, indexes }) => {
        const all =
          indexes && listed.get(name)?.map(({ loose }) => ({ fields: fillFacts(loose, facts) as object }));
        return all ? indexes.addresses(all) : [];
      }),
    ));
  const taken = new Set(live.flatMap(({ address, aliases }) => [address, ...aliases].map(looseAddress)));
  const deletedSamples = new Set(valid.samples?.map(looseAddress).filter((address) => !taken.has(address)));
  const base = {
    ...content,
    project,
    today,
    entries,
    pages,
    live,
    valid,
    facts,
    indexes,
    deletedSamples,
    editions: [],
  };
  return {
    ...base,
    editions: languagesIn(content.data).map((language) => surveyEdition(base, language, counts)),
  };
}
