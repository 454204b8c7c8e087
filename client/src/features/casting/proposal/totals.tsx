import type { ReactNode } from 'react';
import { FigureCards, type Figure } from '../../../shared/charts/figure-cards';
import { formatNumber } from '../../../shared/format/numbers';
import { count } from '../../../shared/format/text';
import { signed } from '../wording';
import type { CastOutcomeFragment } from './proposal.generated';

const PROOFS: Record<CastOutcomeFragment['proof'], Omit<Figure, 'label'>> = {
  OPTIMAL: { value: 'Optimal', note: 'C’est prouvé\u00a0: on ne peut pas mieux faire.' },
  TIME_LIMIT: {
    value: 'Non prouvé',
    note: 'Le meilleur trouvé à temps. Un calcul plus long peut faire mieux.',
  },
  EDITED: { value: 'Non prouvé', note: 'Il a été fait ou retouché à la main.' },
  RULES_CHANGED: {
    value: 'Non prouvé',
    note: 'Les épingles, règles, joueurs ou personnages ont changé depuis.',
  },
};

function costNote({ score, costChange, previousNumber, previousScore }: CastOutcomeFragment): string {
  const notes = [
    costChange !== 0 && `${signed(costChange)} par vos échanges.`,
    previousScore &&
      (previousScore.cost === score.cost
        ? `Le même que la nº\u00a0${previousNumber}.`
        : `${signed(score.cost - previousScore.cost)} par rapport à la nº\u00a0${previousNumber}.`),
  ];
  return notes.filter(Boolean).join(' ') || 'Plus il est bas, mieux les vœux sont suivis.';
}

export function Totals({ result }: { result: CastOutcomeFragment }): ReactNode {
  const { score, places, proof } = result;
  const figures = [
    { label: 'Résultat', ...PROOFS[proof] },
    { label: 'Coût', value: formatNumber(score.cost), note: costNote(result) },
    {
      label: 'Premiers choix',
      value: formatNumber(score.ranks[0]?.count ?? 0),
      note: `Sur ${count(places.length, 'personne')}.`,
    },
    {
      label: 'Duos séparés',
      value: formatNumber(score.friendsApart),
      note:
        score.friendPairs > 0
          ? `Sur ${count(score.friendPairs, 'duo qui veut', 'duos qui veulent')} jouer ensemble.`
          : 'Aucun vœu de jouer ensemble.',
    },
  ];
  return (
    <div aria-live="polite">
      <FigureCards figures={figures} />
    </div>
  );
}
