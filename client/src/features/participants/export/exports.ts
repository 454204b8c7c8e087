import type { ParticipantsList } from '../../../shared/api/schema.generated';
import { count } from '../../../shared/format/text';
import type { ParticipantsEventFragment } from '../participants.generated';

export interface Export {
  label: string;
  hint: string;
  list: ParticipantsList;
  ids?: string[];
}

export interface Subsets {
  /** Absent when nothing is filtered or sorted. */
  shown?: { id: string }[];
  selected: { id: string }[];
}

const HEALTH_LISTS: Export[] = [
  { list: 'KITCHEN', label: 'Cuisine', hint: 'Les régimes des personnes confirmées.' },
  { list: 'FIRST_AID', label: 'Secours', hint: 'Santé et contacts d’urgence.' },
];

const PEOPLE_LISTS: Export[] = [
  { list: 'PHOTO_REFUSALS', label: 'Refus de photo', hint: 'Qui ne pas photographier.' },
  { list: 'INSURER', label: 'Assureur', hint: 'Les personnes confirmées et l’équipe.' },
];

function subset(label: string, rows: { id: string }[] = []): Export[] {
  const ids = rows.map(({ id }) => id);
  return ids.length > 0 ? [{ list: 'ALL', label, hint: `${count(ids.length, 'personne')}.`, ids }] : [];
}

/** What the viewer may export, the narrowest first. */
export function exportsOf({ viewerCan }: ParticipantsEventFragment, { shown, selected }: Subsets): Export[] {
  return [
    ...subset('La sélection', selected),
    ...subset('Les lignes affichées', shown),
    { list: 'ALL', label: 'Tous les participants', hint: 'Avec tout ce que vous pouvez lire.' },
    ...(viewerCan.readHealth ? HEALTH_LISTS : []),
    ...(viewerCan.manageRegistrations ? PEOPLE_LISTS : []),
  ];
}
