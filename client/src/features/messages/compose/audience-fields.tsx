import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { SelectField } from '../../../shared/forms/select-field';
import { PeoplePicker } from './people-picker';
import { SegmentPicker } from './segment-picker';
import type { MessageForm } from './use-message-form';
import { AUDIENCES, optionsOf } from './wording';

const OF_EVENT = optionsOf(AUDIENCES, ['PARTICIPANTS', 'SEGMENT', 'CHOSEN', 'ORGANIZERS']);
const OF_PLATFORM = optionsOf(AUDIENCES, ['ALL_USERS', 'CHOSEN']);

export function AudienceFields({
  eventId,
  control,
}: {
  eventId: string | null;
  control: MessageForm['control'];
}): ReactNode {
  const type = useWatch({ control, name: 'recipientType' });
  // An empty audience is refused under its type, and mended in these.
  const rules = { deps: 'recipientType' } as const;
  const { field: people } = useController({ control, name: 'people', rules });
  const { field: segment } = useController({ control, name: 'segment', rules });
  return (
    <>
      <SelectField
        control={control}
        name="recipientType"
        label="Destinataires"
        options={eventId ? OF_EVENT : OF_PLATFORM}
      />
      {type === 'CHOSEN' && (
        <PeoplePicker eventId={eventId} chosen={people.value} onChange={people.onChange} />
      )}
      {type === 'SEGMENT' && eventId && (
        <SegmentPicker eventId={eventId} segment={segment.value} onChange={segment.onChange} />
      )}
      {eventId && type !== 'ORGANIZERS' && (
        <CheckboxField control={control} name="includesTeam" label="Copie à l’équipe" />
      )}
    </>
  );
}
