import type { CollectionName, FieldsOf, PageCollection } from '../schema/collections/index.ts';
import type { SiteData } from '../schema/data/index.ts';
import type { Entry, Page, Question, Site } from '../schema/site.ts';
import { addressOf } from './addresses.ts';
import { resolveReferences, type Known } from './check/references.ts';
import { dayIn, describeOutline, inListingOrder, statusOf } from './entries.ts';
import { collectFacts, fillFacts } from './facts.ts';
import { byPlace, isError, type Problem } from './problems.ts';
import type { Project } from './project.ts';
import { readContent } from './read/content.ts';
import type { ReadFile } from './read/file.ts';
import { resolveFields } from './resolve-fields.ts';

export interface LoadOptions {
  /** Keeps drafts and future articles. Nothing after the loader filters them. */
  preview?: boolean;
  now?: Date;
}

export interface LoadResult {
  /** None while any problem is an error. */
  site: Site | undefined;
  problems: Problem[];
}

/** The one way from content/ to a Site, for the check, the dev server and the build. */
export async function loadSite(
  project: Project,
  { preview = false, now = new Date() }: LoadOptions = {},
): Promise<LoadResult> {
  const content = readContent(project);
  const dataFiles = Object.entries(content.data);
  const problems = [...Object.values(content.data), ...content.entries].flatMap((file) => file.problems);

  const typedData: Partial<SiteData> = Object.fromEntries(
    dataFiles.map(([name, { fields }]) => [name, fields]),
  );
  const facts = collectFacts(typedData);
  const today = dayIn(typedData.company?.timeZone ?? 'UTC', now);
  const kept = content.entries
    .map((read) => {
      const fields = read.fields as FieldsOf<PageCollection> | undefined;
      return {
        read,
        fields,
        address: addressOf(read.collection, read.file, fields?.slug),
        status: fields && statusOf(fields, today),
      };
    })
    .filter(({ status }) => preview || !status || status === 'published');

  const known: Known = {
    facts,
    authors: Object.keys(typedData.authors ?? {}),
    files: content.files,
    addresses: new Map(kept.flatMap(({ read, address }) => (address ? [[read.file, address]] : []))),
    redirects: Object.fromEntries(
      kept.flatMap(({ fields, address }) => fields?.aliases?.map((alias) => [alias, address]) ?? []),
    ),
  };
  const resolve = (read: ReadFile) => {
    const targets = resolveReferences(read, known, problems);
    return { ...targets, fields: read.fields && resolveFields(read.fields, read.references, targets, facts) };
  };

  const data = Object.fromEntries(dataFiles.map(([name, read]) => [name, resolve(read).fields])) as SiteData;
  const entries = kept.map(({ read, address, status }) => {
    const { collection, file, body, blocks, outline } = read;
    const described = describeOutline(fillFacts(outline, facts));
    return {
      collection,
      file,
      address,
      status,
      body,
      blocks,
      ...described,
      ...resolve(read),
    } as Entry<CollectionName>;
  });

  problems.sort(byPlace);
  if (problems.some(isError)) return { site: undefined, problems };
  entries.sort(inListingOrder);
  const pages = entries.filter((entry): entry is Page => entry.collection !== 'faq');
  const questions = entries.filter((entry): entry is Question => entry.collection === 'faq');
  return { site: { pages, questions, data, facts, redirects: known.redirects }, problems };
}
