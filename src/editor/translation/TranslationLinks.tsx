import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { languageName } from '../../common/languages.ts';
import type { ListedFile } from '../../model/editor/files.ts';
import { fileAddress } from '../api.ts';
import { StaleSign } from './StaleSign.tsx';

/** The languages that a file has, at the end of its row. */
export function TranslationLinks({ title, translations = [] }: ListedFile): ReactNode {
  return translations.map(({ file, language, isStale, isCards, status }) => {
    const notes = [isStale && 'stale', isCards && 'cards only', status].filter(Boolean).join(', ');
    const name = `${language}: ${title} in ${languageName(language)}${notes && ` (${notes})`}`;
    return (
      <Link
        key={file}
        to={fileAddress(file)}
        aria-label={name}
        title={name.slice(language.length + 2)}
        data-extent={status ? 'held' : isCards ? 'cards' : 'whole'}
        className="language-code"
      >
        {language} {isStale && <StaleSign />}
      </Link>
    );
  });
}
