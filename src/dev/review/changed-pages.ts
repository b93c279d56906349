import { resolveReferences } from '../../load/check/references.ts';
import { collectFacts, fillFacts } from '../../model/facts.ts';
import { changedFiles, changedSince, type Base } from '../../load/git.ts';
import { decode } from '../../load/read/decode.ts';
import { readDataFile } from '../../load/read/file.ts';
import { collectionOf } from '../../load/read/layout.ts';
import type { Survey, SurveyedPage } from '../../load/survey.ts';
import type { BlockName } from '../../blocks/index.ts';
import type { DataName } from '../../model/data/index.ts';

export interface ChangedPage {
  address: string;
  title: string;
  status: SurveyedPage['status'];
  reason: string;
}

/** The blocks that draw a data file. */
const DRAWN_BY: Partial<Record<DataName, BlockName[]>> = {
  company: ['ContactDetails', 'Locations'],
  pricing: ['PricingPlans', 'PricingTools', 'PricingTerms'],
  team: ['Team'],
  timeline: ['Timeline'],
};

function changedFacts({ project, data, valid, facts }: Survey, base: Base): Set<string> {
  const oldFiles = changedSince(project.root, base);
  const oldData = Object.entries(data).flatMap(([name, { file }]) => {
    const bytes = oldFiles.get(file);
    return bytes ? [[name, readDataFile(name as DataName, file, decode(bytes).text).fields]] : [];
  });
  const before = collectFacts({ ...valid, ...Object.fromEntries(oldData) });
  return new Set(Object.keys(facts).filter((id) => facts[id] !== before[id]));
}

/** The pages that a reviewer should look at, drafts included. Those whose own file changed come first. */
export function changedPages(survey: Survey, base: Base): { pages: ChangedPage[]; removed: string[] } {
  const files = changedFiles(survey.project.root, base);
  const facts = changedFacts(survey, base);
  const { targets } = resolveReferences(survey);
  const pictureIn = (file: string): string | undefined =>
    Object.values(targets.get(file)?.images ?? {}).find((picture) => files.includes(picture));

  const sharedFiles = [
    ...Object.entries(survey.data).map(([name, { file }]) => ({
      file,
      blocks: DRAWN_BY[name as DataName] ?? [],
    })),
    ...files.filter((file) => collectionOf(file) === 'faq').map((file) => ({ file, blocks: ['Faq'] })),
  ].filter(({ file }) => files.includes(file) || pictureIn(file));

  function indirectReason({ file, address, references, blocks }: SurveyedPage): string | undefined {
    const fact = references.find(({ kind, value }) => kind === 'fact' && facts.has(value));
    const drawn = sharedFiles.find((shared) => shared.blocks.some((block) => blocks.includes(block)));
    const shown = pictureIn(file) ?? drawn?.file ?? (fact && `[[${fact.value}]]`);
    if (shown) return `Shows ${shown}`;
    const isShared = (other: string): boolean => /^src\/|^content\/.*\.yaml$/.test(other);
    return address === '/' && files.some(isShared) ? 'Stands for the menus, footer and design' : undefined;
  }

  const own = survey.pages.filter(({ file }) => files.includes(file));
  const pages = [...new Set([...own, ...survey.pages])].flatMap((page) => {
    const { address, status, file, loose } = page;
    const reason = own.includes(page) ? file : indirectReason(page);
    return reason ? [{ address, status, reason, title: fillFacts(loose.title ?? '', survey.facts) }] : [];
  });
  return { pages, removed: files.filter((file) => collectionOf(file) && !survey.files.has(file)) };
}
