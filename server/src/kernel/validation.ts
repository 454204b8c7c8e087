import { z } from 'zod';
import { invalidFields, Refusal } from './errors.js';
import { formatNumber } from './french.js';
import { LIMITS } from './limits.js';

/** Returns the cleaned input, or refuses with the first message of each faulty field. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const fields: Record<string, string> = {};
  for (const issue of result.error.issues) fields[issue.path.join('.')] ??= issue.message;
  throw invalidFields(fields);
}

type OptionalString = z.ZodOptional<z.ZodType<string | null>>;

const VISIBLE_CHARACTER = /[^\s\p{Cf}]/u;

// In the builders below, `label` opens the sentence: « Le titre », « La description ».

function text(label: string, max: number): z.ZodString {
  return (
    z
      .string(`${label} est obligatoire.`)
      .trim()
      .max(max, `${label} ne peut pas dépasser ${formatNumber(max)} caractères.`)
      // PostgreSQL stores neither half a surrogate pair nor a null character.
      .overwrite((value) => value.toWellFormed())
      .refine((value) => !value.includes('\0'), `${label} contient un caractère nul.`)
  );
}

function line(label: string): z.ZodString {
  return text(label, LIMITS.titleLength).regex(/^[^\r\n]*$/, `${label} doit tenir sur une seule ligne.`);
}

function blankAsNull(schema: z.ZodString): OptionalString {
  return schema
    .transform((value) => (value === '' ? null : value))
    .nullable()
    .optional();
}

export function requiredLine(label: string): z.ZodString {
  return line(label).regex(VISIBLE_CHARACTER, `${label} est obligatoire.`);
}

export function optionalLine(label: string): OptionalString {
  return blankAsNull(line(label));
}

export function requiredText(label: string, max: number = LIMITS.longTextLength): z.ZodString {
  return text(label, max).regex(VISIBLE_CHARACTER, `${label} est obligatoire.`);
}

export function optionalText(label: string, max: number = LIMITS.longTextLength): OptionalString {
  return blankAsNull(text(label, max));
}

const EMAIL_ERROR = 'L’adresse e-mail n’est pas valide.';

export const emailSchema = z
  .string()
  .trim()
  .max(254, EMAIL_ERROR)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: EMAIL_ERROR }).regex(/\.[^.@]{2,}$/, EMAIL_ERROR));

export const optionalEmail: OptionalString = optionalLine('L’adresse e-mail')
  .unwrap()
  .pipe(emailSchema.nullable())
  .optional();

/** For a `LocalDate`, whose shape GraphQL has checked. */
export function optionalDay(label: string): OptionalString {
  return z
    .string()
    .regex(/^(19|20)\d\d-/, `${label} doit se situer entre 1900 et 2099.`)
    .nullable()
    .optional();
}

export const tagsSchema = z
  .array(
    requiredLine('Un mot-clé').max(30, 'Un mot-clé ne peut pas dépasser 30 caractères.'),
    'La liste des mots-clés peut être vide, mais pas absente.',
  )
  .transform((tags) => [...new Set(tags.map((tag) => tag.normalize().toLocaleLowerCase('fr')))]);

export const shortTagList = tagsSchema
  .refine((tags) => tags.length <= 10, 'Indiquez au plus 10 mots-clés.')
  .nullish()
  .transform((tags) => tags ?? []);

export function integerBetween(label: string, min: number, max: number): z.ZodNumber {
  const error = `${label} doit être un nombre entier entre ${formatNumber(min)} et ${formatNumber(max)}.`;
  return z.number(error).int(error).min(min, error).max(max, error);
}

/** The fields that were given a value: on creation, null and absent both mean "the default". */
export function withoutNulls(input: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));
}

/** Ids come from URLs: one that is malformed is simply not found. */
export function isId(value: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(value);
}

export function requireCurrentVersion(
  row: { version: number },
  startedFrom: number | null | undefined,
): void {
  if (startedFrom != null && startedFrom !== row.version) {
    throw new Refusal('CONFLICT', 'Une autre modification a été enregistrée pendant que vous écriviez.');
  }
}

/** Blank matches everything. */
export function searchTermOf(search: string | null | undefined): string {
  return parseInput(z.object({ search: optionalLine('La recherche') }), { search }).search ?? '';
}
