import type { Root } from 'mdast';
import { isMarkdown } from '../../../common/content-files.ts';
import type { Position } from '../../problems.ts';
import { beyondLimits, LIMITS, nestedTooDeep, tooDeep } from '../limits.ts';
import { report, type Findings } from '../located.ts';
import { isExpression, nodesOf } from '../mdx.ts';
import { parsePage, type PageText } from '../parsers.ts';
import { placeInFile } from '../positions.ts';
import { BodyDraft } from './draft.ts';
import { scanBlocks, scanBody } from './scan.ts';
import { detach, type Tag } from './tags.ts';

interface ParsedBody {
  /** None when no amount of mending lets it parse. */
  tree: Root | undefined;
  draft: BodyDraft;
}

/** Hears of each body that parses as it stands, with its tree. */
export type OnParsed = (page: PageText, tree: Root) => void;

type SyntaxFault = Error & Partial<Position> & { ruleId?: string };

/** Explains a fault that the scan did not foresee, and takes its cause out of the draft. */
function setAside(draft: BodyDraft, tags: Tag[], fault: SyntaxFault): void {
  const offset = draft.index.offsetOf({ line: fault.line ?? 1, column: fault.column ?? 1 });
  const named = [...fault.message.matchAll(/(\d+):(\d+)-\d+:\d+/g)].map(([, line, column]) =>
    draft.index.offsetOf({ line: Number(line), column: Number(column) }),
  );
  const tag =
    tags.find(({ start, end }) => fault.ruleId !== 'end-tag-mismatch' && start <= offset && offset < end) ??
    [...named, offset].map((at) => tags.find(({ start, partner }) => start === at && partner)).find(Boolean);

  if (tag?.partner && fault.ruleId === 'end-tag-mismatch') {
    const opener = tag.role === 'opens' ? tag : tag.partner;
    const hint = `Put <${tag.name}> and </${tag.name}> each on a line of its own, with the same indentation, or both on one line.`;
    const message = `<${tag.name}> opens on line ${draft.lineOf(opener.start)} and does not close within the same paragraph or list.`;
    draft.fault(opener.start, message, hint);
    [tag, tag.partner].forEach((half) => detach(draft, half));
  } else if (tag) {
    const hint =
      'Write a value in straight quotes, as in title="Our work", and a list as {["first", "second"]}. Quote an item such as "3,000".';
    draft.fault(offset, `The props of <${tag.name}> cannot be read here.`, hint);
    draft.blankedTags.add(tag.start);
    draft.blank(tag.start + tag.name.length + 1, tag.end - (tag.role === 'alone' ? 2 : 1));
  } else {
    const hint =
      'Write \\< and \\{ for those signs, and give each tag and each comment of several paragraphs its own lines.';
    draft.fault(offset, 'A tag or a curly bracket here cannot be read.', hint);
    const lineEnd = draft.source.indexOf('\n', offset);
    draft.blank(draft.source.lastIndexOf('\n', offset - 1) + 1, lineEnd < 0 ? draft.source.length : lineEnd);
    draft.nestingIsKnown = false;
  }
}

function attempt(body: string, findings: Findings): Root | SyntaxFault {
  try {
    return parsePage({ file: findings.file, body }, findings);
  } catch (cause) {
    if (cause instanceof RangeError) throw cause;
    return cause as SyntaxFault;
  }
}

/** Some slips parse: {name} as code, and a paragraph as an export. */
const holdsCode = (tree: Root): boolean =>
  nodesOf(tree).some(
    (node) =>
      node.type === 'mdxjsEsm' ||
      (isExpression(node) && !/^\s*(\/\*((?!\*\/)[^])*\*\/\s*)+$/.test(node.value)),
  );

function recover(draft: BodyDraft, findings: Findings): Root | undefined {
  let result = attempt(draft.source, findings);
  if (!(result instanceof Error) && !holdsCode(result)) return result;

  const tags = isMarkdown(findings.file) ? scanBlocks(draft) : scanBody(draft);
  let previous = '';
  for (let tries = 0; tries < LIMITS.retries; tries++) {
    result = attempt(draft.text, findings);
    if (!(result instanceof Error)) return result;
    // A second fault with no known cause is most likely an effect of the mending.
    const isEffect = !draft.nestingIsKnown && tries > 0 && result.ruleId !== 'end-tag-mismatch';
    if (isEffect || previous === result.message) break;
    previous = result.message;
    setAside(draft, tags, result);
  }
  return undefined;
}

/** Parses a body, reporting every fault of syntax and parsing round it, so that the rest is still checked. */
export function parseBody(body: string, findings: Findings, onParsed?: OnParsed): ParsedBody {
  const draft = new BodyDraft(body);
  let refusal = beyondLimits(body);
  let tree: Root | undefined;
  try {
    tree = refusal ? undefined : recover(draft, findings);
    refusal ??= tree && nestedTooDeep(tree);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    refusal = tooDeep(placeInFile(body, body.search(/\S/)));
  }
  const faults = refusal ? [refusal] : draft.faults;
  faults.forEach((fault) => report(findings, fault));
  if (tree && faults.length === 0 && draft.text === body) onParsed?.({ file: findings.file, body }, tree);
  return { tree: refusal ? undefined : tree, draft };
}
