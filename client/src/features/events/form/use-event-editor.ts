import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { toast } from '../../../shared/feedback/toasts';
import type { ApiForm } from '../../../shared/forms/use-api-form';
import { useVersionedForm, type Conflict } from '../../../shared/forms/use-versioned-form';
import type { EventFormFragment } from './event-form.generated';
import {
  eventSchema,
  findChanges,
  mapFields,
  pickFields,
  showField,
  toEventValues,
  type EventInput,
  type EventValues,
} from './event-values';
import type { FieldName } from './field-definitions';
import { useUpdateEventMutation } from './use-event-editor.generated';

type EditedValues = Partial<EventValues> & { notifyRegistrants: boolean };

export interface EventEditor {
  event: EventFormFragment;
  form: ApiForm<EditedValues, EventInput> & { conflict?: Conflict };
  /** The whole event as it stands, typing included. */
  values: EventValues;
  hints: Partial<EventValues>;
  /** True while the edit changes when or where registrants are expected. */
  affectsRegistrants: boolean;
}

export const WHEN_AND_WHERE = ['eventDate', 'timeZone', 'durationHours', 'location'] as const;

const DEADLINE_FOLLOWS =
  'Si vous n’y touchez pas, la clôture des inscriptions se décale d’autant de jours que la date.';

/** Edits some fields of an event, and sends those that changed. */
export function useEventEditor(
  event: EventFormFragment,
  names: readonly FieldName[],
  onSaved: () => unknown,
): EventEditor {
  const [updateEvent] = useUpdateEventMutation();
  const saved = toEventValues(event);
  const complete = (edited: Partial<EventValues>): EventValues => ({ ...saved, ...edited });
  const affectsRegistrants = (edited: EventValues): boolean =>
    event.currentParticipants + event.reservedSeats > 0 &&
    WHEN_AND_WHERE.some((name) => edited[name].trim() !== saved[name]);

  const form = useVersionedForm<EditedValues, EventInput>({
    schema: z.pipe(z.transform<EditedValues, EventValues>(complete), eventSchema),
    latest: { version: event.version, values: { ...pickFields(saved, names), notifyRegistrants: true } },
    summarize: (edited) => ({
      ...mapFields(({ label }, name) => ({ label, text: showField(name, edited[name] ?? '') })),
      notifyRegistrants: { label: '', text: '' },
    }),
    async onSubmit(input, version): Promise<void> {
      const changes = findChanges(saved, input);
      if (Object.keys(changes).length > 0) {
        const edited = form.getValues();
        const notifyRegistrants = edited.notifyRegistrants && affectsRegistrants(complete(edited));
        await updateEvent({ variables: { id: event.id, input: { ...changes, version, notifyRegistrants } } });
        toast('Événement mis à jour avec succès');
      }
      await onSaved();
    },
  });

  const values = complete(useWatch({ control: form.control }));
  const hints = event.registrationDeadline ? { eventDate: DEADLINE_FOLLOWS } : {};
  return { event, form, values, hints, affectsRegistrants: affectsRegistrants(values) };
}
