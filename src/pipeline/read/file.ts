import { collections, type CollectionName } from '../../schema/collections/index.ts';
import { dataFiles, type DataName } from '../../schema/data/index.ts';
import { inspectBody } from './body.ts';
import { conform } from './conform.ts';
import { splitFrontmatter } from './frontmatter.ts';
import type { Findings } from './located.ts';
import { parseMdx } from './mdx.ts';
import { outlineOf, type OutlinePart } from './outline.ts';
import { readYaml } from './yaml.ts';

/** All that one file says by itself. It depends on nothing but the file's bytes, so it can be cached. */
export interface ReadFile extends Findings {
  /** None when they are invalid. */
  fields: unknown;
}

export interface ReadEntry extends ReadFile {
  collection: CollectionName;
  body: string;
  outline: OutlinePart[];
  blocks: string[];
}

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

export function readDataFile(name: DataName, file: string, bytes: Uint8Array): ReadFile {
  const findings: Findings = { file, problems: [], references: [] };
  const located = readYaml(decode(bytes), findings);
  return { ...findings, fields: located && conform(located, dataFiles[name].schema, findings) };
}

export function readEntry(collection: CollectionName, file: string, bytes: Uint8Array): ReadEntry {
  const findings: Findings = { file, problems: [], references: [] };
  const { fields: located, body } = splitFrontmatter(decode(bytes), findings);
  const fields = located && conform(located, collections[collection].schema, findings);
  const tree = parseMdx(body, findings) ?? { type: 'root', children: [] };
  const propsByNode = inspectBody(tree, findings);
  const blocks = [...new Set([...propsByNode.keys()].map((node) => node.name ?? ''))];
  return { ...findings, collection, fields, body, blocks, outline: outlineOf(tree, propsByNode) };
}
