import * as z from 'zod/mini';
import { parseAmount, toAmountText } from '../../../shared/format/money';
import type { EventFormFragment } from '../form/event-form.generated';
import { BLANK_EVENT, eventSchema, pickFields, toEventValues, type EventValues } from '../form/event-values';
import type { FieldName } from '../form/field-definitions';
import { FIELD_GROUPS } from '../form/field-groups';
import { hasTiers } from '../form/tier-prices';

const FOR_PAYING_EVENTS: FieldName[] = ['freeCancellationHours', 'cancellationPolicy'];

function unaskedFields({ priceCents }: EventValues): FieldName[] {
  return parseAmount(priceCents) ? [] : FOR_PAYING_EVENTS;
}

/** What was typed in a field that is no longer asked is neither sent nor refused. */
export const wizardSchema = z.pipe(
  z.transform<EventValues, EventValues>((values) => ({
    ...values,
    ...pickFields(BLANK_EVENT, unaskedFields(values)),
  })),
  // The server checks these too, but only once the last step is sent.
  eventSchema.check(
    z.refine(({ minParticipants: min, maxParticipants: max }) => max === 0 || min <= max, {
      path: ['minParticipants'],
      error: 'Le minimum de participants ne peut pas dépasser le nombre de places.',
    }),
    z.refine(
      ({ registrationDeadline: deadline, eventDate }) => !deadline || !eventDate || deadline <= eventDate,
      {
        path: ['registrationDeadline'],
        error: 'Les inscriptions doivent fermer au plus tard au début de l’événement.',
      },
    ),
  ),
);

export function fieldsOfStep(step: number, values: EventValues): FieldName[] {
  return FIELD_GROUPS[step]?.names.filter((name) => !unaskedFields(values).includes(name)) ?? [];
}

export function isStepValid(step: number, values: EventValues): boolean {
  const faulty = wizardSchema.safeParse(values).error?.issues.map(({ path }) => path[0]) ?? [];
  return !fieldsOfStep(step, values).some((name) => faulty.includes(name));
}

/** Tiers leave no price to type. The highest stands in, since it decides whether cancelling has terms. */
export function imposedValues(source: EventFormFragment | undefined): Partial<EventValues> {
  return hasTiers(source) ? { priceCents: toAmountText(source.highestPriceCents) } : {};
}

/** A copy starts undated, and private until its organiser has reviewed it. */
export function startingValues(source: EventFormFragment | undefined): EventValues {
  if (!source) return BLANK_EVENT;
  return {
    ...toEventValues(source),
    ...imposedValues(source),
    eventDate: '',
    registrationDeadline: '',
    visibility: 'PRIVATE',
  };
}
