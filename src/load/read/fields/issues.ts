import { z } from 'zod';
import { brief, type Wording } from '../../problems.ts';
import { oneOf } from '../../suggest.ts';
import type { Fault, Located, ValuePath } from '../located.ts';
import { choicesOf, descriptionOf, innermost, isGroup, kindOf, shapeOf, type Schema } from './schemas.ts';

/** How a message calls the value at this path. */
export function nameOf(path: ValuePath): string {
  const field = path.findLast((step) => typeof step === 'string');
  if (field === undefined) return path.length > 0 ? 'This item' : 'This file';
  return field === path.at(-1) ? `"${field}"` : `An item of "${field}"`;
}

function purposeOf(schema: Schema): string {
  const choices = choicesOf(innermost(schema));
  return [descriptionOf(schema), choices && `Use ${oneOf(choices)}.`].filter(Boolean).join(' ');
}

export function missing(key: string, schema: Schema, block?: string): Wording {
  return {
    message: block ? `<${block}> is missing its "${key}".` : `The field "${key}" is missing.`,
    hint: `${block ? `Add ${key}="…".` : `Add a line that starts with "${key}:".`} ${purposeOf(schema)}`.trim(),
  };
}

export function leftEmpty(name: string, schema: Schema): Wording {
  const isDay = kindOf(innermost(schema)) === 'day';
  return {
    message: `${name} is empty${isDay ? ', so it names no day' : ''}.`,
    hint: `Fill it in. ${purposeOf(schema)}`.trim(),
  };
}

export function wrongShape(node: Located, name: string, schema: z.ZodType): Fault {
  const found = { list: 'a list', map: 'a group of fields' }[node.kind as string] ?? 'a single value';
  const instead = (wanted: string, hint: string): Fault => ({
    at: node.at,
    message: `${name} ${wanted}, but is ${found}.`,
    hint,
  });
  if (schema instanceof z.ZodArray)
    return instead('must be a list', 'Start each item with a hyphen and a space.');
  if (!isGroup(schema))
    return instead('takes one value', `Give it one value, on the same line. ${purposeOf(schema)}`.trim());
  const fields = Object.keys(shapeOf(schema) ?? {}).map((field) => `"${field}:"`);
  const example = fields.length > 0 ? `, such as ${oneOf(fields.slice(0, 3))}` : '';
  const hint = `Give each field its own line${example}, with no hyphen between the fields of one group.`;
  return instead('must be a group of fields', hint);
}

/** Says what zod found in a value of the right shape. A schema's own message is advice, so it is the hint. */
export function explainIssue(issue: z.core.$ZodIssue, name: string, schema: Schema | undefined): Wording {
  const purpose = schema ? purposeOf(schema) : '';
  const isOwnWording = !/^(Too (big|small)|Invalid)/.test(issue.message);
  const hint = (advice: string): string => (isOwnWording ? issue.message : `${advice} ${purpose}`.trim());

  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const isBig = issue.code === 'too_big';
    const limit = isBig ? issue.maximum : issue.minimum;
    const [exclusive, inclusive] = isBig ? ['less than', 'at most'] : ['more than', 'at least'];
    const bound = `${issue.inclusive === false ? exclusive : inclusive} ${limit}`;
    if (issue.origin === 'number' || issue.origin === 'int') {
      return { message: `${name} must be ${bound}.`, hint: hint('Change the number.') };
    }
    const unit = `${issue.origin === 'array' ? 'item' : 'character'}${limit === 1 ? '' : 's'}`;
    return {
      message: `${name} must have ${bound} ${unit}.`,
      hint: hint(isBig ? 'Remove some.' : 'Add some.'),
    };
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int') {
    return { message: `${name} must be a whole number.`, hint: hint('Round it.') };
  }
  const typed = typeof issue.input === 'string' ? `be "${brief(issue.input)}"` : 'be used as it is';
  return { message: `${name} cannot ${typed}.`, hint: hint('Check its spelling.') };
}
