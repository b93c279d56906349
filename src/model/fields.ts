import { z } from 'zod';

/** Marks a text field that the loader reads or checks in a special way. */
export type FieldKind =
  | 'link'
  | 'icon'
  | 'image'
  | 'day'
  | 'fact'
  | 'author'
  | 'anchor'
  | 'form'
  | 'download'
  | 'colour'
  | 'category';

/**
 * What a translation may do with a field, where its type does not say. A `shared` one is the original's. A `figure`
 * keeps the original's numbers, a `paired` list keeps its length, and an `own` one owes nothing to the original.
 */
export type Translating = 'shared' | 'figure' | 'paired' | 'own';

export const inTranslation = <Field extends z.ZodType>(translating: Translating, field: Field): Field =>
  field.meta({ ...field.meta(), translating });

export type JsonSchema = z.core.JSONSchema.JSONSchema & { kind?: FieldKind; translating?: Translating };

/** The schema of what a writer types, before defaults and transforms. */
export const jsonSchemaOf = (schema: z.ZodType): JsonSchema =>
  z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) as JsonSchema;

export interface IconName {
  iconName: string;
}

export interface ImageFile {
  /** As typed in the schema's output; from the project root once the loader has found the file. */
  imageFile: string;
}

export const text = (description: string): z.ZodString => z.string().min(1).describe(description);

const textOfKind = (kind: FieldKind, description: string): z.ZodString =>
  z.string().min(1).meta({ description, kind });

export const link = (description: string): z.ZodString => textOfKind('link', description);
export const factId = (description: string): z.ZodString => textOfKind('fact', description);
export const authorId = (description: string): z.ZodString => textOfKind('author', description);
export const category = (list: string): z.ZodString =>
  textOfKind('category', `One of the keys under ${list}.categories in data/interface.yaml.`);
export const formId = (description: string): z.ZodString => textOfKind('form', description);

/** A file's path from the project root, once loaded. */
export const download = (description: string): z.ZodString => textOfKind('download', description);

/** A calendar day, always `YYYY-MM-DD` once loaded. */
export const day = (description: string): z.ZodString => textOfKind('day', description);

export const anchor = (description: string): z.ZodString =>
  z
    .string()
    .regex(/^[A-Za-z][\w-]*$/, 'Start with a letter and use only letters, digits and hyphens.')
    .meta({ description, kind: 'anchor' });

export const key = (description: string): z.ZodString =>
  z
    .string()
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and hyphens, such as support-bot.')
    .describe(description);

export const icon = (description: string): z.ZodType<IconName, string> =>
  textOfKind('icon', `${description} Any name from lucide.dev/icons, such as truck.`).transform(
    (iconName) => ({ iconName }),
  );

export const image = (description: string): z.ZodType<ImageFile, string> =>
  textOfKind('image', `${description} A file beside this one, such as ./photo.jpg.`).transform(
    (imageFile) => ({ imageFile }),
  );

export const flag = (description: string, byDefault = false): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().describe(description).default(byDefault);

export const amount = (description: string): z.ZodNumber => z.number().min(0).describe(description);

export const choice = <const Values extends readonly [string, ...string[]]>(
  values: Values,
  description: string,
): z.ZodEnum<{ [Value in Values[number]]: Value }> => z.enum(values).describe(description);

export const list = <Item extends z.ZodType>(item: Item, description: string): z.ZodArray<Item> =>
  z.array(item).describe(description);

export const texts = (description: string): z.ZodArray<z.ZodString> => list(z.string().min(1), description);

export const group = <Shape extends z.ZodRawShape>(
  shape: Shape,
  description: string,
): z.ZodObject<Shape, z.core.$strict> => z.strictObject(shape).describe(description);

export const labelledLink = group(
  { label: text('The words to click.'), link: link('Where it goes.') },
  'A link and its words.',
);

export type LabelledLink = z.output<typeof labelledLink>;

export const figure = group(
  {
    value: inTranslation('figure', text('The figure, such as "[[projects]]".')),
    label: text('What it measures.'),
  },
  'A key figure.',
);

export const columns = amount('How many across on a wide screen: 2, 3 or 4. Left out, it suits the count.')
  .int()
  .min(2)
  .max(4)
  .optional();
