import type { Location } from 'react-router-dom';
import { bodyStart } from '../../patch/yaml/frontmatter.ts';
import { fieldValues } from '../../patch/yaml/values.ts';
import { offsetAt } from '../open/checker.ts';
import type { OpenFile } from '../open/open-file.ts';
import type { Reveal } from '../session.ts';
import type { Tab } from './Tabs.tsx';

export const isData = (file: string): boolean => file.endsWith('.yaml');

export const hasBody = (text: string): boolean => text.slice(bodyStart(text)).trim() !== '';

/** The tab in which an offset is edited. What no form can show is in the source. */
export function tabFor(file: string, text: string, { offset, path }: Reveal): Tab {
  if (!isData(file) && !path && offset >= bodyStart(text)) return 'text';
  return fieldValues(file, text) ? 'fields' : 'source';
}

/** A link can name a line, and a press in the preview an offset. */
export function arrivalAt({ search, state }: Location, { open }: OpenFile): Reveal | undefined {
  const [line, column = 1] = new URLSearchParams(search).get('at')?.split(':').map(Number) ?? [];
  if (line) return { offset: offsetAt(open.view.state.doc, { line, column: column || 1 }) };
  return state?.offset === undefined
    ? undefined
    : { offset: Math.min(state.offset, open.text.get().length), path: state.path };
}
