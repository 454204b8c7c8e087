import * as z from 'zod/mini';
import { formatDayAndTime, fromWallTime, toWallTime } from '../../../shared/format/dates';
import { toAmountText } from '../../../shared/format/money';
import { DEFAULT_TIME_ZONE, nameTimeZone } from '../../../shared/format/time-zones';
import { amountInCents, optionalText, requiredText, wholeNumber } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import { LEVELS } from '../../../shared/people/levels';
import { VISIBILITIES } from '../visibilities';
import type { EventFormFragment } from './event-form.generated';

// The server would refuse one item of the list, and no field stands for it.
const tagList = z.pipe(
  z
    .string()
    .check(
      z.refine(
        (text) => text.split(',').every((tag) => tag.trim().length <= 30),
        'Séparez les mots-clés par des virgules\u00a0: chacun est limité à 30 caractères.',
      ),
    ),
  z.transform((text) =>
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ),
);

export const eventSchema = z.pipe(
  z.object({
    title: requiredText,
    description: optionalText,
    difficulty: z.enum(['BEGINNER', 'INTERMEDIATE', 'ADVANCED', 'CONFIRMED', 'EXPERT']),
    tags: tagList,
    eventDate: z.string().check(z.regex(/^$|^[12]\d{3}-/, 'Vérifiez l’année.')),
    timeZone: z.string(),
    durationHours: wholeNumber,
    location: optionalText,
    priceCents: amountInCents,
    maxParticipants: wholeNumber,
    visibility: z.enum(['PUBLIC', 'RESTRICTED', 'PRIVATE']),
  }),
  z.transform((event) => ({
    ...event,
    eventDate: event.eventDate ? fromWallTime(event.eventDate, event.timeZone) : null,
  })),
);

export type EventValues = z.input<typeof eventSchema>;
export type EventInput = z.output<typeof eventSchema>;

export const BLANK_EVENT: EventValues = {
  title: '',
  description: '',
  difficulty: 'BEGINNER',
  tags: '',
  eventDate: '',
  timeZone: DEFAULT_TIME_ZONE,
  durationHours: '4',
  location: '',
  priceCents: '0',
  maxParticipants: '0',
  visibility: 'PUBLIC',
};

export function toEventValues(event: EventFormFragment): EventValues {
  return {
    title: event.title,
    description: event.description ?? '',
    difficulty: event.difficulty,
    tags: event.tags.join(', '),
    eventDate: event.eventDate ? toWallTime(event.eventDate, event.timeZone) : '',
    timeZone: event.timeZone,
    durationHours: String(event.durationHours),
    location: event.location ?? '',
    priceCents: toAmountText(event.priceCents),
    maxParticipants: String(event.maxParticipants),
    visibility: event.visibility,
  };
}

export function summarizeEvent(values: EventValues): Summary<EventValues> {
  const { eventDate, timeZone } = values;
  return {
    title: { label: 'Titre', text: values.title },
    description: { label: 'Description', text: values.description },
    difficulty: { label: 'Difficulté', text: LEVELS[values.difficulty].label },
    tags: { label: 'Mots-clés', text: values.tags },
    eventDate: {
      label: 'Date et heure',
      text: eventDate && formatDayAndTime(fromWallTime(eventDate, timeZone), timeZone),
    },
    timeZone: { label: 'Fuseau horaire', text: nameTimeZone(timeZone) },
    durationHours: { label: 'Durée en heures', text: values.durationHours },
    location: { label: 'Lieu', text: values.location },
    priceCents: { label: 'Prix en euros', text: values.priceCents },
    maxParticipants: { label: 'Nombre de places', text: values.maxParticipants },
    visibility: { label: 'Visibilité', text: VISIBILITIES[values.visibility].label },
  };
}
