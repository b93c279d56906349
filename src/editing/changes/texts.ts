import { LIMITS } from '../../load/read/limits.ts';
import type { Source } from '../../load/sources/source.ts';
import type { Saved, SaveRequest } from '../../model/editor/changes.ts';
import { refuse } from '../../server/api/errors.ts';
import { contentPath } from './content-path.ts';
import { bytesLike, plain, plainTextOf } from './encoding.ts';
import { mergeText } from './merging/merge-text.ts';
import type { Workspace, Writer } from './workspace.ts';

function expectSmall(size: number): void {
  if (size > LIMITS.fileBytes)
    refuse(413, `A file can be ${LIMITS.fileBytes / 1000} kB at most. Split it into several pages.`);
}

/** With line feeds and no byte-order mark. None for a missing file. */
export function readText(source: Source, file: string): string | undefined {
  expectSmall(source.stat(file)?.size ?? 0);
  const bytes = source.read(file);
  if (!bytes) return undefined;
  return (
    plainTextOf(bytes) ??
    refuse(415, `${file} is not UTF-8 text, so saving it here would damage it. Save it as UTF-8 first.`)
  );
}

function outcomeOf({ file, text, base, unanswered = [] }: SaveRequest, theirs: string | undefined): Saved {
  if (theirs === undefined) {
    if (base === '') return { text };
    const parts = [{ mine: 'Keep the file, with your edits', theirs: 'Remove the file' }];
    return { clash: { file, parts, isWhole: true }, theirs: null };
  }
  if ([base, text, ...unanswered].includes(theirs)) return { text };
  // A save that arrived, and that someone has since built on, is where the two sides parted.
  const parting = unanswered.findLast((sent) => mergeText(sent, base, theirs) === theirs) ?? base;
  const merged = mergeText(text, parting, theirs);
  return typeof merged === 'string' ? { text: merged } : { clash: { file, parts: merged }, theirs };
}

/** Saves a text, merged with whatever has happened to its file since `base`. A clash writes nothing. */
export async function saveText(workspace: Workspace, writer: Writer, request: SaveRequest): Promise<Saved> {
  const file = contentPath(request.file);
  const sent = [request.text, request.base, ...(request.unanswered ?? [])];
  for (const { length } of sent.slice(0, 2)) expectSmall(length);
  const [text = '', base = '', ...unanswered] = sent
    .filter(({ length }) => length <= LIMITS.fileBytes)
    .map(plain);
  let saved: Saved = { text };
  await workspace.edit(writer, (source) => {
    const theirs = readText(source, file);
    saved = outcomeOf({ file, text, base, unanswered }, theirs);
    if ('clash' in saved || saved.text === (theirs ?? '')) return {};
    const bytes = bytesLike(source.read(file), saved.text);
    expectSmall(bytes.length);
    return { [file]: bytes };
  });
  return saved;
}
