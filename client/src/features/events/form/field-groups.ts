import type { FieldName } from './field-definitions';

/** The steps of the wizard, which are also the sections of the edit page. */
export const FIELD_GROUPS: { title: string; names: FieldName[] }[] = [
  { title: 'L’affiche', names: ['title', 'theme', 'description'] },
  { title: 'Quand et où', names: ['eventDate', 'durationHours', 'location', 'timeZone'] },
  {
    title: 'Les places',
    names: [
      'maxParticipants',
      'minParticipants',
      'priceCents',
      'registrationDeadline',
      'freeCancellationHours',
      'cancellationPolicy',
    ],
  },
  {
    title: 'Les détails',
    names: ['visibility', 'difficulty', 'tags', 'specialRequirements', 'equipmentProvided'],
  },
];
