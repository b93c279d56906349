import { translationFile } from '../../common/languages.ts';
import type { Edition, Survey } from '../../load/survey.ts';
import { definitionOf } from '../../model/collections/index.ts';
import type { ListedFile, ListedTranslation } from '../../model/editor/files.ts';
import { fillFacts } from '../../model/facts.ts';

type Found = Omit<ListedTranslation, 'title' | 'group'> & { title?: string };

function translationsIn(edition: Edition): Map<string, Found> {
  const { language, standings, entries, texts, facts } = edition;
  const standingOf = new Map(standings.map((standing) => [standing.file, standing]));
  const byFile = new Map(entries.map((entry) => [entry.file, entry]));
  const listed = [...texts.keys()].map((file) => {
    const entry = byFile.get(file);
    const title = entry && (entry.loose as Record<string, unknown>)[definitionOf(entry).titledBy];
    return {
      file,
      language,
      title: typeof title === 'string' ? fillFacts(title, facts) : undefined,
      address: entry?.address,
      status: entry?.status === 'published' ? undefined : entry?.status,
      isStale: standingOf.get(file)?.state === 'stale',
      isCards: Boolean(standingOf.get(file)?.isCards),
    };
  });
  return new Map(listed.map((one) => [one.file, one]));
}

/** Gives each original the translations that it has. */
export function withTranslations(files: ListedFile[], { editions }: Survey): ListedFile[] {
  const byLanguage = editions.map((edition) => [edition.language, translationsIn(edition)] as const);
  return files.map((original) => {
    const translations = byLanguage.flatMap(([language, all]) => {
      const found = all.get(translationFile(original.file, language));
      return found ? { ...found, title: found.title ?? original.title, group: original.group } : [];
    });
    return translations.length > 0 ? { ...original, translations } : original;
  });
}
