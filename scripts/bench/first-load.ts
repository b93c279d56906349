import { readFileSync, statSync } from 'node:fs';
import { DomUtils, parseDocument } from 'htmlparser2';

/** A small file has no compressed copy. */
const servedSize = (file: string): number =>
  (statSync(`${file}.br`, { throwIfNoEntry: false }) ?? statSync(file)).size;

/** The scripts that an HTML file of the build loads before the visitor does anything, with their bytes as served. */
export const firstLoad = (client: string, file: string): { script: string; bytes: number }[] =>
  DomUtils.getElementsByTagName('script', parseDocument(readFileSync(file, 'utf8')))
    .flatMap(({ attribs }) => attribs['data-scripts']?.split(' ') ?? [])
    .map((script) => ({ script, bytes: servedSize(client + script) }));
