import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { zoneHint } from '../../../shared/forms/wall-time';
import type { ComposeDeskQuery } from './compose.generated';
import type { MessageForm } from './use-message-form';
import { optionsOf, TIMINGS } from './wording';

export function ScheduleFields({
  desk: {
    event,
    campaigns,
    communicationDesk: { timeZone },
  },
  control,
}: {
  desk: ComposeDeskQuery;
  control: MessageForm['control'];
}): ReactNode {
  const [schedule, campaignId] = useWatch({ control, name: ['schedule', 'campaignId'] });
  const campaign = campaigns.find(({ id }) => id === campaignId);
  const campaignOptions = [
    { value: '', label: 'Aucune' },
    ...campaigns.map(({ id, name }) => ({ value: id, label: name })),
    ...(campaignId && !campaign ? [{ value: campaignId, label: 'Campagne supprimée' }] : []),
  ];
  return (
    <>
      <SelectField
        control={control}
        name="schedule"
        label="Envoi"
        hint={schedule === 'NOW' ? 'Vous aurez quelques secondes pour annuler.' : undefined}
        options={optionsOf(TIMINGS, event ? ['NOW', 'AT', 'BEFORE', 'AFTER'] : ['NOW', 'AT'])}
      />
      {schedule === 'AT' && (
        <TextField
          control={control}
          name="at"
          mends="schedule"
          type="datetime-local"
          label="Date et heure"
          hint={zoneHint(timeZone)}
          required
        />
      )}
      {event && (schedule === 'BEFORE' || schedule === 'AFTER') && (
        <>
          <SimpleGrid columns={2} gap="3" alignItems="start">
            <TextField
              control={control}
              name="days"
              mends="schedule"
              label="Nombre de jours"
              inputMode="numeric"
              required
            />
            <TextField
              control={control}
              name="time"
              mends="schedule"
              type="time"
              label="Heure"
              hint="Sinon, celle du début."
            />
          </SimpleGrid>
          <Text textStyle="sm" color="fg.muted">
            {event.eventDate
              ? `Compté depuis le début, ${formatZonedMoment(event.eventDate, timeZone)}. Si l’événement est déplacé, le message le suit.`
              : 'Le message attendra que l’événement ait une date.'}
          </Text>
        </>
      )}
      {schedule !== 'NOW' && campaignOptions.length > 1 && (
        <SelectField
          control={control}
          name="campaignId"
          label="Campagne"
          hint={campaign?.isPaused ? 'Elle est en pause\u00a0: rien ne part avant sa reprise.' : undefined}
          options={campaignOptions}
        />
      )}
    </>
  );
}
