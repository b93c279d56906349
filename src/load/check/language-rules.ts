import { posix } from 'node:path';
import { hasPrefix, languageName, translationFile, translationOf } from '../../common/languages.ts';
import { addressOf, looseAddress } from '../../model/addresses.ts';
import { error, FILE_START, warning } from '../problems.ts';
import { languagesIn } from '../read/content.ts';
import { collectionOf, layoutProblem } from '../read/layout.ts';
import { likely } from '../suggest.ts';
import { errorAt, type Problems, type Survey } from '../survey.ts';

/** The translations that the loader has not read, because they have no original or are in no listed language. */
export function* unreadTranslations({ files, data, pages, translations, deletedSamples }: Survey): Problems {
  const read = new Set(translations.map(({ file }) => file));
  const unlisted = new Map<string, string[]>();
  for (const file of files) {
    const { original = '', language } = translationOf(file) ?? {};
    if (!language || read.has(file) || layoutProblem(file) || !data.company.partial) continue;
    if (!languagesIn(data).includes(language)) {
      unlisted.set(language, [...(unlisted.get(language) ?? []), file]);
      continue;
    }
    const collection = collectionOf(file);
    const address = collection && addressOf(collection, file);
    if (address && deletedSamples.has(looseAddress(address))) continue;
    const beside = [...files].filter(
      (other) => posix.dirname(other) === posix.dirname(file) && !translationOf(other),
    );
    const moved = pages.find((page) => address && [page.address, ...page.aliases].includes(address));
    const meant =
      moved?.file ??
      likely(
        posix.basename(original),
        beside.map((other) => posix.basename(other)),
      );
    const rename = meant ? `Rename it to ${translationFile(meant, language)}` : 'Give it its original’s name';
    yield error(
      file,
      FILE_START,
      `This is a translation of ${original}, which does not exist.`,
      `${rename}, or delete it.`,
    );
  }
  for (const [language, [file = '', ...others]] of unlisted) {
    const which = others.length > 0 ? `This file and ${others.length} more are` : 'This file is';
    const message = `${which} in ${languageName(language)}, which the site does not publish.`;
    const hint = `Add ${language} to "languages" in ${data.company.file}, or delete what has .${language}. in its name.`;
    yield warning(file, FILE_START, message, hint);
  }
}

export function* languageAddresses({ pages, editions, publicAddresses }: Survey): Problems {
  for (const { language, pages: translated } of editions) {
    const taken = new Set(translated.map(({ address }) => looseAddress(address)));
    const why = (address: string): string =>
      `The address ${address} is kept for the site in ${languageName(language)}.`;
    for (const page of pages) {
      if (hasPrefix(`/${language}`, looseAddress(page.address)))
        yield errorAt(page, 'slug', why(page.address), 'Rename the file, or give it a different "slug".');
      for (const [at, alias] of page.aliases.entries())
        if (taken.has(looseAddress(alias)))
          yield errorAt(page, `aliases.${at}`, why(alias), 'Remove the alias.');
    }
    for (const address of publicAddresses.filter((one) => taken.has(looseAddress(one))))
      yield error(`public${address}`, FILE_START, why(address), 'Rename this file, or delete it.');
  }
}
