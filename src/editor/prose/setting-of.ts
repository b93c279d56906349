import { isMarkdown } from '../../common/content-files.ts';
import type { Session } from '../session.ts';
import type { Setting } from './page.ts';
import { pictureFile } from './pictures.ts';

export function pictureUrlIn({ file, pictureUrl }: Session, path: string): string | undefined {
  const found = pictureFile(file, path);
  return found && pictureUrl(found);
}

export const settingOf = (session: Session, ask: Setting['ask']): Setting => ({
  rules: new Map(session.definitions.blocks.map((block) => [block.name, block])),
  facts: new Map(session.catalog.facts.map(({ value, label }) => [value, label])),
  isMdx: !isMarkdown(session.file),
  pictureUrl: (path) => pictureUrlIn(session, path),
  ask,
});
