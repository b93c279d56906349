import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { collections, type CollectionName } from '../../schema/collections/index.ts';
import { dataFiles, type DataName } from '../../schema/data/index.ts';
import { DiskCache, filesBelow, hashOf } from '../cache.ts';
import { error, FILE_START } from '../problems.ts';
import type { Project } from '../project.ts';
import { readDataFile, readEntry, type ReadEntry, type ReadFile } from './file.ts';

export interface Content {
  data: Record<DataName, ReadFile>;
  entries: ReadEntry[];
  /** Every file under content/ and public/, from the project root. */
  files: ReadonlySet<string>;
}

export function readContent(project: Project): Content {
  const cache = new DiskCache<ReadFile>(project, 'read');
  const files = ['content', 'public']
    .flatMap((folder) => filesBelow(join(project.root, folder)))
    .map((path) => relative(project.root, path).split(sep).join('/'));

  function cached<Result extends ReadFile>(file: string, read: (bytes: Uint8Array) => Result): Result {
    const bytes = readFileSync(join(project.root, file));
    const key = hashOf(file, bytes);
    return (cache.get(key) ?? cache.set(key, read(bytes))) as Result;
  }

  function readData(name: DataName): ReadFile {
    const file = `content/${dataFiles[name].path}`;
    if (existsSync(join(project.root, file))) return cached(file, (bytes) => readDataFile(name, file, bytes));
    const problems = [error(file, FILE_START, 'This file is missing.', 'Restore it from the history.')];
    return { file, fields: undefined, references: [], problems };
  }

  const data = Object.fromEntries(
    (Object.keys(dataFiles) as DataName[]).map((name) => [name, readData(name)]),
  );
  const entries = (Object.keys(collections) as CollectionName[]).flatMap((collection) =>
    files
      .filter((file) => file.startsWith(`content/${collection}/`) && /\.mdx?$/i.test(file))
      .map((file) => cached(file, (bytes) => readEntry(collection, file, bytes))),
  );
  cache.save();
  return { data: data as Content['data'], entries, files: new Set(files) };
}
