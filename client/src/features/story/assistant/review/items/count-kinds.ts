import type { ProposalItemKind } from '../../../../../shared/api/schema.generated';
import { count, listOf } from '../../../../../shared/format/text';

const NOUNS: Record<ProposalItemKind, [singular: string, plural?: string]> = {
  EVENT: ['texte de l’événement', 'textes de l’événement'],
  UNIVERSE: ['texte d’univers', 'textes d’univers'],
  FACTION: ['faction'],
  CHARACTER: ['personnage'],
  MEMBERSHIP: ['appartenance'],
  RELATIONSHIP: ['relation'],
  INTRIGUE: ['intrigue'],
  PART: ['rôle dans une intrigue', 'rôles dans une intrigue'],
  ENTRY: ['élément de scénario ou d’organisation', 'éléments de scénario ou d’organisation'],
  PHASE: ['phase'],
  APPEARANCE: ['présence'],
  TEMPLATE: ['modèle de message', 'modèles de message'],
  REMINDER: ['rappel'],
};

/** `1 faction et 3 personnages`. */
export function countKinds(items: { kind: ProposalItemKind }[]): string {
  const counts = Object.entries(NOUNS).flatMap(([kind, noun]) => {
    const { length } = items.filter((item) => item.kind === kind);
    return length > 0 ? count(length, ...noun) : [];
  });
  return listOf(counts);
}
