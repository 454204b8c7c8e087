import type { ReviewedProposalFragment } from '../review.generated';

export function successOf({ task, engine }: ReviewedProposalFragment): string {
  if (task === 'TITLE' || task === 'DESCRIPTION') return 'Événement mis à jour avec succès';
  if (task !== 'ENRICH' && task !== 'IMPROVE') return 'Contenu ajouté avec succès';
  return `Événement enrichi avec succès${engine.provider === 'BUILT_IN' ? '' : ' par l’IA Ultimate'}\u00a0!`;
}
