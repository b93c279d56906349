import { readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { dataFiles, type DataName } from '../../model/data/index.ts';
import { DiskCache, hashOf } from '../cache.ts';
import { FILE_START, type Problem } from '../problems.ts';
import type { Project } from '../project.ts';
import { decode, tooLarge, type Decoded } from './decode.ts';
import { embeddedPictures } from './embedded-pictures.ts';
import type * as Readers from './file.ts';
import type { ReadEntry, ReadFile } from './file.ts';
import { collectionOf, isIgnored, layoutProblem } from './layout.ts';
import { LIMITS } from './limits.ts';
import { report, type Fault } from './located.ts';
import type { OnParsed } from './mdx-faults/recover.ts';

export interface Content {
  data: Record<DataName, ReadFile>;
  entries: ReadEntry[];
  /** Every file under content/ and public/, from the project root. */
  files: ReadonlySet<string>;
  /** The text of each page and data file. */
  sources: ReadonlyMap<string, string>;
  /** All that can be told from one file at a time. */
  problems: Problem[];
}

function listFiles(root: string, folder: string): string[] {
  let children: Dirent[];
  try {
    children = readdirSync(join(root, folder), { withFileTypes: true });
  } catch {
    return [];
  }
  return children.flatMap((child) =>
    child.isDirectory() ? listFiles(root, `${folder}/${child.name}`) : [`${folder}/${child.name}`],
  );
}

function readText(root: string, file: string): Decoded & { pictures?: Fault[] } {
  const path = join(root, file);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('Not a file');
    const fault = tooLarge(stats.size);
    if (!fault) return decode(readFileSync(path));
    const text = stats.size <= LIMITS.bytesWithPictures ? decode(readFileSync(path)).text : undefined;
    const pictures = embeddedPictures(file, text ?? '');
    return pictures.length > 0 ? { text: undefined, pictures } : { text: undefined, fault };
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
    const message = isMissing ? 'This file is missing.' : 'This file cannot be opened.';
    return {
      text: undefined,
      fault: { at: FILE_START, message, hint: 'Restore it from the history of the repository.' },
    };
  }
}

export async function readContent(project: Project, onParsed?: OnParsed): Promise<Content> {
  const cache = new DiskCache<ReadFile>(project, 'read');
  const inContent = listFiles(project.root, 'content').sort();
  const problems = inContent.flatMap((file) => layoutProblem(file) ?? []);
  const sources = new Map<string, string>();

  async function read<Result extends ReadFile>(
    file: string,
    { text, fault, pictures = [] }: ReturnType<typeof readText>,
    parse: (readers: typeof Readers, text: string | undefined) => Result,
  ): Promise<Result> {
    for (const found of fault ? [fault] : pictures) report({ file, problems, references: [] }, found);
    if (text !== undefined) sources.set(file, text);
    const key = hashOf(file, text ?? '\0');
    // The parsers take longer to load than an unchanged site takes to check.
    const result = cache.get(key) ?? cache.set(key, parse(await import('./file.ts'), text));
    for (const problem of result.problems) problems.push(problem);
    return result as Result;
  }

  const data = {} as Content['data'];
  for (const name of Object.keys(dataFiles) as DataName[]) {
    const file = `content/${dataFiles[name].path}`;
    const isLeftOut = 'optional' in dataFiles[name] && !inContent.includes(file);
    const decoded = isLeftOut ? { text: '' } : readText(project.root, file);
    data[name] = await read(file, decoded, ({ readDataFile }, text) => readDataFile(name, file, text));
  }

  const entries: ReadEntry[] = [];
  for (const file of inContent) {
    const collection = collectionOf(file);
    if (!collection) continue;
    const decoded = readText(project.root, file);
    entries.push(
      await read(file, decoded, ({ readEntry }, text) => readEntry(collection, file, text, onParsed)),
    );
  }
  cache.save();
  const files = new Set([
    ...inContent.filter((file) => !isIgnored(file)),
    ...listFiles(project.root, 'public'),
  ]);
  return { data, entries, files, sources, problems };
}
