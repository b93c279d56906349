import { ArrowRight, Check, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LanguageChoice, LanguageMenuData } from '../../../model/views/language-menu.ts';

function Choice({ code, name, isPresent, address, home, words }: LanguageChoice): ReactNode {
  if (words) {
    return (
      <div>
        <b>{name}</b>
        <p>{words.untranslated}</p>
        {home && (
          <a href={home} hrefLang={code} className="link">
            {words.home}
            <ArrowRight size={16} />
          </a>
        )}
      </div>
    );
  }
  return (
    <a
      href={address ?? home}
      hrefLang={code}
      aria-current={isPresent || undefined}
      data-same-page={address && ''}
    >
      <b>{name}</b>
      {isPresent ? <Check size={18} /> : <ArrowRight size={18} />}
    </a>
  );
}

/** The part that differs between pages. */
export const LanguageChoices = ({ choices }: LanguageMenuData): ReactNode =>
  choices.map((choice) => (
    <li key={choice.code} lang={choice.code}>
      <Choice {...choice} />
    </li>
  ));

/**
 * It is only HTML, with early/languages.js and optional/languages.css, so that a site with one language
 * carries none of it.
 */
export function LanguageMenu(menu: LanguageMenuData): ReactNode {
  const present = menu.choices.find(({ isPresent }) => isPresent)?.name;
  return (
    <details data-languages>
      <summary aria-label={`${menu.label}: ${present}`} className="icon-button">
        <Languages size={20} />
        <span>{present}</span>
      </summary>
      <ul aria-label={menu.label} className="sheet animate-menu shadow-panel">
        <LanguageChoices {...menu} />
      </ul>
    </details>
  );
}
