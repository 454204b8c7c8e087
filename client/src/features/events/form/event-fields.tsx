import { SimpleGrid } from '@chakra-ui/react';
import { isPast } from 'date-fns';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { Notice } from '../../../shared/feedback/notice';
import { fromWallTime } from '../../../shared/format/dates';
import { listTimeZones, nameTimeZone } from '../../../shared/format/time-zones';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { LEVEL_OPTIONS } from '../../../shared/people/levels';
import { VISIBILITIES } from '../visibilities';
import type { EventInput, EventValues } from './event-values';

const VISIBILITY_OPTIONS = Object.entries(VISIBILITIES).map(([value, { label }]) => ({ value, label }));

export function EventFields({ control }: { control: Control<EventValues, unknown, EventInput> }): ReactNode {
  const [eventDate, timeZone, visibility] = useWatch({
    control,
    name: ['eventDate', 'timeZone', 'visibility'],
  });
  const timeZoneOptions = listTimeZones(timeZone).map((value) => ({ value, label: nameTimeZone(value) }));
  return (
    <>
      <Panel>
        <Section title="L’affiche">
          <TextField control={control} name="title" label="Titre" required />
          <TextField
            control={control}
            name="description"
            label="Description"
            hint="L’univers, le ton, ce qui attend les joueurs. Sans secret&nbsp;: ce texte figure sur la page de l’événement."
            rows={5}
          />
          <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
            <SelectField
              control={control}
              name="difficulty"
              label="Difficulté"
              hint="L’expérience conseillée aux joueurs."
              options={LEVEL_OPTIONS}
            />
            <TextField
              control={control}
              name="tags"
              label="Mots-clés"
              hint="Jusqu’à 10, séparés par des virgules&nbsp;: médiéval, enquête."
            />
          </SimpleGrid>
        </Section>
      </Panel>
      <Panel>
        <Section title="Quand et où">
          <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
            <TextField
              control={control}
              name="eventDate"
              label="Date et heure"
              hint="Laissez vide si la date reste à définir."
              type="datetime-local"
            />
            <SelectField
              control={control}
              name="timeZone"
              label="Fuseau horaire"
              hint="Celui du lieu de jeu."
              options={timeZoneOptions}
            />
            <TextField control={control} name="location" label="Lieu" />
            <TextField
              control={control}
              name="durationHours"
              label="Durée en heures"
              inputMode="numeric"
              required
            />
          </SimpleGrid>
          {eventDate !== '' && isPast(fromWallTime(eventDate, timeZone)) && (
            <Notice status="warning" title="Cette date est passée&nbsp;: les inscriptions seront closes." />
          )}
        </Section>
      </Panel>
      <Panel>
        <Section title="Les inscriptions">
          <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
            <TextField
              control={control}
              name="priceCents"
              label="Prix en euros"
              hint="0 pour un événement gratuit."
              inputMode="decimal"
              required
            />
            <TextField
              control={control}
              name="maxParticipants"
              label="Nombre de places"
              hint="0 pour ne fixer aucune limite."
              inputMode="numeric"
              required
            />
          </SimpleGrid>
          <SelectField
            control={control}
            name="visibility"
            label="Visibilité"
            hint={VISIBILITIES[visibility].meaning}
            options={VISIBILITY_OPTIONS}
          />
        </Section>
      </Panel>
    </>
  );
}
