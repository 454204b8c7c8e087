import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { zoneHint } from '../../../shared/forms/wall-time';
import { StoryItemDialog } from '../content/list/story-item-dialog';
import { refetching } from '../content/refetching';
import { StoryContentDocument, type StoryContentFragment } from '../content/story-content.generated';
import { RichTextField } from '../editor/rich-text-field';
import { PickSeveral } from '../pick-several';
import { NO_PLACE_HINT, placeOptions } from '../place-options';
import { PhaseCrew } from './phase-crew';
import { PHASE_TYPES } from './phase-types';
import { phaseSchema, summarizePhase, toPhaseValues } from './phase-values';
import {
  useCreateGamePhaseMutation,
  useUpdateGamePhaseMutation,
  type PhaseFragment,
} from './timeline.generated';
import { toOptions } from '../to-options';

const TYPE_OPTIONS = toOptions(PHASE_TYPES);

interface Props {
  event: StoryContentFragment;
  phase: PhaseFragment | undefined;
  onClose: () => void;
}

export function PhaseDialog({ event, phase, onClose }: Props): ReactNode {
  // A phase moves the order and the clashes of the others.
  const options = refetching(StoryContentDocument, event.id);
  const [create] = useCreateGamePhaseMutation(options);
  const [update] = useUpdateGamePhaseMutation(options);
  const places = placeOptions(event, 'Aucun lieu précis');
  return (
    <StoryItemDialog
      what="une phase"
      item={phase}
      schema={phaseSchema}
      values={toPhaseValues(event, phase)}
      summarize={(values) => summarizePhase(values, event)}
      onCreate={(input) => create({ variables: { eventId: event.id, input } })}
      onUpdate={(variables) => update({ variables })}
      onClose={onClose}
    >
      {(control) => (
        <>
          <TextField control={control} name="title" label="Titre" required />
          <Grid templateColumns="repeat(2, minmax(0, 1fr))" columnGap="3" rowGap="5">
            <TextField
              control={control}
              name="day"
              label="Jour"
              hint="1 pour le premier jour, 0 pour la veille."
              inputMode="numeric"
              required
            />
            <TextField
              control={control}
              name="startTime"
              label="Heure de début"
              hint={zoneHint(event.timeZone)}
              type="time"
              required
            />
            <TextField
              control={control}
              name="durationMinutes"
              label="Durée en minutes"
              inputMode="numeric"
              required
            />
            <SelectField control={control} name="type" label="Type" options={TYPE_OPTIONS} />
          </Grid>
          <SelectField
            control={control}
            name="placeId"
            label="Lieu"
            hint={places.length > 1 ? undefined : NO_PLACE_HINT}
            options={places}
          />
          {event.characters.length > 0 && (
            <PickSeveral
              control={control}
              name="characterIds"
              label="Ajouter un personnage"
              items={event.characters}
              allLabel="Tous les personnages"
            />
          )}
          <RichTextField
            control={control}
            name="description"
            label="Description"
            hint="Seule l’équipe la lit."
          />
          <RichTextField
            control={control}
            name="brief"
            label="Brief des PNJ"
            hint="Les interprètes des PNJ attendus le lisent dans leur programme dès que leur fiche complète est publiée. Ce programme donne aussi le titre, l’heure et le lieu, mais jamais la description."
          />
          <PhaseCrew control={control} event={event} />
        </>
      )}
    </StoryItemDialog>
  );
}
