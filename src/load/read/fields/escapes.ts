import type { Fault, LocatedAs } from '../located.ts';
import { findIn, placeIn } from '../positions.ts';

/** Between double quotes, "C:\new" holds a line break. Quotes, backslashes and numbered letters are meant. */
function lostBackslash(node: LocatedAs<'text'>): Fault | undefined {
  const escapes = [...node.raw.matchAll(/\\(?:u[\da-f{]|U\d|x[\da-f]{2}|[^])/g)];
  const lost = escapes.find(([escape]) => /^\\\w$/.test(escape) && !node.text.includes(escape));
  if (!lost) return undefined;
  return {
    at: placeIn(node, lost.index),
    message: `Inside these quotes, ${lost[0]} is a code, and does not show as typed.`,
    hint: 'For a backslash, write two: \\\\',
  };
}

function htmlEntity(node: LocatedAs<'text'>): Fault | undefined {
  const [entity] = /&(amp|nbsp|quot|apos|[lr][sd]quo|[mn]dash|hellip|#\d{2,5});/.exec(node.text) ?? [];
  if (!entity) return undefined;
  return {
    at: findIn(node, entity)?.at ?? node.at,
    message: `${entity} shows as typed here.`,
    hint: 'Write the sign itself, such as & or a quote, in place of its HTML code.',
  };
}

/** A valid text that will not read as its writer expects. */
export const escapeSlip = (node: LocatedAs<'text'>): Fault | undefined =>
  lostBackslash(node) ?? htmlEntity(node);
