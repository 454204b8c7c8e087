import * as z from 'zod/mini';
import type { ProposeInput } from '../../../../shared/api/schema.generated';
import { optionalText, optionalWholeNumber } from '../../../../shared/forms/schema';
import type { TaskLook } from './tasks';

export type AskOptions = Omit<ProposeInput, 'task' | 'characterIds'>;

export type AskValues = Record<'characterCount' | 'context' | 'secretContext' | 'seed', string> & {
  [Name in 'complexity' | 'focus' | 'style']: NonNullable<AskOptions[Name]>;
};

export function initialValues(characterCount: number | undefined): AskValues {
  return {
    characterCount: String(characterCount ?? ''),
    complexity: 'MEDIUM',
    focus: 'BALANCED',
    style: 'DRAMATIC',
    context: '',
    secretContext: '',
    seed: '',
  };
}

export function countSchema(count: TaskLook['count']): z.ZodMiniType<number | undefined, string> {
  const { least = 0, most = 0, whenEmpty } = count ?? {};
  const isAllowed = (text: string): boolean =>
    text === '' || (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most);
  return z.pipe(
    z.string().check(z.trim(), z.refine(isAllowed, `Saisissez un nombre entier entre ${least} et ${most}.`)),
    z.transform((text) => (text === '' ? whenEmpty : Number(text))),
  );
}

export function askSchema({ count }: TaskLook): z.ZodMiniType<AskOptions, AskValues> {
  return z.object({
    characterCount: countSchema(count),
    complexity: z.enum(['SIMPLE', 'MEDIUM', 'COMPLEX']),
    focus: z.enum(['CHARACTERS', 'SCENARIO', 'BALANCED']),
    style: z.enum(['DRAMATIC', 'MYSTERIOUS', 'EPIC', 'INTIMATE']),
    context: optionalText,
    secretContext: optionalText,
    seed: optionalWholeNumber,
  });
}
