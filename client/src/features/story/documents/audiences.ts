import type { DocumentAudience } from '../../../shared/api/schema.generated';
import { listOf, quote } from '../../../shared/format/text';

export const AUDIENCES: Record<DocumentAudience, { label: string; hint: string }> = {
  NOBODY: { label: 'Personne pour l’instant', hint: 'Sauf qui le détient, ou le reçoit d’un MJ.' },
  CHARACTERS: { label: 'Des factions ou des personnages', hint: 'Avec leur fiche complète.' },
  TIERS: { label: 'Certains tarifs', hint: 'Leurs inscriptions confirmées.' },
  PARTICIPANTS: { label: 'Les participants', hint: 'Toutes les inscriptions confirmées.' },
  EVERYONE: { label: 'Tout le monde', hint: 'Quiconque voit l’événement, même sans inscription.' },
};

type Named = { name: string };

export type Readership = Record<'tiers' | 'factions' | 'characters', Named[]> & {
  audience: DocumentAudience;
  holder?: Named | null;
};

/** `la faction « Garde » et Soizic`. Empty when it names nobody. */
export function nameReaders({ audience, tiers, factions, characters, holder }: Readership): string {
  if (audience === 'EVERYONE') return 'tout le monde, même sans inscription';
  if (audience === 'PARTICIPANTS') return 'tous les participants';
  const names: string[] = {
    NOBODY: [],
    TIERS: tiers.map(({ name }) => `le tarif ${quote(name)}`),
    CHARACTERS: [
      ...factions.map(({ name }) => `la faction ${quote(name)}`),
      ...characters.map(({ name }) => name),
    ],
  }[audience];
  return listOf(holder && !names.includes(holder.name) ? [...names, holder.name] : names);
}
