import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { languageName, originalOf } from '../../common/languages.ts';
import { tellFailure } from '../../desk/parts/tell.ts';
import { fileAddress, send } from '../api.ts';
import type { OpenFile } from '../open/open-file.ts';
import { useStore } from '../open/store.ts';
import { refresh } from '../queries.ts';
import { useSession } from '../session.ts';
import { StaleSign } from './StaleSign.tsx';

/** The open file in each language of the site. A press opens a translation, or starts it. */
export function Languages({ opened: { about, saver } }: { opened: OpenFile }): ReactNode {
  const { files, language: own, languages } = useSession().catalog;
  const navigate = useNavigate();
  const file = originalOf(about.file);
  const translations = files.find((one) => one.file === file)?.translations ?? [];
  const isSaved = useStore(saver.state).is === 'saved';
  // An edit can make a translation stale, or current.
  useEffect(() => void (isSaved && refresh('catalog')), [isSaved]);
  const starting = useMutation({
    async mutationFn(language: string) {
      await saver.mustBeSaved();
      return send<{ file: string }>('translate', { file, language });
    },
    onError: tellFailure,
  });

  const link = (language: string, to: string, isStale = false): ReactNode =>
    to === about.file ? (
      <span key={language} aria-current="page" className="language-choice">
        {languageName(language)}
      </span>
    ) : (
      <Link key={language} to={fileAddress(to)} className="language-choice">
        {languageName(language)} {isStale && <StaleSign />}
      </Link>
    );
  return (
    <nav aria-label="Languages" className="flex flex-wrap gap-1.5 px-4 pt-2 md:px-6">
      {link(own, file)}
      {languages.map((language) => {
        const translation = translations.find((one) => one.language === language);
        if (translation) return link(language, translation.file, translation.isStale);
        return (
          <button
            key={language}
            aria-label={`Translate into ${languageName(language)}`}
            title={`Translate into ${languageName(language)}`}
            className="language-choice border-dashed"
            disabled={starting.isPending}
            onClick={() =>
              starting.mutate(language, { onSuccess: (started) => navigate(fileAddress(started.file)) })
            }
          >
            <Plus size={15} /> {languageName(language)}
          </button>
        );
      })}
    </nav>
  );
}
