import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { blocks } from '../../schema/blocks/index.ts';
import { factIdsIn } from '../facts.ts';
import { error } from '../problems.ts';
import { suggest } from '../suggest.ts';
import type { Findings, Reference } from './located.ts';
import { isBlockNode, startOf } from './mdx.ts';
import { readProps, type BlockNode } from './props.ts';

export type PropsByNode = Map<BlockNode, Record<string, unknown>>;

/** Checks the blocks in a body and notes all that it refers to. Gives the props of each valid block. */
export function inspectBody(tree: Root, findings: Findings): PropsByNode {
  const propsByNode: PropsByNode = new Map();

  visit(tree, (node) => {
    const at = startOf(node);
    const refer = (kind: Reference['kind'], value: string): void =>
      void findings.references.push({ kind, value, at });
    const report = (message: string, hint: string): void =>
      void findings.problems.push(error(findings.file, at, message, hint));

    if (node.type === 'link' || node.type === 'definition') refer('link', node.url);
    if (node.type === 'image') refer('image', node.url);
    if (node.type === 'text') factIdsIn(node.value).forEach((id) => refer('fact', id));
    if (node.type === 'mdxjsEsm') report('Content cannot import or export.', 'Blocks need no import.');
    if (
      (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') &&
      node.data?.estree?.body.length
    ) {
      report('Text in { } is read as code.', 'Write \\{ for a curly bracket.');
    }
    if (!isBlockNode(node)) return;

    const name = node.name ?? '';
    const block = blocks.get(name);
    if (!block)
      return report(
        `There is no block called <${name}>.`,
        suggest(name, [...blocks.keys()], 'See the list of blocks.'),
      );
    const ofProps: Findings = { ...findings, references: [] };
    const props = readProps(node, block, ofProps);
    findings.references.push(...ofProps.references.map(({ kind, value, at }) => ({ kind, value, at })));
    if (props) propsByNode.set(node, props);
  });
  return propsByNode;
}
