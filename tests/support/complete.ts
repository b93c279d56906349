import { z } from 'zod';

const PLACEHOLDERS = { link: '/', icon: 'circle', day: '2024-01-01', fact: 'company', author: 'editorial' };

function fit(schema, value, name) {
  if (schema.type === 'array') {
    const items = value ?? Array.from({ length: schema.minItems ?? 0 });
    return items.map((item) => fit(schema.items, item, name));
  }
  if (schema.type !== 'object') {
    const simple = { number: schema.minimum || 1, integer: schema.minimum || 1, boolean: false }[schema.type];
    return value ?? simple ?? schema.enum?.[0] ?? PLACEHOLDERS[schema.kind] ?? name;
  }
  const required = schema.required ?? [];
  const fields = [...new Set([...Object.keys(value ?? {}), ...required])].flatMap((key) => {
    const field = schema.properties?.[key] ?? schema.additionalProperties;
    const given = value?.[key];
    return field && (given !== null || required.includes(key)) ? [[key, fit(field, given, key)]] : [];
  });
  return Object.fromEntries(fields.concat(Object.entries(value ?? {}).filter(([, given]) => given === null)));
}

/** The value with a placeholder for each required field that it lacks, and without fields that are gone. */
export const complete = (schema, value) => fit(z.toJSONSchema(schema, { io: 'input' }), value, 'text');
