import { dataFiles, type DataName } from '../../model/data/index.ts';
import { hashOf } from '../cache.ts';
import { recall } from '../memory.ts';
import { error, FILE_START, type Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import { storedResults } from '../stored-results.ts';
import type { Source } from '../sources/source.ts';
import { decode, tooLarge } from './decode.ts';
import { embeddedPictures } from './embedded-pictures.ts';
import type * as Readers from './file.ts';
import type { ReadEntry, ReadFile } from './file.ts';
import { collectionOf, isIgnored, layoutProblem } from './layout.ts';
import { LIMITS } from './limits.ts';
import type { Fault } from './located.ts';
import type { OnParsed } from './mdx-faults/recover.ts';

export interface Content {
  data: Record<DataName, ReadFile>;
  entries: ReadEntry[];
  /** Every file under content/ and public/, from the project root. */
  files: ReadonlySet<string>;
  /** The text of each page and data file. */
  texts: ReadonlyMap<string, string>;
  /** All that can be told from one file at a time. */
  problems: Problem[];
}

interface FileText {
  /** None when the file cannot be read as text. */
  text?: string | undefined;
  faults: Fault[];
}

const unreadable = (message: string): FileText => ({
  faults: [{ at: FILE_START, message, hint: 'Restore it from the history of the repository.' }],
});

function readText(source: Source, file: string, size: number): FileText {
  const bytes = size <= LIMITS.bytesWithPictures ? source.read(file) : undefined;
  const { text, fault } = decode(bytes ?? new Uint8Array());
  if (size <= LIMITS.fileBytes) return { text, faults: fault ? [fault] : [] };
  const pictures = embeddedPictures(file, text ?? '');
  return { faults: pictures.length > 0 ? pictures : [tooLarge(size)] };
}

export async function readContent(project: Project, onParsed?: OnParsed): Promise<Content> {
  const { source, memory } = project;
  const cache = storedResults<ReadFile>(project, 'read');
  const inContent = source.list('content');
  const problems = inContent.flatMap((file) => layoutProblem(file) ?? []);
  const texts = new Map<string, string>();

  function open(file: string): FileText {
    try {
      const stat = source.stat(file);
      if (!stat) return unreadable('This file is missing.');
      return recall(memory, `text ${file}`, [stat.version], () => readText(source, file, stat.size));
    } catch {
      return unreadable('This file cannot be opened.');
    }
  }

  async function read<Result extends ReadFile>(
    file: string,
    { text, faults }: FileText,
    parse: (readers: typeof Readers, text: string | undefined) => Result,
  ): Promise<Result> {
    if (text !== undefined) texts.set(file, text);
    const result = await recall(memory, `read ${file}`, [text], () =>
      // The parsers take longer to load than an unchanged site takes to check.
      cache.get(hashOf(file, text ?? '\0'), async () => parse(await import('./file.ts'), text)),
    );
    for (const { at, message, hint, fix } of faults) problems.push(error(file, at, message, hint, fix));
    for (const problem of result.problems) problems.push(problem);
    return result as Result;
  }

  const data = {} as Content['data'];
  for (const name of Object.keys(dataFiles) as DataName[]) {
    const file = `content/${dataFiles[name].path}`;
    const isLeftOut = 'optional' in dataFiles[name] && !inContent.includes(file);
    const opened = isLeftOut ? { text: '', faults: [] } : open(file);
    data[name] = await read(file, opened, ({ readDataFile }, text) => readDataFile(name, file, text));
  }

  const entries: ReadEntry[] = [];
  for (const file of inContent) {
    const collection = collectionOf(file);
    if (!collection) continue;
    entries.push(
      await read(file, open(file), ({ readEntry }, text) => readEntry(collection, file, text, onParsed)),
    );
  }
  cache.save();
  const files = new Set([...inContent.filter((file) => !isIgnored(file)), ...source.list('public')]);
  return { data, entries, files, texts, problems };
}
