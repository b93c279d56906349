import { codeOf, languageName, originalOf, withPrefix } from '../common/languages.ts';
import { capitalised } from '../common/capitalised.ts';
import { pick } from '../common/values.ts';
import type { SiteData } from '../model/data/index.ts';
import { secondPriceFacts } from '../model/facts.ts';
import type { FormFile } from '../model/forms/definition.ts';
import { formOf, usualContactForm } from '../model/forms/form.ts';
import type { Entry, Language, Page, Site } from '../model/site.ts';
import type { Targets } from './check/outcome.ts';
import { describeOutline, inListingOrder } from './entries.ts';
import { recall } from './memory.ts';
import type { ReadFile } from './read/file.ts';
import { resolveFields } from './resolve-fields.ts';
import type { Survey } from './survey.ts';
import { inLanguage, withOriginals, type Contents } from './translations/assemble-edition.ts';

function contentsOf(survey: Survey, targetsOf: (read: ReadFile) => Targets, preview: boolean): Contents {
  const { facts, valid } = survey;
  const secondFacts = secondPriceFacts(valid.pricing as SiteData['pricing']);
  const factsVersion = JSON.stringify(facts);
  const fieldsOf = (read: ReadFile): unknown =>
    recall(
      survey.project.memory,
      `fields ${read.file}`,
      [read.fields, factsVersion, JSON.stringify(targetsOf(read))],
      () =>
        resolveFields(
          read.fields,
          read.references.filter(({ isProp }) => !isProp),
          targetsOf(read),
          facts,
        ),
    );
  const kept = survey.entries.filter(({ status }) => preview || status === 'published');

  const entries = kept.map((entry) => {
    const { collection, file, address, status, body, blocks, outline, factIds, leftOut, isHollow } = entry;
    const described = recall(survey.project.memory, `outline ${file}`, [outline], () =>
      describeOutline(outline, blocks),
    );
    const used = (all: typeof facts) => pick(all, ...new Set(factIds.filter((id) => Object.hasOwn(all, id))));
    const fields = { ...(fieldsOf(entry) as object), ...(isHollow && { unlisted: true }) };
    const derived = {
      ...described,
      ...targetsOf(entry),
      leftOut,
      fields,
      facts: used(facts),
      secondFacts: used(secondFacts),
    };
    return { collection, file, address, status, body, blocks, ...derived } as Entry & { address?: string };
  });
  entries.sort(inListingOrder);
  const data = Object.fromEntries(
    Object.entries(survey.data).map(([name, read]) => [name, fieldsOf(read)]),
  ) as SiteData;
  const forms = [...survey.forms].map(([id, read]) => formOf(id, fieldsOf(read) as FormFile));
  const pages = entries.filter((entry): entry is Page => entry.address !== undefined);
  return {
    pages,
    listed: pages.filter(({ fields }) => !fields.unlisted),
    fragments: entries.filter(({ address }) => address === undefined),
    data,
    forms: Object.fromEntries([usualContactForm(data.forms), ...forms].map((form) => [form.id, form])),
    facts,
    redirects: Object.fromEntries(
      kept.flatMap(({ aliases, address = '' }) => aliases.map((alias) => [alias, address])),
    ),
  };
}

function languageOf({ data }: Contents, prefix: string, translated: string[]): Language {
  const code = codeOf(data.company.language);
  const home = translated.includes('/') ? withPrefix(prefix, '/') : '/';
  return {
    code,
    name: capitalised(languageName(code, code)),
    prefix,
    home,
    translated,
    words: data.texts.languages,
  };
}

/** The Site of a survey that has no errors. */
export function assemble(survey: Survey, targets: Map<string, Targets>, preview: boolean): Site {
  const targetsOf = ({ file }: ReadFile): Targets => targets.get(file) as Targets;
  const base = contentsOf(survey, targetsOf, preview);
  const addresses = new Map(base.pages.map(({ file, address }) => [file, address]));
  const translations = survey.editions.map((edition) => {
    const shown = preview ? edition.pages : edition.live;
    const pages = new Map(shown.map((page) => [addresses.get(originalOf(page.file)) ?? '', page]));
    const own = contentsOf(edition, (read) => inLanguage(targetsOf(read), pages), preview);
    return {
      ...withOriginals(own, base, edition, pages),
      language: languageOf(own, `/${edition.language}`, [...pages.keys()]),
    };
  });
  const language = languageOf(base, '', []);
  const languages = [language, ...translations.map((one) => one.language)];
  return {
    ...base,
    redirects: Object.assign({}, ...[base, ...translations].map(({ redirects }) => redirects)),
    language,
    languages,
    translations: translations.map((one) => ({ ...one, languages, translations: [] })),
  };
}
