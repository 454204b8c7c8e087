import * as z from 'zod/mini';
import { fromWallTime } from '../../../shared/format/dates';
import { pickChanges } from '../../../shared/forms/merge-edits';
import type { EventFormFragment } from './event-form.generated';
import { EVENT_FIELDS, FIELD_NAMES, type FieldName } from './field-definitions';
import type { FieldDefinition } from './field-kinds';

export type EventValues = Record<FieldName, string>;

export function mapFields<Value>(
  toValue: (field: FieldDefinition, name: FieldName) => Value,
): Record<FieldName, Value> {
  const entries = FIELD_NAMES.map((name) => [name, toValue(EVENT_FIELDS[name], name)]);
  return Object.fromEntries(entries) as Record<FieldName, Value>;
}

export function pickFields<Values>(values: Values, names: readonly (keyof Values)[]): Partial<Values> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<Values>;
}

const shape = mapFields(({ schema }) => schema) as {
  [Name in FieldName]: z.ZodMiniType<z.output<(typeof EVENT_FIELDS)[Name]['schema']>, string>;
};

export const eventSchema = z.pipe(
  z.object(shape),
  z.transform((event) => {
    const toInstant = (text: string): string | null => (text ? fromWallTime(text, event.timeZone) : null);
    return {
      ...event,
      eventDate: toInstant(event.eventDate),
      registrationDeadline: toInstant(event.registrationDeadline),
    };
  }),
);

export type EventInput = z.output<typeof eventSchema>;

export const BLANK_EVENT: EventValues = mapFields(({ initial = '' }) => initial);

export function toEventValues(event: EventFormFragment): EventValues {
  return mapFields(({ read }) => String(read(event) ?? ''));
}

/** A value as people read it. Empty when it is unset, or not valid yet. */
export function showField(name: FieldName, text: string): string {
  const { schema, show }: FieldDefinition = EVENT_FIELDS[name];
  if (text.trim() === '' || !schema.safeParse(text).success) return '';
  return show?.(text) ?? text;
}

/** Compares meanings, not texts: `85.5` is no change from `85,50`, and a new zone moves the dates. */
export function findChanges(saved: EventValues, input: EventInput): Partial<EventInput> {
  return pickChanges(eventSchema.parse(saved), input);
}
