import type { Control } from 'react-hook-form';
import * as z from 'zod/mini';
import type { UpdateAiSettingsInput } from '../../../../shared/api/schema.generated';
import { pickChanges } from '../../../../shared/forms/merge-edits';
import { optionalText, wholeNumber } from '../../../../shared/forms/schema';
import type { SettingsFormFragment } from './configuration.generated';

const optionalDecimal = z.pipe(
  z
    .string()
    .check(z.trim(), z.regex(/^(\d+([.,]\d+)?)?$/, 'Saisissez un nombre comme 0,7, ou laissez vide.')),
  z.transform((text) => (text === '' ? null : Number(text.replace(',', '.')))),
);

export const schema = z.object({
  provider: z.enum(['BUILT_IN', 'ANTHROPIC', 'MISTRAL', 'OPENAI_COMPATIBLE']),
  model: optionalText,
  baseUrl: optionalText,
  apiKey: optionalText,
  erasesKey: z.boolean(),
  temperature: optionalDecimal,
  maxTokens: wholeNumber,
  contextTokens: wholeNumber,
  timeoutSeconds: wholeNumber,
  dailyCredits: wholeNumber,
  requestsPerMinute: wholeNumber,
});

type Values = z.input<typeof schema>;
type Parsed = z.output<typeof schema>;
export type SettingsControl = Control<Values, unknown, Parsed>;

export function toValues(settings: SettingsFormFragment): Values {
  return {
    provider: settings.provider,
    model: settings.model ?? '',
    baseUrl: settings.baseUrl ?? '',
    apiKey: '',
    erasesKey: false,
    temperature: String(settings.temperature ?? '').replace('.', ','),
    maxTokens: String(settings.maxTokens),
    contextTokens: String(settings.contextTokens),
    timeoutSeconds: String(settings.timeoutSeconds),
    dailyCredits: String(settings.dailyCredits),
    requestsPerMinute: String(settings.requestsPerMinute),
  };
}

/** Only what changed. An empty key field keeps the stored key. */
export function toChanges(saved: SettingsFormFragment, edited: Parsed): UpdateAiSettingsInput {
  const { model, baseUrl, apiKey, erasesKey, ...others } = pickChanges(schema.parse(toValues(saved)), edited);
  // The built-in generator hides the provider's fields, so what was typed in them does not count.
  if (edited.provider === 'BUILT_IN') return others;
  return { ...others, model, baseUrl, apiKey: erasesKey ? null : apiKey };
}
