import type { ProposalFieldInput } from '../../../../../shared/api/schema.generated';
import type { Summary } from '../../../../../shared/forms/use-versioned-form';
import { withoutIds } from '../../../../../shared/story-text/syntax';
import { wordsOf } from '../items/field-value';
import type { ReviewedFieldFragment } from '../review.generated';

/** By field name. */
export type ItemValues = Record<string, string | string[]>;

const toTexts = (value: string | string[] = []): string[] =>
  [value].flat().filter((text) => text.trim() !== '');

export function toValues(fields: ReviewedFieldFragment[]): ItemValues {
  return Object.fromEntries(
    fields.map(({ name, format, proposed }) => [
      name,
      format === 'STORY_TEXTS' ? proposed : (proposed[0] ?? ''),
    ]),
  );
}

export function toChanges(fields: ReviewedFieldFragment[], values: ItemValues): ProposalFieldInput[] {
  return fields.flatMap(({ name, proposed }) => {
    const value = toTexts(values[name]);
    return JSON.stringify(value) === JSON.stringify(proposed) ? [] : { name, value };
  });
}

export function summarize(fields: ReviewedFieldFragment[], values: ItemValues): Summary<ItemValues> {
  return Object.fromEntries(
    fields.map((field) => [
      field.name,
      { label: field.label, text: withoutIds(wordsOf(field, toTexts(values[field.name]))) },
    ]),
  );
}
