import { companyFacts, FACT_MARK, priceFacts } from '../../model/facts.ts';
import { error } from '../problems.ts';
import { placeOf, type Rule } from '../survey.ts';

export const builtInFactIds: Rule = ({ valid: { company, pricing }, data }) => {
  const [details, prices] = [company ? companyFacts(company) : {}, pricing ? priceFacts(pricing) : {}];
  return Object.keys(data.facts.partial ?? {}).flatMap((id) => {
    const source = Object.hasOwn(details, id) ? data.company : Object.hasOwn(prices, id) && data.pricing;
    if (!source) return [];
    const hint = 'Change it there, or give this fact another id.';
    return error(
      data.facts.file,
      placeOf(data.facts, id),
      `[[${id}]] already comes from ${source.file}.`,
      hint,
    );
  });
};

export const nestedFacts: Rule = ({ facts, valid, data }) =>
  Object.entries(facts).flatMap(([id, value]) => {
    const inner = [...value.matchAll(FACT_MARK)].find(([, other = '']) =>
      Object.hasOwn(facts, other.toLowerCase()),
    )?.[0];
    if (!inner) return [];
    const [read, ...path] = valid.facts?.[id]
      ? [data.facts, id, 'value']
      : [data.company, id === 'company' ? 'name' : id];
    return [
      error(
        read.file,
        placeOf(read, ...path),
        `[[${id}]] uses ${inner}, which uses a fact in turn.`,
        'Write the value out here.',
      ),
    ];
  });
