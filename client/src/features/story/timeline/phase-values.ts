import * as z from 'zod/mini';
import type { PhaseType } from '../../../shared/api/schema.generated';
import { optionalText, requiredText, wholeNumber } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { StoryContentFragment } from '../content/story-content.generated';
import { crewOf } from './crew';
import { PHASE_TYPES } from './phase-types';
import { nextSlot } from './schedule';
import type { PhaseFragment } from './timeline.generated';

export const phaseSchema = z.object({
  title: requiredText,
  type: z.custom<PhaseType>(),
  day: wholeNumber,
  startTime: requiredText,
  durationMinutes: wholeNumber,
  placeId: optionalText,
  characterIds: z.array(z.string()),
  description: optionalText,
  brief: optionalText,
  excusedIds: z.array(z.string()),
});

export type PhaseValues = z.input<typeof phaseSchema>;
export type PhaseInput = z.output<typeof phaseSchema>;

export function toPhaseValues(event: StoryContentFragment, phase?: PhaseFragment): PhaseValues {
  const { day, startTime } = phase ?? nextSlot(event.phases?.at(-1), event);
  return {
    title: phase?.title ?? '',
    type: phase?.type ?? 'GAMEPLAY',
    day: String(day),
    startTime,
    durationMinutes: String(phase?.durationMinutes ?? 60),
    placeId: phase?.place?.id ?? '',
    characterIds: phase?.characters.map(({ id }) => id) ?? [],
    description: phase?.description ?? '',
    brief: phase?.brief ?? '',
    excusedIds: phase?.excused.map(({ id }) => id) ?? [],
  };
}

export function summarizePhase(values: PhaseValues, event: StoryContentFragment): Summary<PhaseValues> {
  const present = event.characters.filter(({ id }) => values.characterIds.includes(id));
  const expected = crewOf(event, values.characterIds).filter(({ id }) => !values.excusedIds.includes(id));
  return {
    title: { label: 'Titre', text: values.title },
    type: { label: 'Type', text: PHASE_TYPES[values.type].label },
    day: { label: 'Jour', text: values.day },
    startTime: { label: 'Heure de début', text: values.startTime },
    durationMinutes: { label: 'Durée en minutes', text: values.durationMinutes },
    placeId: {
      label: 'Lieu',
      text: event.storyEntries?.find(({ id }) => id === values.placeId)?.title ?? '',
    },
    characterIds: { label: 'Personnages', text: present.map(({ name }) => name).join(', ') },
    description: { label: 'Description', text: values.description },
    brief: { label: 'Brief des PNJ', text: values.brief },
    excusedIds: { label: 'PNJ attendus', text: expected.map(({ name }) => name).join(', ') },
  };
}
