import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { requiredText, wholeNumber } from '../../../../shared/forms/schema';
import { TextField } from '../../../../shared/forms/text-field';
import { ItemDialog } from '../../../../shared/items/item-dialog';
import { refetching } from '../refetching';
import {
  CommunicationsDocument,
  useCreateReminderMutation,
  useUpdateReminderMutation,
  type ReminderFormFragment,
} from './communications.generated';

const schema = z.object({ message: requiredText, daysBefore: wholeNumber, isAutomated: z.boolean() });

interface Props {
  eventId: string;
  reminder: ReminderFormFragment | undefined;
  onClose: () => void;
}

export function ReminderDialog({ eventId, reminder, onClose }: Props): ReactNode {
  const [create] = useCreateReminderMutation(refetching(CommunicationsDocument, eventId));
  const [update] = useUpdateReminderMutation();
  return (
    <ItemDialog
      what="un rappel"
      item={reminder}
      schema={schema}
      values={{
        message: reminder?.message ?? '',
        daysBefore: String(reminder?.daysBefore ?? 7),
        isAutomated: reminder?.isAutomated ?? false,
      }}
      summarize={({ message, daysBefore, isAutomated }) => ({
        message: { label: 'Message', text: message },
        daysBefore: { label: 'Jours avant l’événement', text: daysBefore },
        isAutomated: { label: 'Envoi automatique', text: isAutomated ? 'Oui' : 'Non' },
      })}
      onCreate={(input) => create({ variables: { eventId, input } })}
      onUpdate={(variables) => update({ variables })}
      onClose={onClose}
    >
      {(control) => (
        <>
          <TextField
            control={control}
            name="message"
            label="Message"
            hint="Il s’adresse aux participants confirmés."
            rows={4}
            required
          />
          <TextField
            control={control}
            name="daysBefore"
            label="Jours avant l’événement"
            inputMode="numeric"
            required
          />
          <CheckboxField
            control={control}
            name="isAutomated"
            label="Envoi automatique"
            hint="Il part une seule fois, ce jour-là, à l’heure du début de l’événement."
          />
        </>
      )}
    </ItemDialog>
  );
}
