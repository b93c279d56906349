import type { Context } from 'hono';
import type { z } from 'zod';
import { refuse } from './errors.ts';

/** True for a plain HTML form, which is what a browser without JavaScript sends. */
export const isFormPost = (c: Context): boolean =>
  /^(application\/x-www-form-urlencoded|multipart\/form-data)\b/i.test(c.req.header('Content-Type') ?? '');

export async function readFields(c: Context): Promise<unknown> {
  const isForm = isFormPost(c);
  try {
    return await (isForm ? c.req.parseBody() : c.req.json());
  } catch {
    return refuse(400, `The request body is not valid ${isForm ? 'form data' : 'JSON'}.`);
  }
}

const explainPlainly: z.core.$ZodErrorMap = ({ path, code, input }) => {
  if (!path?.length) return 'The request body must be a JSON object.';
  const fault = code === 'too_big' ? 'too long' : input === undefined ? 'missing' : 'not valid';
  return `The field "${path.join('.')}" is ${fault}.`;
};

/** Refuses with 400 and the first problem, in the schema's own words, else those of `explain`, else plain ones. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  explain?: z.core.$ZodErrorMap,
): z.output<Schema> {
  const result = schema.safeParse(input, { error: (issue) => explain?.(issue) ?? explainPlainly(issue) });
  return result.success ? result.data : refuse(400, result.error.issues[0]?.message ?? result.error.message);
}
