// Cloudflare keeps only the last block for a path in _headers, so each path must have just one.

const POLICY = 'content-security-policy';
const PATH = /^(\/|\S+:\/\/)/;

/** Of "Name: value", or of "! Name", which takes a header away on Cloudflare. */
const nameOf = (line: string): string => (/^!?\s*([^:\s]*)/.exec(line)?.[1] ?? '').toLowerCase();

/** Allows what either allows, since no page works without our script's hash and no form without our API. */
function widenPolicy(ours: string, theirs: string): string {
  const directives = new Map<string, string[]>();
  for (const directive of `${ours};${theirs}`.split(/[;,]/)) {
    const [name = '', ...sources] = directive.trim().split(/\s+/);
    const all = [...new Set([...(directives.get(name.toLowerCase()) ?? []), ...sources])];
    if (name)
      directives.set(name.toLowerCase(), all.length > 1 ? all.filter((one) => one !== "'none'") : all);
  }
  return [...directives].map(([name, sources]) => [name, ...sources].join(' ')).join('; ');
}

function mergeBlock(ours: Record<string, string>, theirs: string[]): string[] {
  let lines = theirs;
  const kept = Object.entries(ours).flatMap(([name, value]) => {
    const same = theirs.filter((line) => nameOf(line) === name.toLowerCase());
    if (same.length === 0) return `${name}: ${value}`;
    if (name.toLowerCase() !== POLICY || same.some((line) => line.startsWith('!'))) return [];
    lines = lines.filter((line) => !same.includes(line));
    return `${name}: ${widenPolicy(value, same.map((line) => line.slice(line.indexOf(':') + 1)).join(';'))}`;
  });
  return [...kept, ...lines];
}

/** Our headers by path, and the owner's trimmed lines. Where both name a header, the owner's value wins. */
export function mergeHeaders(ours: Record<string, Record<string, string>>, own: string[]): string[] {
  // Ours come first, so that a block for one page can take a header away again.
  const blocks = new Map<string, string[]>(Object.keys(ours).map((path) => [path, []]));
  let block: string[] = [];
  for (const line of own.filter((text) => !text.startsWith('#'))) {
    if (PATH.test(line)) blocks.set(line, (block = blocks.get(line) ?? []));
    else block.push(line);
  }
  return [...blocks].flatMap(([path, lines]) => [
    path,
    ...mergeBlock(ours[path] ?? {}, lines).map((line) => `  ${line}`),
  ]);
}
