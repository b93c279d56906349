import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { languageName, translationOf } from '../../common/languages.ts';
import { Section } from '../../desk/parts/Page.tsx';
import type { ListedFile } from '../../model/editor/files.ts';
import { fileAddress } from '../api.ts';
import { TranslationLinks } from '../translation/TranslationLinks.tsx';

const FIRST_FEW = 8;

function Row(listed: ListedFile): ReactNode {
  const { file, title, address, status } = listed;
  const language = translationOf(file)?.language;
  return (
    <li className="relative flex min-h-11 items-center gap-1.5 pt-0.5 text-card">
      <Link to={fileAddress(file)} title={address} className="cover mr-auto truncate py-1 pr-1.5">
        {address === '/' ? 'Home page' : title}
      </Link>
      {status && <span className="tag shrink-0 capitalize">{status}</span>}
      {language && <span className="tag shrink-0">{languageName(language)}</span>}
      <TranslationLinks {...listed} />
    </li>
  );
}

export function FileGroup({ name, files }: { name: string; files: ListedFile[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  return (
    <Section title={name} className="gap-1!">
      <ul className="divide-y divide-rule">
        {files.slice(0, isWhole ? undefined : FIRST_FEW).map((listed) => (
          <Row key={listed.file} {...listed} />
        ))}
      </ul>
      {files.length > FIRST_FEW && (
        <button
          aria-expanded={isWhole}
          className="link min-h-11 justify-self-start text-small"
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? 'Show fewer' : `Show all ${files.length}`}
        </button>
      )}
    </Section>
  );
}
