import type { Figure } from '../../shared/charts/figure-cards';
import { formatScore } from '../../shared/format/score';
import { count } from '../../shared/format/text';
import type { StatCardsFragment } from './event-stats.generated';

type Reading = Omit<Figure, 'label'>;

type Stats = Omit<StatCardsFragment, '__typename' | 'id'>;

const missing = (note: string): Reading => ({ value: '—', note });

function describeDays(days: number | null): Reading {
  if (days === null) return missing('La date reste à définir.');
  if (days < 0) return { value: '0', note: `Début il y a ${count(-days, 'jour')}` };
  return days > 0
    ? { value: String(days), note: 'avant le début' }
    : { value: 'Aujourd’hui', note: 'C’est le jour du jeu.' };
}

export function describeStats(stats: Stats): Figure[] {
  const { currentParticipants, maxParticipants, participationRate, averageRating } = stats;
  return [
    {
      label: 'Participants',
      value: String(currentParticipants),
      note: maxParticipants > 0 ? `sur ${count(maxParticipants, 'place')}` : 'sans limite de places',
    },
    {
      label: 'Taux de participation',
      ...(participationRate === null
        ? missing('Le nombre de places n’est pas limité.')
        : { value: `${participationRate}\u00a0%`, note: 'des places confirmées' }),
    },
    { label: 'Jours restants', ...describeDays(stats.daysRemaining) },
    {
      label: 'Note moyenne',
      ...(averageRating === null
        ? missing('Personne n’a encore noté ce jeu.')
        : { value: formatScore(averageRating), note: `d’après ${count(stats.ratingCount, 'note')}` }),
    },
  ];
}
