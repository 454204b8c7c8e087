import * as z from 'zod/mini';
import type { DocumentAudience } from '../../../shared/api/schema.generated';
import { optionalText } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import { AUDIENCES, type Readership } from './audiences';
import type { PossibleReadersFragment, WrittenDocumentFragment } from './documents.generated';

export const sharingSchema = z.object({
  audience: z.custom<DocumentAudience>(),
  tierIds: z.array(z.string()),
  factionIds: z.array(z.string()),
  characterIds: z.array(z.string()),
  holderId: optionalText,
  placeId: optionalText,
  isHeldBack: z.boolean(),
});

export type SharingValues = z.input<typeof sharingSchema>;
export type SharingInput = z.output<typeof sharingSchema>;
type Sharing = SharingValues | SharingInput;

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

export function toSharingValues(document: WrittenDocumentFragment): SharingValues {
  return {
    audience: document.audience,
    tierIds: idsOf(document.tiers),
    factionIds: idsOf(document.factions),
    characterIds: idsOf(document.characters),
    holderId: document.holder?.id ?? '',
    placeId: document.place?.id ?? '',
    isHeldBack: document.isHeldBack,
  };
}

export function toReadership(sharing: Sharing, event: PossibleReadersFragment): Readership {
  return {
    audience: sharing.audience,
    tiers: event.tiers.filter(({ id }) => sharing.tierIds.includes(id)),
    factions: event.factions.filter(({ id }) => sharing.factionIds.includes(id)),
    characters: event.characters.filter(({ id }) => sharing.characterIds.includes(id)),
    holder: event.characters.find(({ id }) => id === sharing.holderId),
  };
}

export function summarizeSharing(
  values: SharingValues,
  event: PossibleReadersFragment,
): Summary<SharingValues> {
  const { tiers, factions, characters, holder } = toReadership(values, event);
  const names = (items: { name: string }[]): string => items.map(({ name }) => name).join(', ');
  const place = event.storyEntries?.find(({ id }) => id === values.placeId);
  return {
    audience: { label: 'Destinataires', text: AUDIENCES[values.audience].label },
    tierIds: { label: 'Tarifs', text: names(tiers) },
    factionIds: { label: 'Factions', text: names(factions) },
    characterIds: { label: 'Personnages', text: names(characters) },
    holderId: { label: 'Détenu par', text: holder?.name ?? '' },
    placeId: { label: 'Lieu de départ', text: place?.title ?? '' },
    isHeldBack: { label: 'En réserve', text: values.isHeldBack ? 'Oui' : 'Non' },
  };
}

function grantsOf({ audience, tierIds, factionIds, characterIds, holderId, isHeldBack }: Sharing): string[] {
  if (isHeldBack) return [];
  const named = {
    NOBODY: [],
    EVERYONE: ['EVERYONE'],
    PARTICIPANTS: ['PARTICIPANTS'],
    TIERS: tierIds,
    CHARACTERS: [...factionIds, ...characterIds],
  }[audience];
  return holderId ? [...named, holderId] : named;
}

/** Whether someone may gain a document by this change. In doubt, it says yes. */
export function isWider(before: Sharing, after: Sharing): boolean {
  const had = grantsOf(before);
  const isCovered = (grant: string): boolean =>
    had.includes(grant) || had.includes('EVERYONE') || (had.includes('PARTICIPANTS') && grant !== 'EVERYONE');
  return !grantsOf(after).every(isCovered);
}
